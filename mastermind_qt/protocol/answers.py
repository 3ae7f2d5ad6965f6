"""What the solver answers."""

from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.misfit import Breach, Misfit
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.deductions import Deduction, Fact


class Strategy(StrEnum):
    """A way to choose guesses. The public API knows all but the casual one by these names."""

    PERFECT = "perfect"
    KNUTH = "knuth"
    CASUAL = "casual"
    EXPECTED_SIZE = "expected-size"
    ENTROPY = "entropy"
    MOST_PARTS = "most-parts"


PLAYERS = (Strategy.PERFECT, Strategy.KNUTH, Strategy.CASUAL)  # the others only draw trees


class Tally(NamedTuple):
    left: int
    total: int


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
    """A grade's value is the loss that it stays under, in hundredths."""

    BEST = 0
    GOOD = 15
    INACCURACY = 40
    MISTAKE = 80
    BLUNDER = float("inf")

    @classmethod
    def of(cls, loss: Fraction | float) -> "Grade":
        return cls.BEST if not loss else next(grade for grade in cls if 100 * loss < grade.value)

    @property
    def poor(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


class Fortune(Enum):
    """How a reply went."""

    HIT = auto()
    PLAIN = auto()
    LUCKY = auto()
    UNLUCKY = auto()
    MISSED = auto()  # it had a fair chance to win, and that was its only bad luck


class Cause(Enum):
    """Why a guess was as good or as poor as it was."""

    OPENING = auto()
    SPLIT_WELL = auto()
    PROBE = auto()  # it could not win, and split the codes well
    ONE_OF_FEW = auto()
    ONLY_CODE = auto()
    BEST_TRY = auto()
    LONG_SHOT = auto()  # and it won
    NEVER_SECRET = auto()
    ADVISED = auto()  # by Knuth's method or by Build a guess, which are not always the quickest
    # Those of a poor guess.
    MISFIT = auto()
    CODE_KNOWN = auto()
    UNEVEN = auto()
    PROBE_BETTER = auto()
    LOST_CHANCE = auto()
    NO_CHANCE = auto()  # another guess tells as much, and could also win
    ONE_COLOUR = auto()  # it tries one colour, where it could try several
    DROPPED = auto()  # a peg that was known to be in its place
    RULED_OUT = auto()  # and played again
    SLOW = auto()  # only a search shows it, so it is no slip


SLIPS = (
    Cause.MISFIT,
    Cause.UNEVEN,
    Cause.CODE_KNOWN,
    Cause.PROBE_BETTER,
    Cause.LOST_CHANCE,
    Cause.NO_CHANCE,
    Cause.ONE_COLOUR,
    Cause.DROPPED,
    Cause.RULED_OUT,
)


def average_left(split: dict[Feedback, int]) -> Fraction:
    """The codes that still fit after the reply, on average."""
    return Fraction(sum(size * size for size in split.values()), sum(split.values()))


def tells_less(split: dict[Feedback, int], other: dict[Feedback, int]) -> bool:
    """A split tells less if it leaves more codes on average, and no fewer at worst."""
    return average_left(split) > average_left(other) and max(split.values()) >= max(other.values())


class Tested(NamedTuple):
    """The symbols of a guess on which the codes that fit disagree."""

    whether: tuple[int, ...]  # some codes have them, and some do not
    where: tuple[int, ...]  # all have them, but only some in a slot in which the guess does


class Overlooked(NamedTuple):
    """A fact that a guess goes against, and the few steps from the rows to it."""

    fact: Fact
    steps: tuple[Deduction, ...]

    @property
    def rows(self) -> list[int]:
        return sorted({row for step in self.steps for row in step.rows})


class Verdict(NamedTuple):
    """The unit is guesses. `par + cost + luck` is the next par plus 1, so luck below 0 is good."""

    par: Fraction
    cost: Fraction
    luck: Fraction
    guess: Code
    better: Code  # the guess itself if none is better
    buildable: bool  # whether `better` is another guess, and the one that Build a guess leads to
    tested: Tested  # by `better` if the guess is poor, and else by the guess
    missed: Tested  # those of them that the guess itself does not test
    before: int
    after: int
    exact: bool
    grade: Grade
    fortune: Fortune
    cause: Cause
    # If it gave away a chance: the codes that it can crack in the rows left, and the best guess.
    wins: tuple[int, int] | None
    misfit: Misfit | None
    never_secret: bool  # a word that fits the replies, but is not on the list of secrets
    split: dict[Feedback, int]
    better_split: dict[Feedback, int]
    uncovered: Pegs  # those that it is judged with
    codes: tuple[Code, ...]  # those that fitted before it, if they are few enough to show
    alike: tuple[Code, ...] = ()  # codes that an uneven guess cannot tell apart, and `better` can
    colour: int | None = None  # the one that it tries
    overlooked: Overlooked | None = None

    @property
    def loss(self) -> float:
        """A guess loses its cost, or the share of its chances that it gave away if that is more."""
        wins, most = self.wins or (1, 1)
        return max(float(self.cost), 1 - wins / most)

    @property
    def poor(self) -> bool:
        return self.grade.poor

    @property
    def better_can_win(self) -> bool:
        return Feedback(len(self.better), 0) in self.better_split

    @property
    def blamed_misfit(self) -> Misfit | None:
        """A good test goes against a row too, so that is no fault where the better guess is one."""
        blamed = (Cause.MISFIT, Cause.CODE_KNOWN, Cause.LOST_CHANCE, Cause.NO_CHANCE)
        return self.misfit if self.cause in blamed and self.better_can_win else None


class GradedGuess(NamedTuple):
    """What is kept of a verdict."""

    cost: float
    cause: Cause
    breach: Breach | None  # how it went against the rows before it, if it did
    better_can_win: bool

    @classmethod
    def of(cls, verdict: Verdict) -> "GradedGuess":
        breach = verdict.misfit.breach if verdict.misfit else None
        return cls(float(verdict.cost), verdict.cause, breach, verdict.better_can_win)


class Grading(NamedTuple):
    """The verdicts of a whole game come to this."""

    guesses: tuple[GradedGuess, ...]

    @property
    def cost(self) -> float:
        return sum(guess.cost for guess in self.guesses)

    @property
    def slips(self) -> list[tuple[int, Cause]]:
        """The rows of its poor guesses, and their causes."""
        return [(row, each.cause) for row, each in enumerate(self.guesses) if each.cause in SLIPS]


class Candidate(NamedTuple):
    """A guess, with the guesses to go on average if it comes next. It is one of them."""

    guess: Code
    split: dict[Feedback, int]
    to_go: float | None = None
    exact: bool = True

    @property
    def worst(self) -> int:
        return max(self.split.values())

    @property
    def can_win(self) -> bool:
        return Feedback(len(self.guess), 0) in self.split


class Comparison(NamedTuple):
    """Some more of the guesses of a position, which has `in_all` to compare."""

    candidates: tuple[Candidate, ...]
    in_all: int
    shortlist: bool = False  # whether there were too many to compare them all
