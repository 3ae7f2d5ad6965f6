"""Takes the place of the findings while a pasted puzzle's answer is kept back."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, STYLE_MARGINS, vbox


class PuzzleOffer(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._words = Text(role="lead", centred=True, identifier="puzzle-offer")
        self.solve = Button(self.tr("Let me solve it"), "let-me-solve", "primary")
        self.reveal = Button(self.tr("Show the answer"), "show-answer")
        buttons = ButtonRow(self.solve, self.reveal)
        vbox(STRETCH, self._words, buttons, STRETCH, on=self, spacing=12, margins=STYLE_MARGINS)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        self.setVisible(presenter.findings.veiled and presenter.findings.tally is not None)
        self._words.setText(presenter.offer())
        self.solve.setEnabled(presenter.findings.solvable)
