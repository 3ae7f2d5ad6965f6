"""Elo's rule, for a player against puzzles. No people have calibrated it."""

import math
from enum import StrEnum
from typing import NamedTuple

SPREAD = 400  # the lead that makes the odds ten to one
PER_DOUBLING = 400  # of a puzzle's effort
ODDS_WANTED = 3  # successes for each miss
FIRST_STEP, LEAST_STEP = 320, 32


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


FIRST_RATINGS = {Difficulty.EASY: 900, Difficulty.MEDIUM: 1200, Difficulty.HARD: 1600}


def rating_of(effort: int) -> int:
    """Returns the rating of a puzzle that takes this much effort."""
    return int(round(PER_DOUBLING * math.log2(effort), -1))


def chance(player: float, puzzle: float) -> float:
    return 1 / (1 + math.pow(10, (puzzle - player) / SPREAD))


class Rating(NamedTuple):
    """Its steps stay long while the results are all alike, as it is then far from the truth, and
    shorten each time that they turn from success to miss, or back."""

    value: float
    turns: int = 0
    last: bool | None = None

    @property
    def aim(self) -> float:
        """The rating of the puzzles that this player should solve three times in four."""
        return self.value - SPREAD * math.log10(ODDS_WANTED)

    def after(self, effort: int, success: bool) -> "Rating":
        turns = self.turns + (self.last is not None and success != self.last)
        step = max(LEAST_STEP, FIRST_STEP / (1 + turns))
        surprise = success - chance(self.value, rating_of(effort))
        return Rating(self.value + step * surprise, turns, success)
