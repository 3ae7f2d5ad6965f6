"""What sets a way of playing apart, as far as the interface needs to know."""

from datetime import date
from typing import NamedTuple

from mastermind_qt.protocol.questions import Difficulty

# Of a match.
ROUNDS = range(2, 11, 2)
LONGEST_NAME = 16


class Daily(NamedTuple):
    day: date
    number: int


class Riddle(NamedTuple):
    difficulty: Difficulty
    given: int  # rows


class Standing(NamedTuple):
    """Of a match. `round` counts from 0, and the first player makes the first code."""

    names: tuple[str, str]
    points: tuple[int, ...]  # the maker's, for each round that is over
    round: int
    rounds: int

    @property
    def maker(self) -> str:
        return self.names[self.round % 2]

    @property
    def breaker(self) -> str:
        return self.names[1 - self.round % 2]

    @property
    def scores(self) -> tuple[int, int]:
        return sum(self.points[::2]), sum(self.points[1::2])

    @property
    def finished(self) -> bool:
        return len(self.points) == self.rounds


class Challenge(NamedTuple):
    """A secret that the player sets for a friend."""
