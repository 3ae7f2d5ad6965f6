"""Asks for an analysis board of any size."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from mastermind_qt.engine.alphabets import COLOURS, DIGITS
from mastermind_qt.engine.limits import LENGTHS, ROWS, SYMBOLS
from mastermind_qt.engine.rules import Rules
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, vbox


class BoardDialog(QDialog):
    chosen = Signal(object)
    """Carries the Rules."""

    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Custom board"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "board-dialog")
        self._grid = QGridLayout()
        alphabets = {COLOURS: self.tr("Colours"), DIGITS: self.tr("Digits, from 0")}
        rules = rules if rules.alphabet in alphabets else Rules()
        self._alphabet = self._add(self.tr("The pegs are"), "face", alphabets, rules.alphabet)
        self._sizes = [
            self._add(label, name, {size: str(size) for size in sizes}, value)
            for label, name, sizes, value in (
                (self.tr("Pegs in a row"), "pegs", LENGTHS, rules.length),
                (self.tr("Kinds of peg"), "symbols", SYMBOLS, rules.symbols),
                (self.tr("Rows"), "rows", ROWS, rules.rows),
            )
        ]
        self._repeats = QCheckBox(self.tr("Pegs may repeat in the code"))
        self._hard = QCheckBox(self.tr("Suggest only guesses that fit the replies"))
        self._repeats.setChecked(rules.repeats)
        self._hard.setChecked(rules.hard)
        self._summary = Text(role="muted")
        identify(self._repeats, "board-repeats")
        identify(self._hard, "board-hard")
        use = Button(self.tr("Use this board"), "use-board", "primary")
        use.clicked.connect(self._use)
        parts = (self._grid, self._repeats, self._hard, self._summary, button_box(self, use))
        vbox(*parts, on=self, spacing=10, margins=STYLE_MARGINS)
        for size in self._sizes:
            size.currentIndexChanged.connect(self._follow)
        self._repeats.toggled.connect(self._follow)
        self._follow()

    def _add(self, label: str, name: str, names: Mapping[Any, str], value: object) -> Choice:
        choice, row = Choice(label, f"board-{name}", names), self._grid.rowCount()
        choice.choose(value)
        self._grid.addWidget(Text(label, wrap=False), row, 0)
        self._grid.addWidget(choice, row, 1)
        return choice

    def _rules(self) -> Rules:
        alphabet = self._alphabet.currentData()
        length, symbols, rows = (size.currentData() for size in self._sizes)
        repeats = self._repeats.isChecked() or symbols < length
        return Rules(length, symbols, rows, repeats, hard=self._hard.isChecked(), alphabet=alphabet)

    def _follow(self) -> None:
        rules = self._rules()
        self._repeats.setEnabled(rules.symbols >= rules.length)
        self._repeats.setChecked(rules.repeats)
        self._summary.setText(self.tr("%Ln possible code(s).", None, rules.secret_count))

    def _use(self) -> None:
        self.chosen.emit(self._rules())
        self.accept()
