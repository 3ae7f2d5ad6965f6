"""What the solver can be asked, and what it answers: plain values that cross between processes.

A question names its own position, so an answer can never be taken for another position's. Only
`Rival`, which is asked after the game, holds a secret.
"""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback

if TYPE_CHECKING:
    from fractions import Fraction

A = TypeVar("A")


class Strategy(StrEnum):
    PERFECT = "perfect"
    KNUTH = "knuth"
    CASUAL = "casual"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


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
    def of(cls, loss: "Fraction | float") -> "Grade":
        return cls.BEST if not loss else next(grade for grade in cls if 100 * loss < grade.value)


class Fortune(Enum):
    """How a reply went."""

    PLAIN = auto()
    LUCKY = auto()
    UNLUCKY = auto()
    MISSED = auto()  # it had a fair chance to win, and that was its only bad luck


class Verdict(NamedTuple):
    """In guesses. `par + cost + luck` is 1 more than the next par, so luck below 0 is good."""

    par: "Fraction"
    cost: "Fraction"
    luck: "Fraction"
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


@dataclass(frozen=True)
class Question(Generic[A]):
    rules: Rules
    clues: tuple[Clue, ...]
    uncovered: tuple[tuple[int, int], ...] = ()  # slots and their symbols
    # A person's word may be any: when no secret fits, the solver turns to all the words it knows.
    any_word: bool = field(default=False, kw_only=True)


class Count(Question[Tally]):
    pass


class ListCodes(Question[bytes]):
    """The codes that fit, one byte to a peg."""


class FindFact(Question[Fact]):
    pass


@dataclass(frozen=True)
class Suggest(Question[Suggestion | None]):
    """None if no code fits."""

    strategy: Strategy = Strategy.PERFECT
    seed: int = 0


class Judge(Question[Verdict | None]):
    """Of the last clue's guess. None if no code fits, as when a word has left the list."""


class AverageCost(Question[float | None]):
    pass


class FindConflict(Question[tuple[int, ...]]):
    """A smallest set of rows that no code fits."""


@dataclass(frozen=True)
class Rival(Question[tuple[Clue, ...] | None]):
    secret: Code = ()
    strategy: Strategy = Strategy.PERFECT


@dataclass(frozen=True)
class MakePuzzle(Question[Game]):
    difficulty: Difficulty = Difficulty.MEDIUM
    seed: int = 0
