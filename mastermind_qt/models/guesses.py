"""The guesses of a position, to be compared."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt

from mastermind_qt.models.codes import ROOT, Index
from mastermind_qt.models.history import ALIGNMENT_ROLE, alignment
from mastermind_qt.protocol.answers import Candidate

Role = Qt.ItemDataRole


class Measure(NamedTuple):
    """A column. Its `brief` title is for a narrow table."""

    title: str
    brief: str
    meaning: str
    text: Callable[[Candidate], str]
    sort_key: Callable[[Candidate], Any]


def merit(candidate: Candidate) -> tuple[float, bool, int]:
    """The best is lowest."""
    return round(candidate.to_go or 0, 9), not candidate.can_win, candidate.worst


class GuessesModel(QAbstractTableModel):
    """The first column is drawn by a delegate, so its text is only spoken."""

    def __init__(self, measures: Sequence[Measure]) -> None:
        super().__init__()
        self.rows: list[Candidate] = []
        self._measures, self._brief = measures, False
        self._given: tuple[Candidate, ...] = ()
        self._order = (0, Qt.SortOrder.AscendingOrder)

    def show_candidates(self, candidates: tuple[Candidate, ...]) -> None:
        """More of the same position's are added, so that the view keeps its place."""
        known = len(self._given)
        if not known or candidates[:known] != self._given:
            if candidates != self._given:
                self.beginResetModel()
                self._given, self.rows = candidates, self._sorted(candidates)
                self.endResetModel()
        elif len(candidates) > known:
            self.beginInsertRows(ROOT, known, len(candidates) - 1)
            self._given = candidates
            self.rows += candidates[known:]
            self.endInsertRows()
            self.sort(*self._order)

    def use_brief_titles(self, brief: bool) -> None:
        self._brief = brief
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self._measures) - 1)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self.layoutAboutToBeChanged.emit()
        before, self.rows = self.rows, self._sorted(self._given)
        places = {candidate.guess: row for row, candidate in enumerate(self.rows)}
        for index in self.persistentIndexList():
            moved = self.index(places[before[index.row()].guess], index.column())
            self.changePersistentIndex(index, moved)
        self.layoutChanged.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._measures)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        measure = self._measures[section]
        return {
            Role.DisplayRole.value: measure.brief if self._brief else measure.title,
            Role.AccessibleTextRole.value: measure.title,
            Role.AccessibleDescriptionRole.value: measure.meaning,
            Role.ToolTipRole.value: measure.meaning,
            ALIGNMENT_ROLE: alignment(centred=section > 0),
        }.get(role)

    def data(self, index: Index, role: int = 0) -> object:
        if role == Role.AccessibleTextRole or (role == Role.DisplayRole and index.column()):
            return self._measures[index.column()].text(self.rows[index.row()])
        return alignment(centred=index.column() > 0) if role == ALIGNMENT_ROLE else None

    def _sorted(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        column, order = self._order
        key, descending = self._measures[column].sort_key, order is Qt.SortOrder.DescendingOrder
        return sorted(sorted(candidates, key=merit), key=key, reverse=descending)
