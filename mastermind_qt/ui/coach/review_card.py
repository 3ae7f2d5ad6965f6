"""The review of a finished game. Its list keeps to the bottom, so that no click moves it."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.setting_table import NUMBERS
from mastermind_qt.text.hints import solution_ending
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.guess_detail import GuessDetail
from mastermind_qt.ui.coach.numbers import Numbers
from mastermind_qt.ui.coach.review_rows import ReviewRows
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, vbox


class ReviewCard(StateCard):
    slim, spacing = True, 0.3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, actions, _, scale = context
        self._detail, self._numbers = GuessDetail(context), Numbers(context)
        page = QWidget()
        self._page_column = vbox(
            Waiting(session.board), self._detail, self._numbers, STRETCH, on=page
        )
        self._page, self._scroller = page, CardScroller(page, scale)
        self._steps = StepsView(context)
        self._rows = ReviewRows(scale)
        self._rows.intended.connect(actions.intended)
        self._toggle = ActionButton(actions[commands.NUMBERS], "link")
        self.add(grow(self._scroller), grow(self._steps), self._rows)
        self._scoring = ActionButton(actions[commands.SCORING], "link")
        analyse = ActionButton(actions[commands.ANALYSE_GAME], "link", text=self.tr("Analyse"))
        self.add(ButtonRow(self._toggle, self._scoring, analyse, stretch=False))

    def show_state(self, presenter: Presenter) -> None:
        findings, row = presenter.findings, presenter.viewing.row
        comparing = presenter.viewing.rival is not None
        numbers = self.context.session.services.settings[NUMBERS]
        self._detail.show_state(presenter, numbers)
        self._detail.setVisible(not comparing)
        self._page_column.setStretchFactor(self._detail, int(row is not None))  # for its chart
        ending = solution_ending(findings.solution, presenter.snapshot.rules)
        self._steps.show_steps(presenter, ending)
        self._numbers.setVisible(
            comparing or (numbers and row is None and not presenter.findings.steps)
        )
        if not self._numbers.isHidden():
            self._numbers.show_state(presenter)
        self._rows.setVisible(not presenter.viewing.unfolded)
        self._scoring.setVisible(self._scoring.isEnabled())
        self._scoring.show_lit(presenter.viewing.scoring)
        self._rows.show_verdicts(findings.verdicts, findings.reviewed_row, numbers)
        # The takeaway and the words above the steps are shown whole.
        takeaway = self._detail if row is None and not comparing else None
        self._scroller.show_whole(takeaway if self._steps.isHidden() else self._page)
        self.column.setStretchFactor(self._scroller, int(self._steps.isHidden()))
        self._toggle.setText(
            self.tr("Hide the numbers") if numbers else self.tr("Show the numbers")
        )
