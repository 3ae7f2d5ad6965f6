"""The table of analysis boards.

A board is filed under its own text, so none is there twice. A change removes only the very text
that it was made to, so two copies of the program that change one board both keep their work.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Self

from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.storage.board_format import from_text, to_text
from mastermind_qt.storage.contents import BoardRow
from mastermind_qt.storage.rows import MILLISECONDS

SELECT = "SELECT board, started, updated FROM boards"


class BoardRecord(NamedTuple):
    """The versions of one board share the time at which it was `started`."""

    board: Board
    started: int
    updated: int

    @classmethod
    def of(cls, row: BoardRow) -> Self:
        """Raises ValueError if the row is damaged."""
        if not all(type(time) is int and 0 <= time < MILLISECONDS for time in row[1:]):
            raise ValueError("not a time")
        return cls(from_text(row.text), row.started, row.updated)

    @property
    def row(self) -> BoardRow:
        return BoardRow(to_text(self.board), self.started, self.updated)


def read(connection: sqlite3.Connection) -> list[BoardRecord]:
    return _select(connection, SELECT)


def last_shown(connection: sqlite3.Connection) -> BoardRecord | None:
    """The board that Analyse last showed, which may be blank, or else the latest."""
    for (text,) in connection.execute("SELECT board FROM last_board").fetchall():
        for record in _select(connection, f"{SELECT} WHERE board = ?", text):
            return record
        with suppress(ValueError):
            if (board := from_text(text)).blank:
                return BoardRecord(board, 0, 0)
    return max(read(connection), key=lambda record: record.updated, default=None)


def keep(connection: sqlite3.Connection, record: BoardRecord, replaces: Board | None) -> bool:
    """Stores the board on show, and returns whether its next change may replace it.

    It may not if the same board was there already: that one is earlier work in its own right.
    """
    row = record.row
    connection.execute("REPLACE INTO last_board VALUES (1, ?)", (row.text,))
    if replaces is not None:
        delete(connection, replaces)
    if record.board.blank:
        return False
    if _add(connection, row):
        return True
    connection.execute("UPDATE boards SET updated = ? WHERE board = ?", (row.updated, row.text))
    return False


def delete(connection: sqlite3.Connection, board: Board) -> None:
    connection.execute("DELETE FROM boards WHERE board = ?", (to_text(board),))


def merge(connection: sqlite3.Connection, rows: Iterable[BoardRow]) -> int:
    """Adds a backup's boards, and returns how many were news.

    Of two versions of a board, the earlier goes only if the later has all its rows.
    """
    news = 0
    versions: dict[int, list[BoardRecord]] = {}
    for record in read(connection):
        versions.setdefault(record.started, []).append(record)
    for record in map(BoardRecord.of, rows):
        ours = versions.get(record.started, [])
        if record.board.blank or any(_outdates(each, record) for each in ours):
            continue
        if _add(connection, record.row):
            news += 1
            for outdated in (each for each in ours if _outdates(record, each)):
                delete(connection, outdated.board)
    if news and (last := last_shown(connection)) is not None and last.board.blank:
        connection.execute("DELETE FROM last_board")
    return news


def _outdates(later: BoardRecord, earlier: BoardRecord) -> bool:
    new, old = later.board.sheet, earlier.board.sheet
    return (
        later.updated > earlier.updated
        and new.rules == old.rules
        and old.code in (None, new.code)
        and all(
            any(kept[: len(line)] == line for kept in (new.clues, *new.lines))
            for line in (old.clues, *old.lines)
        )
    )


def _add(connection: sqlite3.Connection, row: BoardRow) -> bool:
    return bool(connection.execute("INSERT OR IGNORE INTO boards VALUES (?, ?, ?)", row).rowcount)


def _select(connection: sqlite3.Connection, query: str, *values: str) -> list[BoardRecord]:
    """A damaged board stays in the table, and is left out."""
    records = []
    for row in map(BoardRow._make, connection.execute(query, values)):
        with suppress(ValueError):
            records.append(BoardRecord.of(row))
    return records
