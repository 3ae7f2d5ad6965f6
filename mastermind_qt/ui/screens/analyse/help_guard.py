"""Takes the place of the findings until the player accepts that they count as help."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.labels import Text


class HelpGuard(QWidget):
    accepted = Signal()
    declined = Signal()

    def __init__(self) -> None:
        super().__init__()
        heading, self._question = Text(self.tr("This counts as help"), "lead"), Text()
        identify(self._question, "question")
        back = Button(self.tr("Keep playing"), "decline-help", "primary")
        take = Button(self.tr("Take help"), "take-help")
        back.clicked.connect(self.declined)
        take.clicked.connect(self.accepted)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addStretch()
        for text in (heading, self._question):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(text)
        column.addWidget(ButtonRow(take, back))
        column.addStretch()

    def ask(self, question: str) -> None:
        """No question puts it away."""
        self._question.setText(question)
        self.setVisible(bool(question))
