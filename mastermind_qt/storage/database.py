"""The SQLite file, and what to do when it is damaged, locked or cannot be written.

Each piece of work opens a connection of its own. That costs a fraction of a millisecond, serves
any thread, and notices at once when another copy has replaced or upgraded the file.
"""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from operator import methodcaller
from pathlib import Path
from typing import Any, TypeVar

from mastermind_qt.storage.errors import StorageError, StorageErrorKind
from mastermind_qt.storage.files import set_aside, write_error
from mastermind_qt.storage.migrations import ForeignDatabaseError, migrate

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

LOCK_WAIT_SECONDS = 3
ERROR_KINDS = {
    sqlite3.SQLITE_READONLY: StorageErrorKind.READ_ONLY,
    sqlite3.SQLITE_PERM: StorageErrorKind.READ_ONLY,
    sqlite3.SQLITE_FULL: StorageErrorKind.DISK_FULL,
    sqlite3.SQLITE_BUSY: StorageErrorKind.BUSY,
}
# Our statements are fixed, so a plain error means that a table or column has gone.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
UNWRITABLE = (
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_CANTOPEN,
)
MOST_ROWS_SALVAGED = 1_000_000
# With less, a power cut can bring back the journal, which would undo the last write.
SYNCHRONOUS = "EXTRA"


def _result_code(error: sqlite3.Error) -> int:
    if isinstance(error, ForeignDatabaseError):
        return sqlite3.SQLITE_NOTADB
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _connect(path: Path | str, patience: float = 0) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(path, timeout=patience, isolation_level=None)
    # Garbled text then spoils one record, and not the query.
    connection.text_factory = methodcaller("decode", "utf-8", "replace")
    return closing(connection)


class Database:
    def __init__(self, path: Path, on_set_aside: Callable[[Path], None]) -> None:
        self.path = path
        self._on_set_aside = on_set_aside
        self._patience: float = LOCK_WAIT_SECONDS

    def read(self, work: Work[T]) -> T:
        return self._run("BEGIN", work)

    def select(self, query: str, *values: object) -> list[Any]:
        return self.read(lambda connection: connection.execute(query, values).fetchall())

    def write(self, work: Work[T]) -> T:
        """All of `work` is on the disk when this returns, or none of it."""
        return self._run("BEGIN IMMEDIATE", work)

    def _run(self, begin: str, work: Work[T]) -> T:
        try:
            try:
                return self._transact(begin, work)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                # SQLite quotes a garbled schema in its message, which Python then cannot decode.
                if isinstance(error, sqlite3.Error) and _result_code(error) not in DAMAGE:
                    raise
            self._start_afresh()
            return self._transact(begin, work)
        except sqlite3.Error as error:
            kind = ERROR_KINDS.get(_result_code(error), StorageErrorKind.UNREACHABLE)
            if kind is StorageErrorKind.BUSY:
                # A lock that outlasted one wait must not stall every move after it.
                self._patience = 0.05
            raise StorageError(kind, error) from error
        except OSError as error:
            raise write_error(error) from error

    def _transact(self, begin: str, work: Work[T]) -> T:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as opened:
            connection = opened.enter_context(_connect(self.path, self._patience))
            connection.execute(f"PRAGMA synchronous = {SYNCHRONOUS}")
            # Otherwise a large import keeps the window from reading until it is done.
            connection.execute("PRAGMA cache_spill = OFF")
            try:
                migrate(connection)
            except sqlite3.OperationalError as error:
                if begin != "BEGIN" or _result_code(error) not in UNWRITABLE:
                    raise
                # An older file that cannot be upgraded yet is read through a copy that can.
                copy = opened.enter_context(_connect(":memory:"))
                connection.backup(copy)
                migrate(connection := copy)
            with connection:
                connection.execute(begin)
                result = work(connection)
        if begin != "BEGIN":
            self._patience = LOCK_WAIT_SECONDS
        return result

    def _start_afresh(self) -> None:
        aside = set_aside(self.path, ("-journal", "-wal", "-shm"))
        self._on_set_aside(aside)
        self._transact("BEGIN IMMEDIATE", lambda fresh: _salvage(aside, fresh))


def _salvage(damaged: Path, fresh: sqlite3.Connection) -> None:
    """Copies what can still be read. Row by row, so a bad page costs only its own."""
    unreadable = (sqlite3.Error, UnicodeDecodeError)
    with suppress(*unreadable), _connect(damaged) as old:
        old.execute("PRAGMA query_only = ON")
        # This lets SQLite read a file that is shorter than its header says.
        old.execute("PRAGMA writable_schema = ON")
        old.execute("BEGIN")
        for table in ("games", "learning", "spoiled", "boards"):
            with suppress(*unreadable):
                last = _last_row(old, table, damaged)
                for rowid in range(1, min(last, MOST_ROWS_SALVAGED) + 1):
                    with suppress(*unreadable):
                        for row in old.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)):
                            marks = ",".join("?" * len(row))
                            fresh.execute(f"INSERT INTO {table} VALUES ({marks})", row)


def _last_row(old: sqlite3.Connection, table: str, damaged: Path) -> int:
    try:
        return int(old.execute(f"SELECT coalesce(max(rowid), 0) FROM {table}").fetchone()[0])
    except sqlite3.DatabaseError as error:
        if _result_code(error) != sqlite3.SQLITE_CORRUPT:
            raise
        return damaged.stat().st_size // 20
