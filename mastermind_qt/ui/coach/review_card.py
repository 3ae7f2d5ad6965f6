"""The review of a finished game. Its list keeps to the bottom, so that no click moves it."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.controllers.setting_table import NUMBERS
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.guess_detail import GuessDetail
from mastermind_qt.ui.coach.numbers import Numbers
from mastermind_qt.ui.coach.review_rows import ReviewRows
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.cards import Scroller


class _DetailScroller(Scroller):
    """The takeaway is shown whole. Anything longer scrolls above the list.

    The layout asks for its height. Setting that on each resize would resize the panel, without end.
    """

    def __init__(self, page: QWidget) -> None:
        super().__init__(page, stop=False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._takeaway: QWidget | None = None

    def make_room(self, takeaway: QWidget | None, em: float) -> None:
        self._takeaway = takeaway
        self.setMinimumHeight(0 if takeaway else round(em * 8))
        self.updateGeometry()

    def hasHeightForWidth(self) -> bool:
        return self._takeaway is not None

    def heightForWidth(self, width: int) -> int:
        # As if the scroll bar were there, or else it would stay for the line that it adds.
        beside_bar = width - self.verticalScrollBar().sizeHint().width()
        return self._takeaway.heightForWidth(beside_bar) if self._takeaway else -1

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:  # as when its buttons take a second line
            self.updateGeometry()
        return super().viewportEvent(event)


class ReviewCard(StateCard):
    slim, spacing = True, 0.3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, actions, _, scale = context
        self._detail, self._numbers = GuessDetail(context), Numbers(context)
        page = QWidget()
        stack = QVBoxLayout(page)
        stack.setContentsMargins(0, 0, 0, 0)
        stack.addWidget(Waiting(session.board))
        stack.addWidget(self._detail)
        stack.addWidget(self._numbers)
        stack.addStretch()
        self._stack, self._scroller = stack, _DetailScroller(page)
        self._rows = ReviewRows(scale)
        self._rows.intended.connect(actions.intended)
        self._toggle = ActionButton(actions[commands.NUMBERS], "link")
        self.add(self._scroller, stretch=1)
        self.add(self._rows)
        self._scoring = ActionButton(actions[commands.SCORING], "link")
        analyse = ActionButton(actions[commands.ANALYSE_GAME], "link", text=self.tr("Analyse"))
        self.add(ButtonRow(self._toggle, self._scoring, analyse, stretch=False))

    def show_state(self, presenter: Presenter) -> None:
        findings, row = presenter.findings, presenter.viewing.row
        comparing = presenter.viewing.rival is not None
        numbers = self.context.session.services.settings[NUMBERS]
        self._detail.show_state(presenter, numbers)
        self._detail.setVisible(not comparing)
        self._stack.setStretchFactor(self._detail, int(bool(presenter.findings.steps)))
        self._numbers.setVisible(
            comparing or (numbers and row is None and not presenter.findings.steps)
        )
        if not self._numbers.isHidden():
            self._numbers.show_state(presenter)
        self._rows.setVisible(not presenter.viewing.unfolded)
        self._scoring.setVisible(self._scoring.isEnabled())
        self._scoring.show_lit(presenter.viewing.scoring)
        self._rows.show_verdicts(findings.verdicts, findings.reviewed_row, numbers)
        at_rest = row is None and not comparing and not presenter.findings.steps
        self._scroller.make_room(self._detail if at_rest else None, self.scale.em)
        self._toggle.setText(
            self.tr("Hide the numbers") if numbers else self.tr("Show the numbers")
        )
