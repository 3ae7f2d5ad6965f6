"""The list of past games.

It filters and sorts plain tuples itself: a proxy model would call into Python for every cell.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QDateTime, QLocale, QObject, Qt

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.board import ROOT, Index
from mastermind_qt.models.names import duration, variant_name
from mastermind_qt.modes.catalogue import result
from mastermind_qt.play.saved import MAKING, MATCH, PUZZLE, Summary

Role = Qt.ItemDataRole
SORT_KEYS: tuple[Callable[[Summary], Any], ...] = (
    attrgetter("updated"),
    attrgetter("rules.length", "rules.symbols", "rules.rows", "rules.repeats"),
    lambda game: result(game) or "",
    attrgetter("guesses"),
    attrgetter("played"),
    attrgetter("practice", "assisted"),
)
NUMERIC_COLUMNS = (3, 4)
TEXT_ROLES = (Role.DisplayRole.value, Role.AccessibleTextRole.value, Role.ToolTipRole.value)
ALIGNMENT_ROLE = Role.TextAlignmentRole.value


class Filter(NamedTuple):
    """None lets any game through."""

    rules: Rules | None = None
    outcomes: tuple[Outcome, ...] | None = None
    assisted: bool | None = None
    practice: bool | None = None

    def admits(self, game: Summary) -> bool:
        return (
            self.assisted in (None, game.assisted)
            and self.practice in (None, game.practice)
            and (self.outcomes is None or result(game) in self.outcomes)
            and (self.rules is None or self.rules is game.rules or self.rules == game.rules)
        )


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.all_games: list[Summary] = []
        self.games: list[Summary] = []
        self._filter = Filter()
        self._order = (0, Qt.SortOrder.DescendingOrder)
        self._titles = (
            *(self.tr("Date"), self.tr("Variant"), self.tr("Result")),
            *(self.tr("Guesses"), self.tr("Time"), self.tr("Help")),
        )

    def show_games(self, games: list[Summary]) -> None:
        self.all_games = sorted(games, key=attrgetter("updated"), reverse=True)
        self._rebuild()

    def filter_by(self, wanted: Filter) -> None:
        if wanted != self._filter:
            self._filter = wanted
            self._rebuild()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if (column, order) != self._order:
            self._order = (column, order)
            self._rebuild()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.games)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(SORT_KEYS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return self._alignment(section)
        return self._titles[section] if role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        # Compared as plain numbers: a view asks for seven roles in every cell that it paints.
        if role in TEXT_ROLES:
            return self._text(self.games[index.row()], index.column())
        return self._alignment(index.column()) if role == ALIGNMENT_ROLE else None

    def _alignment(self, column: int) -> int:
        flag = Qt.AlignmentFlag
        across = flag.AlignHCenter if column in NUMERIC_COLUMNS else flag.AlignLeft
        return int(across | flag.AlignVCenter)

    def _text(self, game: Summary, column: int) -> str:
        match column:
            case 0:
                moment = QDateTime.fromMSecsSinceEpoch(game.updated)
                time = QLocale().toString(moment.time(), QLocale.FormatType.ShortFormat)
                return f"{QLocale().toString(moment.date(), 'd MMM yyyy')}, {time}"
            case 1:
                return self._kind(game).format(variant=variant_name(game.rules))
            case 2 if game.mode == MATCH and game.outcome is not Outcome.UNFINISHED:
                return self.tr("Finished")
            case 2 if game.mode == MAKING and game.outcome is not Outcome.UNFINISHED:
                return self.tr("Cracked") if game.outcome is Outcome.WON else self.tr("Held out")
            case 2 if game.mode == PUZZLE and game.outcome is Outcome.GAVE_UP:
                return self.tr("Missed")
            case 2:
                return {
                    Outcome.WON: self.tr("Won"),
                    Outcome.LOST: self.tr("Lost"),
                    Outcome.GAVE_UP: self.tr("Gave up"),
                    Outcome.UNFINISHED: self.tr("Unfinished"),
                }[game.outcome]
            case 3:
                return "–" if game.mode in (MATCH, PUZZLE) else str(game.guesses)
            case 4:
                return duration(game.played)
        if game.practice:
            return self.tr("Practice")
        return self.tr("Assisted") if game.assisted else self.tr("Unaided")

    def _kind(self, game: Summary) -> str:
        return {
            MAKING: self.tr("{variant}, computer"),
            MATCH: self.tr("{variant}, match"),
            PUZZLE: self.tr("{variant}, puzzle"),
        }.get(game.mode, self.tr("{variant}, daily") if game.day else "{variant}")

    def _rebuild(self) -> None:
        column, order = self._order
        games = self.all_games
        if self._filter != Filter():
            games = list(filter(self._filter.admits, games))
        self.beginResetModel()
        descending = order is Qt.SortOrder.DescendingOrder
        self.games = sorted(games, key=SORT_KEYS[column], reverse=descending)
        self.endResetModel()
