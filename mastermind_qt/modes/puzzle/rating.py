"""Elo's rule, for a player against puzzles. No people have calibrated it."""

import math
from enum import StrEnum
from typing import NamedTuple

SPREAD = 400  # the lead that makes the odds ten to one
ONE_STEP, PER_DOUBLING = 500, 200  # a puzzle of effort 1, and what twice the effort adds
ODDS_WANTED = 3  # successes for each miss
FIRST_STEP, LEAST_STEP = 200, 20
TURNS_TO_HALVE = 2  # the first step


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


FIRST_RATINGS = {Difficulty.EASY: 1000, Difficulty.MEDIUM: 1200, Difficulty.HARD: 1400}


def rating_of(effort: int) -> int:
    """Returns the rating of a puzzle that takes this much effort."""
    return int(round(ONE_STEP + PER_DOUBLING * math.log2(effort), -1))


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
        step = max(LEAST_STEP, FIRST_STEP / (1 + turns / TURNS_TO_HALVE))
        surprise = success - chance(self.value, rating_of(effort))
        return Rating(self.value + step * surprise, turns, success)
