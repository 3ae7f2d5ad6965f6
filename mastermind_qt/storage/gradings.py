"""The cache of the coach's grading, which can always be worked out again."""

import sqlite3
from collections.abc import Collection, Mapping
from contextlib import suppress

from mastermind_qt.engine.misfit import Breach
from mastermind_qt.protocol.answers import Cause, GradedGuess, Grading

HIGHEST_COST = 99


def read(connection: sqlite3.Connection, games: Collection[str]) -> dict[str, Grading]:
    """A grading that cannot be read is left out."""
    wanted, gradings = set(games), {}
    for game_id, text in connection.execute("SELECT id, slips FROM costs"):
        if game_id in wanted and isinstance(text, str):
            with suppress(KeyError, ValueError):
                gradings[game_id] = Grading(tuple(map(_read_guess, text.split(" "))))
    return gradings


def keep(connection: sqlite3.Connection, gradings: Mapping[str, Grading]) -> None:
    rows = (
        (game_id, each.cost / len(each.guesses), " ".join(map(_write_guess, each.guesses)))
        for game_id, each in gradings.items()
    )
    connection.executemany("REPLACE INTO costs VALUES (?, ?, ?)", rows)


def _write_guess(guess: GradedGuess) -> str:
    breach = guess.breach.name if guess.breach else ""
    return f"{guess.cost}:{guess.cause.name}:{breach}:{guess.better_can_win:d}"


def _read_guess(text: str) -> GradedGuess:
    cost, cause, breach, better_can_win = text.split(":")
    if not 0 <= float(cost) <= HIGHEST_COST:
        raise ValueError(text)
    return GradedGuess(
        float(cost), Cause[cause], Breach[breach] if breach else None, better_can_win == "1"
    )
