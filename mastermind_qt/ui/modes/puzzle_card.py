"""The cards that say why an answer to a puzzle is wrong, and how the puzzle is solved."""

from mastermind_qt.text.hints import solution_ending
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.puzzle import PuzzlePresenter
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow
from mastermind_qt.ui.widgets.sentence_text import SentenceText


class WrongAnswerCard(StateCard):
    slim, share, spacing = True, 0, 0.3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lead = Text(role="heading", identifier="status")
        self._reason = SentenceText(context.appearance)
        self._terms = Text(role="small", identifier="status-detail")
        identify(self._reason, "wrong-answer")
        self.add(self._lead, self._reason, self._terms)

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, PuzzlePresenter)
        _, lead, terms = presenter.status()
        self._lead.setText(lead)
        self._lead.setVisible(not self.scale.metrics.cramped)  # then the header has it
        self._reason.setText(presenter.reason())
        self._terms.setText(terms)


class SolutionCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._caption = Text(
            self.tr("The solution, step by step"), "caption", identifier="solution"
        )
        self._steps = StepsView(context)
        self._how = ActionButton(
            context.actions[commands.SHOW_ME_HOW], "link", text=self.tr("Show me how")
        )
        self.add(self._caption, grow(self._steps), STRETCH, ButtonRow(self._how, stretch=False))

    def show_state(self, presenter: Presenter) -> None:
        solution = presenter.findings.solution
        ending = solution_ending(solution, presenter.snapshot.rules)
        self._how.setVisible(presenter.findings.turn_to_show is not None)
        self._steps.show_steps(presenter, ending)
