"""The numbered puzzles. packaging/make_ladder.py wrote them, and they never change."""

from functools import cache
from typing import NamedTuple

from mastermind_qt.assets import resource
from mastermind_qt.learn.exercises import FindTheCode
from mastermind_qt.learn.notation import read_position
from mastermind_qt.play.achievement import Achievements, level_of

WITHOUT_HINTS = 2  # the level of such a solution; 1 is with hints


class Rung(NamedTuple):
    number: int
    grade: int  # from 0, by the hardest technique that it needs
    exercise: FindTheCode

    @property
    def achievement(self) -> str:
        return f"puzzle {self.number}"

    def level(self, achieved: Achievements) -> int:
        return min(level_of(self.achievement, achieved), WITHOUT_HINTS)


@cache
def ladder() -> tuple[Rung, ...]:
    rungs = []
    for number, line in enumerate(resource("ladder.txt").read_text("ascii").splitlines(), start=1):
        grade, position = line.split(maxsplit=1)
        rules, clues = read_position(position)
        rungs.append(Rung(number, int(grade), FindTheCode(clues, rules=rules)))
    return tuple(rungs)


def next_rung(achieved: Achievements, after: int = 0) -> Rung | None:
    """The first that is not solved, looking on from number `after` and then from the start."""
    rungs = ladder()
    return next((each for each in rungs[after:] + rungs[:after] if not each.level(achieved)), None)
