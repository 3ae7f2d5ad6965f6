"""Hides the board while a match passes from the maker to the breaker."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH


class Cover(Card):
    spacing = 1

    def __init__(self, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale)
        self.setParent(parent)
        self._lead = Text(role="title", centred=True, identifier="cover")
        self._detail = Text(role="muted", centred=True)
        self.ready = Button(self.tr("I am ready"), "ready", "primary")
        self.add(STRETCH, self._lead, self._detail)
        self.column.addWidget(self.ready, alignment=Qt.AlignmentFlag.AlignCenter)
        self.column.addStretch()
        self.hide()

    def say(self, lead: str, detail: str) -> None:
        self._lead.setText(lead)
        self._detail.setText(detail)
        self.ready.setAccessibleDescription(lead)
