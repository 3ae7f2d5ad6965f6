"""A field for a name, which offers those that are known."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QCompleter, QLineEdit


class NameField(QLineEdit):
    """A click or the Down key opens the list of `known` names. Any other can be typed."""

    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(name)
        self._offers = QCompleter(known, self)
        self._offers.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(self._offers)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() is Qt.MouseButton.LeftButton and not self.hasSelectedText():
            self._offer_all()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Down:
            self._offer_all()
        else:
            super().keyPressEvent(event)

    def _offer_all(self) -> None:
        self._offers.setCompletionPrefix("")
        self._offers.complete()
