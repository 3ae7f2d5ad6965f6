"""The codes that still fit."""

from mastermind_qt.play import intents
from mastermind_qt.text.advice import part_listed
from mastermind_qt.ui.coach.code_list import CodeList
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import fill, grow


class CodesPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # The focus stays on the tabs, so that the arrows can pass this page by.
        self._list = CodeList(self.appearance, takes_focus=False)
        self._list.intended.connect(self.intended)
        self._caption = Text(role="muted", identifier="codes-caption")
        fill(self.column, self._caption, grow(self._list))

    def show_state(self, presenter: AnalysisPresenter) -> None:
        said = [self.tr("These codes give every row its reply.")]
        if presenter.snapshot.allows(intents.Edit):
            said.append(self.tr("Choose one to fill the row."))
        said.append(part_listed(presenter.findings, presenter.snapshot.rules))
        self._caption.setText(" ".join(filter(None, said)))
        self._list.codes.show_codes(presenter.findings.codes, presenter.snapshot.rules)
