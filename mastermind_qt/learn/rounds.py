"""Rounds of five exercises, and their stars, as they are read from the stored achievements."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_qt.play.achievement import Achievements

ROUND = 5  # exercises
HELPED, SOLVED, FIRST_TRY = range(3)  # the levels of an exercise: the last is right at once


def stars_for(levels: Sequence[int]) -> int:
    """Finishing earns one; it is two if half were right at once, and three if all were."""
    at_once = sum(level >= FIRST_TRY for level in levels) / len(levels)
    return 1 + (at_once >= 0.5) + (at_once == 1) if all(levels) else 0


class Round(NamedTuple):
    """Its exercises follow from its seed, so leaving one and coming back does not change it."""

    lesson: str
    seed: int
    levels: tuple[int | None, ...] = (None,) * ROUND  # None until one is answered or helped
    touched: int = 0  # when, in milliseconds

    def achievement(self, place: int) -> str:
        return f"round {self.lesson} {self.seed} {place + 1}"

    @property
    def stars(self) -> int:
        return stars_for([level or HELPED for level in self.levels])

    @property
    def to_do(self) -> list[int]:
        return [place for place, level in enumerate(self.levels) if not level]

    @property
    def at_once(self) -> int:
        return self.levels.count(FIRST_TRY)


def rounds_of(lesson: str, achieved: Achievements) -> dict[int, Round]:
    """Those that have been begun, by their seeds."""
    prefix, rounds = f"round {lesson} ", dict[int, Round]()
    for name, level, reached in achieved.values():
        found = name.startswith(prefix) and re.fullmatch(
            rf"(0|[1-9][0-9]{{0,11}}) ([1-{ROUND}])", name.removeprefix(prefix)
        )
        if found:
            seed, place = int(found[1]), int(found[2]) - 1
            _, _, levels, touched = rounds.get(seed, Round(lesson, seed))
            levels = (*levels[:place], min(level, FIRST_TRY), *levels[place + 1 :])
            rounds[seed] = Round(lesson, seed, levels, max(touched, reached))
    return rounds
