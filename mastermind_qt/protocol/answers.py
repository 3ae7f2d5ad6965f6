"""What the solver answers."""

from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback


class Strategy(StrEnum):
    PERFECT = "perfect"
    KNUTH = "knuth"
    CASUAL = "casual"


class Tally(NamedTuple):
    left: int
    total: int
    chances: tuple[tuple[float, ...], ...]  # by slot and then symbol; empty if no code is left


class Claim(Enum):
    IS_AT = auto()
    IS_ABSENT = auto()
    IS_PRESENT = auto()
    IS_NOT_AT = auto()
    IS_LIKELY_AT = auto()
    NOTHING = auto()


class Fact(NamedTuple):
    claim: Claim
    symbol: int = 0
    slot: int = 0


class Suggestion(NamedTuple):
    """`winnable` is set when the rows left cannot crack every code; `average` for perfect play."""

    guess: Code
    strategy: Strategy
    exact: bool
    split: dict[Feedback, int]
    average: float | None = None
    winnable: int | None = None

    @property
    def left(self) -> int:
        return sum(self.split.values())

    @property
    def can_win(self) -> bool:
        return Feedback(len(self.guess), 0) in self.split


class Grade(Enum):
    """Each with the loss that it stays under, in hundredths."""

    BEST = 0
    GOOD = 15
    INACCURACY = 40
    MISTAKE = 80
    BLUNDER = float("inf")

    @classmethod
    def of(cls, loss: Fraction | float) -> "Grade":
        return cls.BEST if not loss else next(grade for grade in cls if 100 * loss < grade.value)


class Fortune(Enum):
    """How a reply went."""

    HIT = auto()
    PLAIN = auto()
    LUCKY = auto()
    UNLUCKY = auto()
    MISSED = auto()  # it had a fair chance to win, and that was its only bad luck


class Verdict(NamedTuple):
    """In guesses. `par + cost + luck` is 1 more than the next par, so luck below 0 is good."""

    par: Fraction
    cost: Fraction
    luck: Fraction
    best: Code
    before: int
    after: int
    exact: bool
    best_try: bool
    grade: Grade
    fortune: Fortune
    # If it gave away a chance: the codes that it can crack in the rows left, and the best guess.
    wins: tuple[int, int] | None
    never_secret: bool  # a word that fits the replies, but is not on the list of secrets
