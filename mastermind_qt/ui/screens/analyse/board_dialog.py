"""Asks for an analysis board of any size."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from mastermind_qt.engine.limits import LENGTHS, ROWS, SYMBOLS
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import CUSTOM_ALPHABETS, custom_rules, most_kinds
from mastermind_qt.text.variants import custom_alphabet_names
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
        alphabets = custom_alphabet_names()
        rules = rules if rules.alphabet.name in alphabets else Rules()
        self._alphabet = self._add(self.tr("The pegs are"), "face", alphabets, rules.alphabet.name)
        self._sizes = [
            self._add(label, name, {size: str(size) for size in sizes}, value)
            for label, name, sizes, value in (
                (self.tr("Pegs in a row"), "pegs", LENGTHS, rules.length),
                (self.tr("Kinds of peg"), "symbols", SYMBOLS, rules.kinds_of_peg),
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
        for choice in (self._alphabet, *self._sizes):
            choice.currentIndexChanged.connect(self._follow)
        self._repeats.toggled.connect(self._follow)
        self._follow()

    def _add(self, label: str, name: str, names: Mapping[Any, str], value: object) -> Choice:
        choice, row = Choice(label, f"board-{name}", names), self._grid.rowCount()
        choice.choose(value)
        self._grid.addWidget(Text(label, wrap=False), row, 0)
        self._grid.addWidget(choice, row, 1)
        return choice

    def _rules(self) -> Rules:
        length, kinds, rows = (size.currentData() for size in self._sizes)
        board = custom_rules(length, kinds, rows, CUSTOM_ALPHABETS[self._alphabet.currentData()])
        repeats = self._repeats.isChecked() or board.symbols < length
        return replace(board, repeats=repeats, hard=self._hard.isChecked())

    def _follow(self) -> None:
        rules, (_, kinds, _) = self._rules(), self._sizes
        kinds.offer_up_to(SYMBOLS, most_kinds(rules.alphabet))
        self._repeats.setEnabled(rules.symbols >= rules.length)
        self._repeats.setChecked(rules.repeats)
        self._summary.setText(self.tr("%Ln possible code(s).", None, rules.secret_count))

    def _use(self) -> None:
        self.chosen.emit(self._rules())
        self.accept()
