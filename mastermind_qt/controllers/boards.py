"""The analysis boards: those in the database, and changes that have not reached it yet."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mastermind_qt.controllers.notices import Notice, Notices, Topic
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.storage import boards
from mastermind_qt.storage.board_format import from_old_file
from mastermind_qt.storage.boards import BoardRecord
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.storage.files import set_aside
from mastermind_qt.storage.profiles import OLD_BOARD
from mastermind_qt.storage.rows import in_range

LARGEST_OLD_FILE = 1_000_000


class BoardListing(NamedTuple):
    """With an `error` the database could not be read, and only unsaved boards are listed."""

    records: list[BoardRecord]
    error: StorageError | None


class Boards:
    """An `identity` is any object that stands for one board through all its changes in this run."""

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices
        self._latest: dict[object, BoardRecord] = {}
        self._stored: dict[object, Board] = {}  # what the next write of each replaces
        self._pending: list[object] = []  # the board on show comes last
        self._old_file = database.path.with_name(OLD_BOARD)
        self._old_file_read = False
        self._in_old_file: Board | None = None

    @property
    def pending(self) -> bool:
        return bool(self._pending)

    @property
    def unsaved(self) -> list[BoardRecord]:
        """The boards that would be lost if the program ended now."""
        return [
            self._latest[identity]
            for identity in self._pending
            if not (board := self._latest[identity].board).blank
            and board not in (self._stored.get(identity), self._in_old_file)
        ]

    def listing(self) -> BoardListing:
        """Lists every board that is not blank, the latest first."""
        self._take_old_file()
        outdated = {self._stored.get(identity) for identity in self._pending}
        try:
            stored, failure = self._database.read(boards.read), None
        except StorageError as error:
            stored, failure = [], error
        records = [record for record in stored if record.board not in outdated]
        records += [self._latest[identity] for identity in self._pending]
        distinct = {record.board: record for record in records if not record.board.blank}
        return BoardListing(sorted(distinct.values(), key=lambda each: -each.updated), failure)

    def last_shown(self) -> BoardRecord | None:
        self._take_old_file()
        if self._pending:
            return self._latest[self._pending[-1]]
        with suppress(StorageError):
            return self._database.read(boards.last_shown)
        return None

    def take_up(self, record: BoardRecord) -> object:
        """Returns the identity under which this listed board is to be changed."""
        for identity in self._pending:
            if self._latest[identity].board == record.board:
                return identity
        identity = object()
        if not record.board.blank:
            self._latest[identity], self._stored[identity] = record, record.board
        return identity

    def started(self, identity: object) -> int | None:
        return self._latest[identity].started if identity in self._latest else None

    def note(self, identity: object, board: Board, now: int) -> None:
        """This board is on show. The next `write` stores it."""
        now = in_range(now)
        record = self._latest.get(identity, BoardRecord(board, now, now))
        if record.board != board:
            record = BoardRecord(board, record.started, now)
        self._latest[identity] = record
        self._pending = [*(each for each in self._pending if each is not identity), identity]

    def write(self) -> None:
        """May raise StorageError, and then what is left stays pending."""
        while self._pending:
            identity = self._pending[0]
            record, replaces = self._latest[identity], self._stored.get(identity)
            if self._database.write(partial(boards.keep, record=record, replaces=replaces)):
                self._stored[identity] = record.board
            else:
                self._stored.pop(identity, None)
            del self._pending[0]
            if identity is self._old_file and self._in_old_file is not None:
                self._in_old_file = None
                with suppress(OSError):
                    self._old_file.unlink()

    def delete(self, board: Board) -> None:
        """May raise StorageError, and then nothing has changed."""
        self.write()
        self._database.write(partial(boards.delete, board=board))

    def _take_old_file(self) -> None:
        """Version 1.0 kept one board in a file, which goes once the database has that board."""
        if self._old_file_read:
            return
        self._old_file_read, path = True, self._old_file
        with suppress(OSError):
            with path.open("rb") as file:
                data = file.read(LARGEST_OLD_FILE)
            try:
                board = from_old_file(data)
            except ValueError:
                self._notices.post(Notice(Topic.BOARD_SET_ASIDE, set_aside(path)))
                return
            self._in_old_file = board
            self.note(path, board, round(path.stat().st_mtime * 1000))
            with suppress(StorageError):
                self.write()
