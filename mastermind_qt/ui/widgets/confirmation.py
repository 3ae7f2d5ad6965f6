"""Asks, in the window itself, before something that cannot be undone."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox


class Confirmation(QFrame):
    answered = Signal()

    def __init__(self, no: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._then: Callable[[], None] | None = None
        self._text = Text(role="heading", identifier="question")
        self._yes = Button("", "confirm")
        self._no = Button(no, "cancel", "primary")
        self._yes.clicked.connect(self._agree)
        self._no.clicked.connect(self.withdraw)
        buttons = ButtonRow(self._yes, self._no, stretch=False)
        vbox(self._text, buttons, on=self, spacing=6, margins=(14, 8, 10, 8))
        self.hide()

    def ask(self, question: str, yes: str, then: Callable[[], None]) -> None:
        self._then = then
        self._text.setText(question)
        self._yes.setText(yes)
        self.show()
        self._no.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self.window(), question, urgent=True)

    def withdraw(self) -> None:
        if self._then is not None:
            self._then = None
            self.hide()
            self.answered.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.withdraw()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            (self._no if self._yes.hasFocus() else self._yes).setFocus(
                Qt.FocusReason.TabFocusReason
            )
        else:
            super().keyPressEvent(event)

    def _agree(self) -> None:
        then = self._then
        self.withdraw()
        if then is not None:
            then()
