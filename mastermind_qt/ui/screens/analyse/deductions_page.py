"""The steps from the rows to the code, as far as they go."""

from mastermind_qt.text.hints import solution_ending
from mastermind_qt.text.sentences import Words
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter


class DeductionsPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._steps = StepsView(context)
        self.column.addWidget(self._steps, 1)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        self._steps.show_steps(presenter, self._ending(presenter))

    def _ending(self, presenter: AnalysisPresenter) -> Words:
        solution = presenter.findings.solution
        if not presenter.editor.before:
            return self.tr("Enter a row and its reply, and I will show what follows from it.")
        if solution is None:
            return self.tr("Working it out…")
        if solution.complete or presenter.findings.only_code is not None:
            return solution_ending(solution, presenter.snapshot.rules)
        return self.tr("Several codes still fit, so it will take another row to find the code.")
