"""A player's level: the guesses that they take in Classic, with luck taken out.

A game's guesses are the best average, plus their costs, plus luck. Luck averages nothing, so the
rest has the same mean as the guesses themselves, and far less spread.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance
from typing import NamedTuple

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.answers import Grading

RULES = Rules()
PERFECT = 5625 / 1296
NOT_WON = RULES.rows + 1  # the least that such a game counts as
FEWEST_GAMES, RECENT_GAMES = 3, 20
FIRST_GAMES = 10  # that a change is measured from
LEAST_CHANGE = 0.1
# In standard errors. The usual 2 would be passed by chance, as a player looks after every game.
CLEAR = 3


class GradedGame(NamedTuple):
    grading: Grading
    won: bool
    ended: int  # milliseconds since 1970

    @property
    def figure(self) -> float:
        computed = PERFECT + self.grading.cost
        return computed if self.won else max(computed, NOT_WON)


def level_after(games: Sequence[GradedGame]) -> float | None:
    """Games are always given with the oldest first."""
    recent = games[-RECENT_GAMES:]
    return fmean(game.figure for game in recent) if len(recent) >= FEWEST_GAMES else None


def levels_over_time(games: Sequence[GradedGame], *, from_the_first: bool) -> list[float]:
    """The level after each game. Unless these begin with the player's first, the earliest of
    them only serve the levels after them."""
    figures = [game.figure for game in games]
    ends = range(FEWEST_GAMES if from_the_first else RECENT_GAMES, len(games) + 1)
    return [fmean(figures[max(0, end - RECENT_GAMES) : end]) for end in ends]


def gain_in(games: Sequence[GradedGame]) -> float | None:
    """How far the level has fallen since the first games, or None if that could be chance.

    The games between the first and the recent ones may be left out.
    """
    if len(games) < FIRST_GAMES:
        return None
    figures, count = [game.figure for game in games], min(FIRST_GAMES, len(games) // 2)
    first, later = figures[:count], figures[count:][-RECENT_GAMES:]
    gain, apart = fmean(first) - fmean(figures[-RECENT_GAMES:]), fmean(first) - fmean(later)
    clear = abs(apart) > CLEAR * _standard_error(first, later) and gain * apart > 0
    return gain if clear and abs(gain) >= LEAST_CHANGE else None


def _standard_error(first: list[float], later: list[float]) -> float:
    """A few games may be alike by chance, so the first get at least the spread of the later."""
    spread = variance(later)
    return sqrt(max(variance(first), spread) / len(first) + spread / len(later))
