"""The list of past games.

It filters and sorts plain tuples itself: a proxy model would call into Python for every cell.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from html import escape
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, Qt

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.codes import ROOT, Index
from mastermind_qt.play.saved import HelpLevel, Summary

Role = Qt.ItemDataRole
TEXT_ROLES = (Role.DisplayRole.value, Role.AccessibleTextRole.value)
TOOLTIP_ROLE = Role.ToolTipRole.value
ALIGNMENT_ROLE = Role.TextAlignmentRole.value


def alignment(centred: bool) -> int:
    flag = Qt.AlignmentFlag
    return int((flag.AlignHCenter if centred else flag.AlignLeft) | flag.AlignVCenter)


class Column(NamedTuple):
    title: str
    text: Callable[[Summary], str]
    sort_key: Callable[[Summary], Any]
    centred: bool = False


class Filter(NamedTuple):
    """None lets any game through."""

    rules: Rules | None = None
    result: Outcome | None = None
    help_level: HelpLevel | None = None

    def admits(self, game: Summary) -> bool:
        return (
            self.result in (None, game.result)
            and self.help_level in (None, game.help_level)
            and self.rules in (None, game.rules)
        )


@dataclass
class View:
    """What the player is looking at in Progress. It outlives the widgets."""

    page: int = 0
    wanted: Filter = field(default_factory=Filter)
    order: tuple[int, Qt.SortOrder] = (0, Qt.SortOrder.DescendingOrder)


class HistoryModel(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column], view: View) -> None:
        super().__init__()
        self.all_games: list[Summary] = []
        self.games: list[Summary] = []
        self._columns, self.view = columns, view

    def show_games(self, games: list[Summary]) -> None:
        self.all_games = sorted(games, key=attrgetter("updated"), reverse=True)
        self.rebuild()

    def filter_by(self, wanted: Filter) -> None:
        if wanted != self.view.wanted:
            self.view.wanted = wanted
            self.rebuild()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if (column, order) != self.view.order:
            self.view.order = (column, order)
            self.rebuild()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return alignment(self._columns[section].centred)
        return self._columns[section].title if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        # Compared as plain numbers: a view asks for seven roles in every cell that it paints.
        if role in TEXT_ROLES:
            return self._columns[index.column()].text(self.games[index.row()])
        if role == TOOLTIP_ROLE:  # a tooltip would take a player's name for markup
            text = self._columns[index.column()].text(self.games[index.row()])
            return f"<qt>{escape(text)}</qt>" if text else None
        return alignment(self._columns[index.column()].centred) if role == ALIGNMENT_ROLE else None

    def rebuild(self) -> None:
        column, order = self.view.order
        games = self.all_games
        if self.view.wanted != Filter():
            games = list(filter(self.view.wanted.admits, games))
        self.beginResetModel()
        descending = order is Qt.SortOrder.DescendingOrder
        self.games = sorted(games, key=self._columns[column].sort_key, reverse=descending)
        self.endResetModel()
