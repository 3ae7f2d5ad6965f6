"""What the window asks of each of its screens."""

from typing import Protocol

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.play.intents import Intent
from mastermind_qt.ui.board.view import BoardView

WIDEST = 76  # in ems


class InPlay(Protocol):
    """A board that keys and menus can act on."""

    session: Session
    board: BoardView

    def perform(self, intent: Intent) -> None: ...
    def share(self) -> None: ...
    def toggle_panel(self) -> None: ...


class Screen(QWidget):
    board_wanted = Signal()
    """It has put a game on the main board."""
    analysis_wanted = Signal(object)
    """Carries the Snapshot of a game."""

    board_changed = Signal()
    """`in_play` has."""

    @property
    def in_play(self) -> InPlay | None:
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
