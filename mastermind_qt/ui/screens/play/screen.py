"""The window's contents, arranged for its size: header, board and side panel."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.style import restyle, size_sheet
from mastermind_qt.ui.screens.play.clock import ClockFace
from mastermind_qt.ui.screens.play.confirmation import Confirmation
from mastermind_qt.ui.screens.play.header import Header
from mastermind_qt.ui.screens.play.side import SidePanel
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.banner import NoticeBanner

if TYPE_CHECKING:
    from mastermind_qt.ui.screens.play.task_bar import TaskBar

# In ems of the system's text size.
UNFOLDED_WIDTH = 54
CRAMPED_HEIGHT = 42
ROOMY = QSize(62, 52)


class PlayScreen(QWidget):
    def __init__(self, controllers: Controllers, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        model = self._model = controllers.play.board
        self._appearance = appearance
        self._em = 0
        self._coach, self._actions = controllers.coach.model, actions
        self._folded = self._cramped = self._pulled_out = False
        self._occasion: object = False
        self.board = BoardView(model, self._coach, appearance)
        self._task_bar: TaskBar | None = None
        self._panel = SidePanel(controllers, actions, appearance)
        clock = ClockFace(controllers.play.autosave, controllers.settings)
        self._header = Header(actions, clock)
        banner = NoticeBanner(controllers.notices)
        self._beside = QHBoxLayout()
        for part in (self.board, self._panel):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        under = self._under = QVBoxLayout()
        under.setSpacing(6)
        under.addWidget(self.board, 1)
        self.confirmation = Confirmation()
        self.confirmation.answered.connect(self.board.take_focus)
        model.changed.connect(self.confirmation.withdraw)
        under.addWidget(self.confirmation)
        self._beside.addLayout(under, 55)
        self._beside.addWidget(self._panel, 45)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self._header)
        self._column.addWidget(banner)
        self._column.addLayout(self._beside, 1)
        banner.show_notices()
        clock.show_time()
        self._panel.card_added.connect(self._order_tabs)
        # The coach answers every change of the board and of the preferences.
        self._coach.changed.connect(self._show_state)
        actions["panel"].setCheckable(True)
        actions["panel"].triggered.connect(self._toggle_panel)

    def minimumSizeHint(self) -> QSize:
        # The margins follow the size, so they must not hold the window at that size.
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit(self.size())

    def fit(self, size: QSize) -> None:
        width, height, least = size.width(), size.height(), self._appearance.em
        em = max(least, min(width // ROOMY.width(), height // ROOMY.height()))
        folded = width < UNFOLDED_WIDTH * least or width < height * 0.9
        cramped = folded or height < CRAMPED_HEIGHT * least
        if (em, cramped) != (self._em, self._cramped):
            self._em, self._cramped = em, cramped
            self._panel.scale_to(em * 0.88 if cramped else em)
            restyle(self._panel, size_sheet(em * 0.88) * cramped)
            restyle(self, size_sheet(em) * (em != least))
        self._folded = folded
        self._actions["panel"].setEnabled(folded)
        self._show_state()
        self._header.scale_to(em, cramped, folded)
        gap = round(em * (0.5 if cramped else 1))
        widest = max(round(height * 1.22), (UNFOLDED_WIDTH + 4) * least)
        side = max(round(gap * 1.4), (width - widest) // 2)
        self._column.setContentsMargins(side, 0 if cramped else gap // 2, side, round(gap * 1.4))
        self._column.setSpacing(round(gap * 0.8))
        self._beside.setSpacing(gap)

    def _order_tabs(self) -> None:
        last = self.board.last_stop
        for part in (self.confirmation, self._task_bar, *self._panel.cards):
            last = last if part is None else chain_after(last, part)

    def _show_task_bar(self, snapshot: Snapshot) -> None:
        if self._task_bar is None and snapshot.task is not Task.GUESS:
            from mastermind_qt.ui.screens.play.task_bar import TaskBar

            self._task_bar = TaskBar(self._actions, self._appearance)
            self._task_bar.intended.connect(self.board.intended)
            self._under.addWidget(self._task_bar)
            self._order_tabs()
        if self._task_bar is not None:
            self._task_bar.scale_to(self._em)
            self._task_bar.show_snapshot(snapshot)

    def _toggle_panel(self) -> None:
        self._pulled_out = not self._pulled_out
        self._show_state()

    def _show_state(self) -> None:
        """A folded panel comes out when the coach has something new, and goes back after."""
        snapshot, coaching = self._model.snapshot, self._coach.coaching
        occasion = (coaching.shown and (snapshot.aid or snapshot.over)) or snapshot.accounted_rows
        if occasion != self._occasion:
            self._occasion, self._pulled_out = occasion, bool(occasion)
        focused = self.window().focusWidget()
        self._header.show_state(snapshot, coaching)
        self._header.panel_button.show_lit(self._pulled_out)
        self._show_task_bar(snapshot)
        self._panel.show_state(snapshot, coaching, self._cramped)
        self._panel.setVisible(self._pulled_out or not self._folded)
        self._actions["panel"].setChecked(not self._panel.isHidden())
        # Qt would pass the focus to whatever comes next.
        if focused is not None and not focused.isVisibleTo(self.window()):
            self.board.take_focus()
