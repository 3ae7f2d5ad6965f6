"""A message that stays in view until it is dismissed, and blocks nothing."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox


class Banner(QFrame):
    dismissed = Signal()

    def __init__(self, identifier: str) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._text = Text(role="small", identifier=identifier)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setMinimumWidth(1)  # a long path must not widen the window
        dismiss = Button(self.tr("Dismiss"), f"dismiss-{identifier}")
        dismiss.clicked.connect(self.dismiss)
        self._row = hbox(grow(self._text), dismiss, on=self, margins=(12, 6, 6, 6))
        self.hide()

    def add_button(self, button: Button) -> None:
        """Puts it before Dismiss."""
        self._row.insertWidget(self._row.count() - 1, button)

    def say(self, text: str, calm: bool = False) -> None:
        if text and calm != bool(self.property("calm")):
            self.setProperty("calm", calm)
            self.style().polish(self)
        if text != self._text.text():
            self._text.setText(text)
            if text and self.isVisible():
                announce(self, text, urgent=True)
            self.setVisible(bool(text))

    def dismiss(self) -> None:
        self.say("")
        self.dismissed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            announce(self, self._text.text(), urgent=True)
