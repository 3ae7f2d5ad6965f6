"""The few keys worth knowing, drawn as key caps."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.models.board import Rules
from mastermind_qt.models.names import symbol_key
from mastermind_qt.ui.actions import Actions
from mastermind_qt.ui.widgets import Text


class KeyGuide(QWidget):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setColumnStretch(1, 1)
        self._grid.addWidget(Text(self.tr("Keys"), "caption"), 0, 0, 1, 2)
        self._digits = self._add("", self.tr("Place a peg"))
        self._add(self.tr("Enter"), self.tr("Check the row"))
        self._add(actions.key_name("remove"), self.tr("Remove the last peg"))
        self._add(actions.key_name("hold"), self.tr("Hold it for the next row"))
        self._add(actions.key_name("note"), self.tr("Make a note on its colour"))

    def scale_to(self, em: float) -> None:
        self._grid.setContentsMargins(0, round(em), 0, 0)
        self._grid.setHorizontalSpacing(round(em * 0.8))
        self._grid.setVerticalSpacing(round(em * 0.5))

    def show_rules(self, rules: Rules) -> None:
        self._digits.setText(f"{symbol_key(0)} – {symbol_key(rules.symbols - 1)}")

    def _add(self, key: str, meaning: str) -> Text:
        cap, row = Text(key, "key", wrap=False), self._grid.rowCount()
        cap.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.addWidget(cap, row, 0)
        self._grid.addWidget(Text(meaning), row, 1)
        return cap
