"""The stored games, learning and boards as the program sees them.

An error becomes a notice, and play goes on. What could not be written is kept, and tried again.
"""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.controllers.notices import RETRY_MS, Notice, Notices, Topic
from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import Shared
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play.achievement import Achievement, Achievements, merged
from mastermind_qt.play.mode import Past
from mastermind_qt.play.saved import Record, Summary
from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.contents import Contents, Spoiled
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.errors import ImpossibleRecordError, StorageError
from mastermind_qt.storage.games import GameListing, GameStore
from mastermind_qt.storage.profiles import DATABASE
from mastermind_qt.storage.records import Records
from mastermind_qt.storage.rows import GameRow, in_range, to_row
from mastermind_qt.storage.writing import marks_of

if TYPE_CHECKING:
    from mastermind_qt.controllers.boards import Boards


class GameRepository(QObject, Past):
    written = Signal()
    """Nothing is waiting to be saved any more."""
    imported = Signal()
    _set_aside = Signal(object)  # it may be found damaged in another thread

    def __init__(self, folder: Path, notices: Notices) -> None:
        super().__init__()
        self.notices = notices
        self._database = Database(folder / DATABASE, self._set_aside.emit)
        self.store = GameStore(self._database)
        self._boards: Boards | None = None
        self.on_board: str | None = None  # the game to resume, as of the next save
        self.failure: StorageError | None = None  # of the last write
        self._unsaved: dict[str, Record] = {}
        self._unsaved_achievements: list[Achievement] = []
        self._unsaved_marks: list[Spoiled] = []
        self._set_aside.connect(self._tell_of_damage)
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)

    @property
    def boards(self) -> "Boards":
        """The boards are loaded when first wanted, for a quick start."""
        if self._boards is None:
            from mastermind_qt.controllers.boards import Boards

            self._boards = Boards(self._database, self.notices)
        return self._boards

    @property
    def unsaved_rows(self) -> list[GameRow]:
        return [to_row(record) for record in self._unsaved.values()]

    @property
    def unsaved(self) -> Contents:
        """All that would be lost if the program ended now."""
        boards = [record.row for record in self._boards.unsaved] if self._boards else []
        return Contents(
            self.unsaved_rows, [*self._unsaved_achievements], [*self._unsaved_marks], boards
        )

    def save(self, record: Record | None = None) -> None:
        """Also notes which game to resume."""
        if record is not None:
            self._unsaved[record.id] = record
            levels = mode.achievements if (mode := restore(record.saved)) else {}
            achieved = (Achievement(*each, in_range(record.started)) for each in levels.items())
            self._unsaved_achievements += [
                each for each in achieved if each not in self._unsaved_achievements
            ]
        self._write(games=True)

    def flush(self) -> None:
        """Writes whatever is waiting, if anything is."""
        games = bool(self._unsaved or self._unsaved_achievements or self._unsaved_marks)
        if games or (self._boards and self._boards.pending):
            self._write(games=games)

    def _write(self, *, games: bool) -> None:
        try:
            if games:
                self._write_games()
            if self._boards:
                self._boards.write()
        except StorageError as error:
            self.failure = error
            self._tell_of(error)
            self._retry.start()
        else:
            self.failure = None
            self._retry.stop()
            self.notices.withdraw(Topic.NOT_SAVING)
            self.written.emit()

    def _write_games(self) -> None:
        kept_under = self.store.save(
            self._unsaved.values(), self.on_board, self._unsaved_achievements, self._unsaved_marks
        )
        for waiting in (self._unsaved, self._unsaved_achievements, self._unsaved_marks):
            waiting.clear()
        if any(ours != stored for ours, stored in kept_under.items()):
            self.notices.post(Notice(Topic.KEPT_AS_COPY))
        else:
            self.notices.withdraw(Topic.KEPT_AS_COPY)

    def achieve(self, achievement_id: str, level: int, now: int) -> None:
        self._unsaved_achievements.append(Achievement(achievement_id, level, in_range(now)))
        self.save()

    def achievements(self) -> Achievements:
        stored = []
        with suppress(StorageError):
            stored = self.store.achievements()
        return merged([*stored, *self._unsaved_achievements])

    def close(self) -> None:
        """A copy with nothing on its board leaves another copy's game to be resumed."""
        if self.on_board is None:
            self.flush()
        else:
            self.save()
        self._retry.stop()

    def delete(self, ids: list[str]) -> StorageError | None:
        """After an error, nothing has changed."""
        try:
            self.store.delete(ids)
        except StorageError as error:
            return error
        for game_id in self._unsaved.keys() & ids:
            self._unsaved_marks += marks_of(to_row(self._unsaved.pop(game_id)))
        self.flush()
        return None

    def discard(self, game_id: str) -> None:
        """Removes a game whose only pegs and notes have been taken back."""
        self._unsaved.pop(game_id, None)
        with suppress(StorageError):
            self.store.discard(game_id)

    def find(self, shared: Shared) -> str | None:
        with suppress(StorageError):
            return self.store.find(shared)
        return None

    def spoil(self, game_id: str) -> None:
        """If this game is ever dealt, it will be practice."""
        self._unsaved_marks.append(Spoiled(game_id))
        self.flush()

    def is_spoiled(self, game_id: str) -> bool:
        if any(mark.id == game_id for mark in self._unsaved_marks):
            return True
        with suppress(StorageError):
            return self.store.is_spoiled(game_id)
        return False

    def has_fewer_than(self, games: int) -> bool:
        with suppress(StorageError):
            return self.store.has_fewer_than(games)
        return False

    def has_games_in(self, words: WordList) -> bool:
        with suppress(StorageError):
            return self.store.has_games_in(words)
        return False

    def records(self, game_id: str) -> Records:
        with suppress(StorageError):
            return self.store.records(game_id)
        return Records()

    def recent(self, count: int) -> list[str]:
        with suppress(StorageError):
            return self.store.recent(count)
        return []

    def unaided(self, rules: Rules, first: int, last: int) -> list[Summary]:
        """As `GameStore.unaided`, and then the games that have not been saved yet."""
        stored = []
        with suppress(StorageError):
            stored = self.store.unaided(rules, first, last)
        unsaved = (game for game in map(summarise, self.unsaved_rows) if game.rules == rules)
        return [
            *(game for game in stored if game.id not in self._unsaved),
            *(game for game in unsaved if game.counted and not game.assisted),
        ]

    def is_over(self, game_id: str) -> bool:
        """A deleted game is over too, since it can no longer count."""
        with suppress(StorageError, ImpossibleRecordError):
            record = self._unsaved.get(game_id) or self.store.load(game_id)
            return self.is_spoiled(game_id) if record is None else record.saved.game.over
        return False

    def load(self, game_id: str) -> Record | None:
        try:
            return self._unsaved.get(game_id) or self.store.load(game_id)
        except StorageError as error:
            self._tell_of(error)
        except ImpossibleRecordError as error:
            self.notices.post(Notice(Topic.IMPOSSIBLE_GAME, self.store.path, error))
        return None

    def last_on_board(self) -> str | None:
        try:
            return self.store.on_board()
        except StorageError as error:
            self._tell_of(error)
            return None

    def listing(self, marker: str | None = None) -> GameListing:
        try:
            games, impossible = self.store.listing(marker)
        except StorageError as error:
            self._tell_of(error)
            games, impossible = [], 0
        if self._unsaved:
            games = [game for game in games if game.id not in self._unsaved]
            games += map(summarise, self.unsaved_rows)
        return GameListing(games, impossible)

    def summaries(self, marker: str) -> list[Summary]:
        return self.listing(marker).games

    def _tell_of(self, error: StorageError) -> None:
        self.notices.post(Notice(Topic.NOT_SAVING, self.store.path, error))

    def _tell_of_damage(self, aside: Path) -> None:
        self.notices.post(Notice(Topic.DATABASE_SET_ASIDE, aside))
