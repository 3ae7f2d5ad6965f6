"""The stored games."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.modes.saved import MAKING, MATCH, Record, Summary
from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.errors import ImpossibleRecordError
from mastermind_qt.storage.rows import Row, spell, to_record, to_row

SELECT = f"SELECT {', '.join(Row._fields)} FROM games"
STORE = f"REPLACE INTO games ({', '.join(Row._fields)}) VALUES ({','.join('?' * len(Row._fields))})"

# Modes in which play can rightly replace a secret or a row. Their later copy is the true one.
REVISABLE = {MAKING, MATCH}


class Merged(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()


class Listing(NamedTuple):
    games: list[Summary]
    impossible: int


def _fetch(connection: sqlite3.Connection, game_id: str) -> Row | None:
    found = connection.execute(f"{SELECT} WHERE id = ?", (game_id,)).fetchone()
    return None if found is None else Row._make(found)


def is_sound(row: Row) -> bool:
    try:
        summarise(row)
    except ImpossibleRecordError:
        return False
    return True


def _leads_to(earlier: Row, later: Row) -> bool:
    """Whether `later` is the same game as `earlier`, played as far or further."""
    if earlier.mode != later.mode or summarise(earlier).rules != summarise(later).rules:
        return False
    if earlier.mode in REVISABLE:
        return True
    if earlier.secret != later.secret:
        return False
    if earlier.gave_up:
        return bool(later.gave_up) and earlier.guesses == later.guesses
    return later.guesses.startswith(earlier.guesses)


def _merge(connection: sqlite3.Connection, row: Row, *, live: bool) -> tuple[str, Merged]:
    """Stores `row` without destroying any guess, and returns the id that it is kept under.

    A game that went two ways is kept twice. The second copy is practice, since the first may have
    told its code; its id follows from the first's, so that it is found again next time.
    """
    while (stored := _fetch(connection, row.id)) is not None:
        if stored == row:
            return row.id, Merged.KNOWN
        if is_sound(stored):
            onward, backward = _leads_to(stored, row), _leads_to(row, stored)
            if onward and (not backward or live or row.updated > stored.updated):
                used = " ".join(sorted({*row.help.split(), *stored.help.split()}))
                connection.execute(
                    STORE, row._replace(help=used, practice=row.practice | stored.practice)
                )
                return row.id, Merged.UPDATED
            if backward:
                return row.id, Merged.KNOWN
            row = row._replace(practice=1)
        row = row._replace(id=f"{(int(row.id, 16) + 1) % 16**32:032x}")
    connection.execute(STORE, row)
    return row.id, Merged.ADDED


class GameStore:
    """Every method may raise StorageError."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.path = database.path

    def save(self, records: Iterable[Record], on_board: str | None) -> dict[str, str]:
        """Also notes which game to resume. Returns the id that each game is kept under."""
        rows = [to_row(record) for record in records]

        def work(connection: sqlite3.Connection) -> dict[str, str]:
            ids = {row.id: _merge(connection, row, live=True)[0] for row in rows}
            resume = on_board and ids.get(on_board, on_board)
            if connection.execute("SELECT id FROM on_board").fetchone() != (resume,):
                connection.execute("REPLACE INTO on_board VALUES (1, ?)", (resume,))
            return ids

        return self._database.write(work)

    def merge(self, rows: list[Row]) -> Counter[Merged]:
        return self._database.write(
            lambda connection: Counter(_merge(connection, row, live=False)[1] for row in rows)
        )

    def delete(self, ids: list[str]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            for table in ("games", "costs"):
                connection.executemany(f"DELETE FROM {table} WHERE id = ?", zip(ids))

        self._database.write(work)

    def spoil(self, ids: list[str]) -> None:
        note = "REPLACE INTO spoiled VALUES (?)"
        self._database.write(lambda connection: connection.executemany(note, zip(ids)).rowcount)

    def is_spoiled(self, game_id: str) -> bool:
        query = "SELECT 1 FROM spoiled WHERE id = ?", (game_id,)
        return bool(self._database.read(lambda connection: connection.execute(*query).fetchone()))

    def costs(self, ids: list[str]) -> dict[str, float]:
        sound = "typeof(average) = 'real' AND average BETWEEN 0 AND 99"
        query = (
            f"SELECT id, average FROM costs WHERE {sound} AND id IN ({','.join('?' * len(ids))})"
        )
        return self._database.read(lambda connection: dict(connection.execute(query, ids)))

    def keep_costs(self, costs: dict[str, float]) -> None:
        keep = "REPLACE INTO costs VALUES (?, ?)"
        self._database.write(
            lambda connection: connection.executemany(keep, costs.items()).rowcount
        )

    def load(self, game_id: str) -> Record | None:
        """May raise ImpossibleRecordError."""
        row = self._database.read(lambda connection: _fetch(connection, game_id))
        return None if row is None else to_record(row, summarise(row).rules)

    def on_board(self) -> str | None:
        found = self._database.read(
            lambda connection: connection.execute("SELECT id FROM on_board").fetchone()
        )
        return None if found is None else found[0]

    def rows(self) -> list[Row]:
        return self._database.read(
            lambda connection: list(map(Row._make, connection.execute(SELECT)))
        )

    def with_secret(self, rules: Rules, secret: Code) -> list[str]:
        query = f"{SELECT} WHERE secret = ?", (spell(secret, rules),)
        rows = self._database.read(
            lambda connection: list(map(Row._make, connection.execute(*query)))
        )
        return [row.id for row in filter(is_sound, rows) if summarise(row).rules == rules]

    def listing(self, *, only_dailies: bool = False) -> Listing:
        query = f"""{SELECT} WHERE instr(details, '"day"')""" if only_dailies else SELECT

        def work(connection: sqlite3.Connection) -> Listing:
            games, total = [], 0
            for values in connection.execute(query):
                total += 1
                try:
                    games.append(summarise(values))
                except ImpossibleRecordError:
                    continue
            return Listing(games, total - len(games))

        def quickly(connection: sqlite3.Connection) -> Listing:
            """Strict decoding is much faster, and fails only if some text is garbled."""
            lenient, connection.text_factory = connection.text_factory, str
            with suppress(sqlite3.OperationalError):
                return work(connection)
            connection.text_factory = lenient
            return work(connection)

        return self._database.read(quickly)
