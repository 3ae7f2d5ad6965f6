"""What the window asks of each of its screens."""

from typing import Protocol

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.ui.actions.command import InPlay
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import restyle, size_sheet


class BoardScreen(InPlay, Protocol):
    board: BoardView


class Screen(QWidget):
    board_wanted = Signal()
    """The screen has put a game on the main board, which is to be shown."""
    analysis_wanted = Signal(object)
    """Carries the Snapshot of a game."""
    step_wanted = Signal(object)
    """Carries the NextStep that the player takes."""
    board_changed = Signal()
    """The screen's board has come into view, or gone out of it."""

    @property
    def in_play(self) -> BoardScreen | None:
        """The board that the keys and the menus act on."""
        return None

    def enter(self) -> None:
        """It has just been shown: it catches up, and takes the focus."""

    def go_back(self) -> None:
        """Does what its Back button does, if it has one."""

    def minimumSizeHint(self) -> QSize:
        # The margins follow the size, so they must not hold the window at that size.
        return QSize(0, 0)


class PageScreen(Screen):
    """A screen with no board: a column that keeps to the middle of a wide window."""

    def __init__(self, appearance: Appearance) -> None:
        """Its text grows with a large window, as that around a board does."""
        super().__init__()
        self.scale = Scale(appearance, lambda each: each.board_em)
        self.column = QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self.scale.follow(self._fit_column)

    def _fit_column(self) -> None:
        metrics, em = self.scale.metrics, self.scale.em
        gap, side = metrics.page_gap, (metrics.width - metrics.page_width) // 2
        self.column.setContentsMargins(side, gap, side, round(gap * 1.4))
        self.column.setSpacing(round(gap * 0.8))
        restyle(self, "" if em == metrics.text_em else size_sheet(em))
