"""The schema. Migration n takes a database to version n. A released one never changes."""

import sqlite3

from mastermind_qt.storage.errors import StorageError, StorageErrorKind

APPLICATION_ID = int.from_bytes(b"MMqt")
MIGRATIONS: list[tuple[str, ...]] = [
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """
        CREATE TABLE games (
            id TEXT NOT NULL PRIMARY KEY,
            mode TEXT NOT NULL,
            rules TEXT NOT NULL,
            secret TEXT,
            guesses TEXT NOT NULL,
            replies TEXT,
            gave_up INTEGER NOT NULL,
            draft TEXT NOT NULL,
            held TEXT NOT NULL,
            notes TEXT NOT NULL,
            help TEXT NOT NULL,
            practice INTEGER NOT NULL,
            started INTEGER NOT NULL,
            updated INTEGER NOT NULL,
            played INTEGER NOT NULL,
            details TEXT NOT NULL
        )
        """,
        "CREATE TABLE on_board (one INTEGER PRIMARY KEY CHECK (one = 1), id TEXT)",
    ),
    # A cache of the coach's grading, which can always be worked out again.
    ("CREATE TABLE costs (id TEXT NOT NULL PRIMARY KEY, average REAL NOT NULL)",),
    # Games that are not in the history, but whose code the player may know.
    ("CREATE TABLE spoiled (id TEXT NOT NULL PRIMARY KEY)",),
    # How far a deleted game had got, so that an older copy of it can be told from a whole one.
    # The books also changed what a guess costs on the large boards.
    ("ALTER TABLE spoiled ADD COLUMN seen INTEGER", "DELETE FROM costs"),
    # Lessons, drills and puzzles; and the causes of each graded game's poor guesses.
    (
        "CREATE TABLE learning (id TEXT NOT NULL PRIMARY KEY, level INTEGER NOT NULL, reached "
        "INTEGER NOT NULL)",
        "ALTER TABLE costs ADD COLUMN slips TEXT",
    ),
    # The boards of Analyse, and the one that it showed last. Grades now allow for uncovered pegs.
    (
        "CREATE TABLE boards (board TEXT NOT NULL PRIMARY KEY, started INTEGER NOT NULL, updated "
        "INTEGER NOT NULL)",
        "CREATE TABLE last_board (one INTEGER PRIMARY KEY CHECK (one = 1), board TEXT)",
        "DELETE FROM costs",
    ),
]


class ForeignDatabaseError(sqlite3.DatabaseError):
    """A sound SQLite file that holds something other than our games."""


def _version(connection: sqlite3.Connection) -> int:
    version, application, tables = connection.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise StorageError(StorageErrorKind.NEWER_DATABASE, version)
    if (version or tables) and (version < 1 or application != APPLICATION_ID):
        raise ForeignDatabaseError
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Another copy may have done it while this one waited for the lock.
        for statements in MIGRATIONS[_version(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
