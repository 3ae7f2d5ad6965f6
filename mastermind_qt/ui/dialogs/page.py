"""A page of reading matter, built from the top down."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.text.board import labelled
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, vbox


class ReadingPage(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._em = appearance.em
        margin = round(appearance.em * 1.3)
        spacing = round(appearance.em * 0.5)
        self._column = vbox(STRETCH, on=self, spacing=spacing, margins=(margin,) * 4)

    def add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)

    def section(self, heading: str, *parts: str | QWidget) -> None:
        if self._column.count() > 1:
            self._column.insertSpacing(self._column.count() - 1, round(self._em * 0.7))
        self.add(Text(heading, "heading"))
        for part in parts:
            self.add(Text(part) if isinstance(part, str) else part)

    def table(self, *rows: tuple[str | QWidget, str]) -> QWidget:
        table = QWidget()
        grid = QGridLayout(table)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(self._em)
        grid.setVerticalSpacing(round(self._em * 0.5))
        grid.setColumnStretch(1, 1)
        for number, (key, meaning) in enumerate(rows):
            if isinstance(key, str):
                key = Text(key, "muted", stop=False)
                key.setFixedWidth(self._em * 11)
            value = Text(meaning)
            if isinstance(key, Text):
                value.setAccessibleName(labelled(key.text(), meaning))
                for text in (key, value):
                    text.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(key, number, 0)
            grid.addWidget(value, number, 1)
        return table
