"""What the window asks of each of its screens."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

if TYPE_CHECKING:
    from mastermind_qt.ui.screens.play.screen import PlayScreen

WIDEST = 76  # in ems


class Screen(QWidget):
    board_wanted = Signal()
    """It has put a game on the main board."""

    board_changed = Signal()
    """`in_play` has."""

    @property
    def in_play(self) -> "PlayScreen | None":
        """The board that the keys and the menus act on."""
        return None

    def enter(self) -> None:
        """It has just been shown: it catches up, and takes the focus."""

    def minimumSizeHint(self) -> QSize:
        # The margins follow the size, so they must not hold the window at that size.
        return QSize(0, 0)


class PageScreen(Screen):
    """One with no board: a column that keeps to the middle of a wide window."""

    def __init__(self, em: int) -> None:
        super().__init__()
        self.em, self.column = em, QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)

    def resizeEvent(self, event: QResizeEvent) -> None:
        gap = self.em if self.height() > self.em * 40 else self.em // 2
        side = max(round(gap * 1.4), (self.width() - WIDEST * self.em) // 2)
        self.column.setContentsMargins(side, gap, side, round(gap * 1.4))
        self.column.setSpacing(round(gap * 0.8))
