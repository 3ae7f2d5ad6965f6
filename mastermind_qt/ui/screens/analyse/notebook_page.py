"""The player's own notebook for the board."""

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.notebook.view import NotebookView
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter


class NotebookPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._notebook = NotebookView(context)
        self.column.addWidget(self._notebook)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        self._notebook.show_update(presenter.update)
