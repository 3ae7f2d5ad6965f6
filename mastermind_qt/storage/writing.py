"""The only code that changes the table of games. Nothing here but `delete` removes a guess."""

import sqlite3
from enum import Enum, auto

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.share import Shared, tag_of
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play.saved import Saved, game_moves
from mastermind_qt.storage.checks import is_sound, summarise
from mastermind_qt.storage.rows import Row, to_record

SELECT = f"SELECT {', '.join(Row._fields)} FROM games"
STORE = f"REPLACE INTO games ({', '.join(Row._fields)}) VALUES ({','.join('?' * len(Row._fields))})"


class Merged(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    LEARNT = auto()  # an achievement, and no game


def fetch(connection: sqlite3.Connection, game_id: str) -> Row | None:
    found = connection.execute(f"{SELECT} WHERE id = ?", (game_id,)).fetchone()
    return None if found is None else Row._make(found)


def merge(connection: sqlite3.Connection, row: Row, *, live: bool) -> tuple[str, Merged]:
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


def discard(connection: sqlite3.Connection, game_id: str) -> None:
    """Removes a game only if no move was made in it, here or anywhere else."""
    row = fetch(connection, game_id)
    if row is not None and is_sound(row) and not _seen(row):
        connection.execute("DELETE FROM games WHERE id = ?", (game_id,))


def delete(connection: sqlite3.Connection, game_id: str) -> None:
    """The player's Delete. What they saw of the game is remembered under both its names."""
    row = fetch(connection, game_id)
    if row is not None and is_sound(row) and (seen := _seen(row)):
        spoil(connection, game_id, seen)
        if (game := _saved(row).game).secret is not None:
            spoil(connection, Shared(game.rules, game.secret, tag_of(game_id)).game_id, seen)
    for table in ("games", "costs"):
        connection.execute(f"DELETE FROM {table} WHERE id = ?", (game_id,))


def spoil(connection: sqlite3.Connection, game_id: str, seen: int | None = None) -> None:
    """None means that the code itself is known."""
    connection.execute(
        "INSERT INTO spoiled VALUES (?, ?)"
        " ON CONFLICT (id) DO UPDATE SET seen = max(seen, excluded.seen)",
        (game_id, seen),
    )


def _saved(row: Row) -> Saved:
    return to_record(row, summarise(row).rules).saved


def _moves(saved: Saved) -> tuple[object, ...]:
    """The details of a game that cannot be opened may hold guesses, so they count as a move."""
    mode = restore(saved)
    return (saved.details, *game_moves(saved.game)) if mode is None else mode.moves


def _lineage(row: Row) -> tuple[object, ...]:
    """That of an earlier copy of a game is the beginning of a later copy's."""
    saved = _saved(row)
    return saved.mode, saved.game.rules, *_moves(saved)


def _seen(row: Row) -> int:
    """How much has happened in a game since its code was hidden."""
    saved = _saved(row)
    return len(_moves(saved)) + len(saved.help) - (_moves(saved)[:1] == (saved.game.secret,))


def _is_rewound(connection: sqlite3.Connection, row: Row) -> bool:
    """Whether this unfinished game was played further before it was deleted."""
    found = connection.execute("SELECT seen FROM spoiled WHERE id = ?", (row.id,)).fetchone()
    if found is None or summarise(row).outcome is not Outcome.UNFINISHED:
        return False
    return not isinstance(found[0], int) or _seen(row) < found[0]
