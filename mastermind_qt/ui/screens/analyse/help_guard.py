"""Takes the place of the findings until the player accepts that they count as help."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, STYLE_MARGINS, vbox


class HelpGuard(QWidget):
    accepted = Signal()
    declined = Signal()

    def __init__(self) -> None:
        super().__init__()
        heading = Text(self.tr("This counts as help"), "lead", centred=True)
        self._question = Text(centred=True, identifier="question")
        back = Button(self.tr("Keep playing"), "decline-help", "primary")
        take = Button(self.tr("Take help"), "take-help")
        back.clicked.connect(self.declined)
        take.clicked.connect(self.accepted)
        parts = (heading, self._question, ButtonRow(take, back))
        vbox(STRETCH, *parts, STRETCH, on=self, spacing=12, margins=STYLE_MARGINS)

    def ask(self, question: str) -> None:
        """An empty question hides the guard."""
        self._question.setText(question)
        self.setVisible(bool(question))
