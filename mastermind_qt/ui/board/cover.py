"""Hides the board while a match passes from the maker to the breaker."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Text


class Cover(Card):
    spacing = 1

    def __init__(self, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale)
        self.setParent(parent)
        self._lead, self._detail = Text(role="title"), Text(role="muted")
        identify(self._lead, "cover")
        self.ready = Button(self.tr("I am ready"), "ready", "primary")
        self.column.addStretch()
        for text in (self._lead, self._detail):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.add(text)
        self.column.addWidget(self.ready, alignment=Qt.AlignmentFlag.AlignCenter)
        self.column.addStretch()
        self.hide()

    def say(self, lead: str, detail: str) -> None:
        self._lead.setText(lead)
        self._detail.setText(detail)
        self.ready.setAccessibleDescription(lead)
