"""The table of achievements. Nothing removes one, or lowers it."""

import sqlite3
from collections.abc import Iterable

from mastermind_qt.play.achievement import Achievement
from mastermind_qt.storage.rows import MILLISECONDS

LONGEST_ID, HIGHEST_LEVEL = 1000, 1000
KEEP = (
    "INSERT INTO learning VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
    " SET level = excluded.level, reached = excluded.reached"
    " WHERE (excluded.level, excluded.reached) > (level, reached)"
    " OR typeof(level) != 'integer' OR typeof(reached) != 'integer'"
)


def is_sound(achievement: Achievement) -> bool:
    name, level, reached = achievement
    return (
        tuple(map(type, achievement)) == (str, int, int)
        and 0 < len(name) <= LONGEST_ID
        and name.isprintable()
        and 0 <= level <= HIGHEST_LEVEL
        and 0 <= reached < MILLISECONDS
    )


def keep(connection: sqlite3.Connection, achievements: Iterable[Achievement]) -> int:
    """Returns how many were news."""
    return connection.executemany(KEEP, achievements).rowcount


def read(connection: sqlite3.Connection) -> list[Achievement]:
    stored = map(Achievement._make, connection.execute("SELECT id, level, reached FROM learning"))
    return list(filter(is_sound, stored))
