"""The list of the codes that still fit."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt

from mastermind_qt.engine.alphabets import COLOURS, Alphabet
from mastermind_qt.engine.rules import Code, Rules

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class CodesModel(QAbstractListModel):
    """It keeps the codes as bytes, and makes a tuple only for a row on view."""

    def __init__(self, spoken_name: Callable[[Code, Alphabet], str]) -> None:
        super().__init__()
        self._spoken_name = spoken_name
        self._pegs, self._length, self.alphabet = b"", 1, COLOURS

    def show_codes(self, pegs: bytes, rules: Rules) -> None:
        if pegs is not self._pegs:
            self.beginResetModel()
            self._pegs, self._length, self.alphabet = pegs, rules.length, rules.alphabet
            self.endResetModel()

    def code(self, row: int) -> Code:
        return tuple(self._pegs[row * self._length : (row + 1) * self._length])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._pegs) // self._length

    def data(self, index: Index, role: int = 0) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._spoken_name(self.code(index.row()), self.alphabet)
        return None
