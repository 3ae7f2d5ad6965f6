"""The stored games as the program sees them. An error becomes a notice, and play goes on."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.notices import Notice, Notices, Topic
from mastermind_qt.engine.share import Shared
from mastermind_qt.play.achievement import Achievement, Achievements, merged
from mastermind_qt.play.saved import Record
from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.errors import ImpossibleRecordError, StorageError
from mastermind_qt.storage.games import GameStore, Listing
from mastermind_qt.storage.records import Records
from mastermind_qt.storage.rows import Row, in_range, to_row


class GameRepository(QObject):
    changed = Signal()
    _set_aside = Signal(object)  # it may be found damaged in another thread

    def __init__(self, folder: Path, notices: Notices, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.notices = notices
        self.store = GameStore(Database(folder / "games.sqlite3", self._set_aside.emit))
        self.on_board: str | None = None  # the game to resume, as of the next save
        self._unsaved: dict[str, Record] = {}
        self._unsaved_achievements: list[Achievement] = []
        self._set_aside.connect(self._tell_of_damage)

    @property
    def unsaved_rows(self) -> list[Row]:
        return [to_row(record) for record in self._unsaved.values()]

    def save(self, record: Record | None = None) -> None:
        """What cannot be written now is kept, and tried again with every later save."""
        if record is not None:
            self._unsaved[record.id] = record
        try:
            kept_under = self.store.save(
                self._unsaved.values(), self.on_board, self._unsaved_achievements
            )
        except StorageError as error:
            self._tell_of(error)
        else:
            self._unsaved.clear()
            self._unsaved_achievements.clear()
            self.notices.withdraw(Topic.NOT_SAVING)
            if any(ours != stored for ours, stored in kept_under.items()):
                self.notices.post(Notice(Topic.KEPT_AS_COPY))
            else:
                self.notices.withdraw(Topic.KEPT_AS_COPY)
        self.changed.emit()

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
        if self._unsaved or self._unsaved_achievements or self.on_board is not None:
            self.save()

    def delete(self, ids: list[str]) -> StorageError | None:
        failure = None
        try:
            self.store.delete(ids)
        except StorageError as error:
            failure = error
        for game_id in ids:
            self._unsaved.pop(game_id, None)
        self.changed.emit()
        return failure

    def discard(self, game_id: str) -> None:
        """A game whose only pegs and notes have been taken back."""
        self._unsaved.pop(game_id, None)
        with suppress(StorageError):
            self.store.discard(game_id)
        self.changed.emit()

    def find(self, shared: Shared) -> str | None:
        with suppress(StorageError):
            return self.store.find(shared)
        return None

    def spoil(self, game_id: str) -> None:
        """If this game is ever dealt, it will be practice."""
        with suppress(StorageError):
            self.store.spoil(game_id)

    def is_spoiled(self, game_id: str) -> bool:
        with suppress(StorageError):
            return self.store.is_spoiled(game_id)
        return False

    def is_empty(self) -> bool:
        with suppress(StorageError):
            return self.store.is_empty()
        return False

    def records(self, game_id: str) -> Records:
        with suppress(StorageError):
            return self.store.records(game_id)
        return Records()

    def recent(self, count: int) -> list[str]:
        with suppress(StorageError):
            return self.store.recent(count)
        return []

    def is_over(self, game_id: str) -> bool:
        """Or else deleted, so that it can no longer count."""
        with suppress(StorageError, ImpossibleRecordError):
            record = self._unsaved.get(game_id) or self.store.load(game_id)
            return self.store.is_spoiled(game_id) if record is None else record.saved.game.over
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

    def listing(self, marker: str | None = None) -> Listing:
        try:
            games, impossible = self.store.listing(marker)
        except StorageError as error:
            self._tell_of(error)
            games, impossible = [], 0
        if self._unsaved:
            games = [game for game in games if game.id not in self._unsaved]
            games += map(summarise, self.unsaved_rows)
        return Listing(games, impossible)

    def _tell_of(self, error: StorageError) -> None:
        self.notices.post(Notice(Topic.NOT_SAVING, self.store.path, error))

    def _tell_of_damage(self, aside: Path) -> None:
        self.notices.post(Notice(Topic.DATABASE_SET_ASIDE, aside))
