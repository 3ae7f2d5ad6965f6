"""The only code that changes the table of games. Nothing here but `delete` removes a guess."""

import sqlite3
from collections.abc import Iterable
from enum import Enum, auto

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.share import Shared, tag_of
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play.saved import Saved, game_moves
from mastermind_qt.storage.checks import ID, is_sound, summarise
from mastermind_qt.storage.contents import Spoiled
from mastermind_qt.storage.rows import GameRow, to_record

MOST_SEEN = 1_000_000
COLUMNS = ", ".join(GameRow._fields)
SELECT = f"SELECT {COLUMNS} FROM games"
STORE = f"REPLACE INTO games ({COLUMNS}) VALUES ({','.join('?' * len(GameRow._fields))})"


class Merged(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    LEARNT = auto()  # an achievement, and no game
    BOARD = auto()  # of Analyse


def fetch(connection: sqlite3.Connection, game_id: str) -> GameRow | None:
    found = connection.execute(f"{SELECT} WHERE id = ?", (game_id,)).fetchone()
    return None if found is None else GameRow._make(found)


def merge(connection: sqlite3.Connection, row: GameRow, *, live: bool) -> tuple[str, Merged]:
    """Stores `row`, and returns the id that it is kept under.

    A game that went two ways is kept twice. The second copy is practice, since the first may have
    told its code; its id follows from the first's, so that it is found again next time.
    """
    while (stored := fetch(connection, row.id)) is not None:
        if stored == row:
            return row.id, Merged.KNOWN
        if is_sound(stored):
            ours, theirs = _lineage(row), _lineage(stored)
            onward, backward = ours[: len(theirs)] == theirs, theirs[: len(ours)] == ours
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
    connection.execute(STORE, row._replace(practice=1) if _is_rewound(connection, row) else row)
    return row.id, Merged.ADDED


def with_unsaved(stored: Iterable[GameRow], unsaved: Iterable[GameRow]) -> list[GameRow]:
    """An unsaved game stands in for its stored copy, unless that has moves which it lacks."""
    newer = {row.id: row for row in unsaved}

    def outdated(row: GameRow) -> bool:
        return row.id in newer and _lineage(newer[row.id])[: len(old := _lineage(row))] == old

    return [*(row for row in stored if not outdated(row)), *newer.values()]


def discard(connection: sqlite3.Connection, game_id: str) -> None:
    """Removes a game only if no move was made in it, here or anywhere else."""
    row = fetch(connection, game_id)
    if row is not None and is_sound(row) and not _seen(row):
        connection.execute("DELETE FROM games WHERE id = ?", (game_id,))


def delete(connection: sqlite3.Connection, game_id: str) -> None:
    """Deletes a game at the player's wish. What they saw of it is remembered."""
    if (row := fetch(connection, game_id)) is not None:
        spoil(connection, marks_of(row))
    for table in ("games", "costs"):
        connection.execute(f"DELETE FROM {table} WHERE id = ?", (game_id,))


def marks_of(row: GameRow) -> list[Spoiled]:
    """What is remembered of a game that is deleted, under both its names."""
    if not is_sound(row) or not (seen := _seen(row)):
        return []
    game, names = _saved(row).game, [row.id]
    if game.secret is not None:
        names.append(Shared(game.rules, game.secret, tag_of(row.id)).game_id)
    return [Spoiled(name, None if game.over else seen) for name in names]


def spoil(connection: sqlite3.Connection, marks: Iterable[Spoiled]) -> None:
    connection.executemany(
        "INSERT INTO spoiled VALUES (?, ?)"
        " ON CONFLICT (id) DO UPDATE SET seen = max(seen, excluded.seen)",
        marks,
    )


def merge_marks(connection: sqlite3.Connection, marks: Iterable[Spoiled]) -> None:
    """Stores a backup's marks. A game here that was played further there becomes practice."""
    for mark in marks:
        spoil(connection, [mark])
        row = fetch(connection, mark.id)
        if row is not None and is_sound(row) and _is_rewound(connection, row):
            connection.execute("UPDATE games SET practice = 1 WHERE id = ?", (row.id,))


def read_marks(connection: sqlite3.Connection) -> list[Spoiled]:
    """A mark whose count is damaged is taken to mean that the code is known."""
    return [
        Spoiled(game_id, seen if type(seen) is int and 0 <= seen <= MOST_SEEN else None)
        for game_id, seen in connection.execute("SELECT id, seen FROM spoiled ORDER BY id")
        if type(game_id) is str and ID.fullmatch(game_id)
    ]


def _saved(row: GameRow) -> Saved:
    return to_record(row, summarise(row).rules).saved


def _moves(saved: Saved) -> tuple[object, ...]:
    """The details of a game that cannot be opened may hold guesses, so they count as a move."""
    mode = restore(saved)
    return (saved.details, *game_moves(saved.game)) if mode is None else mode.moves


def _lineage(row: GameRow) -> tuple[object, ...]:
    """The lineage of an earlier copy of a game is the beginning of a later copy's."""
    saved = _saved(row)
    return saved.mode, saved.game.rules, *_moves(saved)


def _seen(row: GameRow) -> int:
    """How much has happened in a game since its code was hidden."""
    saved = _saved(row)
    return len(_moves(saved)) + len(saved.help) - (_moves(saved)[:1] == (saved.game.secret,))


def _is_rewound(connection: sqlite3.Connection, row: GameRow) -> bool:
    """Whether this unfinished game was played further before it was deleted."""
    found = connection.execute("SELECT seen FROM spoiled WHERE id = ?", (row.id,)).fetchone()
    if found is None or summarise(row).outcome is not Outcome.UNFINISHED:
        return False
    return not isinstance(found[0], int) or _seen(row) < found[0]
