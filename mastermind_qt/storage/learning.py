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


def malformed_field(achievement: Achievement) -> str | None:
    name, level, reached = achievement
    sound = {
        "id": type(name) is str and 0 < len(name) <= LONGEST_ID and name.isprintable(),
        "level": type(level) is int and 0 <= level <= HIGHEST_LEVEL,
        "reached": type(reached) is int and 0 <= reached < MILLISECONDS,
    }
    return next((field for field, is_so in sound.items() if not is_so), None)


def keep(connection: sqlite3.Connection, achievements: Iterable[Achievement]) -> int:
    """Returns how many were news."""
    return connection.executemany(KEEP, achievements).rowcount


def read(connection: sqlite3.Connection) -> list[Achievement]:
    stored = map(Achievement._make, connection.execute("SELECT id, level, reached FROM learning"))
    return [each for each in stored if malformed_field(each) is None]
