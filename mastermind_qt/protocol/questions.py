"""What the solver can be asked.

A question names its own position, so an answer can never be taken for another position's. Only
`Rival`, which is asked after the game, holds a secret.
"""

from dataclasses import dataclass, field
from typing import Generic, Protocol, Self, TypeVar

from mastermind_qt.engine.assistance import Assistance, Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.riddle import Riddle
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.answers import (
    Candidate,
    Comparison,
    Grading,
    Strategy,
    Suggestion,
    Tally,
    Verdict,
)
from mastermind_qt.protocol.building import Build
from mastermind_qt.protocol.deductions import Deduction, Fact, Hint, Solution
from mastermind_qt.protocol.problems import Problem, Topic

A = TypeVar("A")


@dataclass(frozen=True)
class Question(Generic[A]):
    rules: Rules
    clues: tuple[Clue, ...]
    uncovered: Pegs = ()
    # A person's word may be any: when no secret fits, the solver turns to all the words it knows.
    any_word: bool = field(default=False, kw_only=True)


class Ask(Protocol):
    """Gives the solver's answer, or None until it has come."""

    def __call__(self, question: Question[A], /) -> A | None: ...


class Count(Question[Tally]):
    pass


class ListCodes(Question[bytes]):
    """The codes that fit, one byte to a peg. Where they are too many, some from all over."""


@dataclass(frozen=True)
class FindHint(Question[Hint]):
    """The most useful thing that a notebook with these marks does not show yet."""

    marks: tuple[Fact, ...] = ()


class FillNotebook(Question[tuple[Fact, ...]]):
    """The fewest marks that show every cell and count on which the codes that fit agree."""


class Solve(Question[Solution]):
    pass


@dataclass(frozen=True)
class BuildGuess(Question[Build | None]):
    """How can a person make a good guess that fits? None if no code fits."""

    held: Pegs = ()


@dataclass(frozen=True)
class Suggest(Question[Suggestion | None]):
    """Which guess would the strategy play? None if no code fits."""

    strategy: Strategy = Strategy.PERFECT
    seed: int = 0


@dataclass(frozen=True)
class Judge(Question[Verdict | None]):
    """How good was the last guess? None if no code fits, as when a word has left the list."""

    perhaps_uncovered: Pegs = ()  # the guess gets the benefit of the doubt
    advised: bool = False
    built: bool = False  # whether that advice may have come from Build a guess

    @classmethod
    def of(cls, rules: Rules, clues: tuple[Clue, ...], assistance: Assistance) -> Self:
        row = len(clues) - 1
        known, undated = assistance.known_at(row), assistance.undated
        if clues[row].won:  # nothing is uncovered after a win
            known, undated = tuple(sorted(known + undated)), ()
        advised = row in assistance.advised_rows
        return cls(rules, clues, known, undated, advised, advised and assistance.built)


@dataclass(frozen=True)
class Assess(Question[Verdict | None]):
    """How good is a guess that has no reply yet? What the verdict says of luck means nothing."""

    guess: Code = ()


@dataclass(frozen=True)
class GradeGame(Question[Grading | None]):
    assistance: Assistance = field(default=Assistance(), kw_only=True)


@dataclass(frozen=True)
class Derive(Question[tuple[Deduction, ...]]):
    """The steps to some facts, or none if the steps do not reach them all."""

    facts: tuple[Fact, ...] = ()


@dataclass(frozen=True)
class Dodge(Question[Feedback]):
    """One of the worst replies to a guess. The same seed always chooses the same one."""

    guess: Code = ()
    seed: int = 0


class GuessesAtWorst(Question[int | None]):
    """How many guesses does the best play need against the Dodger? None on a large board."""


class FindConflict(Question[tuple[int, ...]]):
    """A smallest set of rows that no code fits."""


@dataclass(frozen=True)
class Rival(Question[tuple[Clue, ...] | None]):
    secret: Code = ()
    strategy: Strategy = Strategy.PERFECT


@dataclass(frozen=True)
class MakeProblem(Question[Problem]):
    """A position for an exercise of the course. It is asked of Classic, with no rows."""

    topic: Topic = Topic.NO_PEGS
    seed: int = 0


@dataclass(frozen=True)
class MakeRiddle(Question[Riddle]):
    """A puzzle for any board of pegs. It is asked with no rows."""

    seed: int = 0


@dataclass(frozen=True)
class Compare(Question[Comparison]):
    """The most promising guesses come first. `skip` of them have been given already."""

    skip: int = 0


@dataclass(frozen=True)
class SplitBy(Question[dict[Feedback, int]]):
    guess: Code = ()


@dataclass(frozen=True)
class Weigh(Question[Candidate | None]):
    """How good is one guess, by the same measure as `Compare`? None if no code fits."""

    guess: Code = ()


@dataclass(frozen=True)
class NextGuess(Question[Candidate | None]):
    """A node of a strategy's tree. None if no code fits."""

    strategy: Strategy = Strategy.KNUTH


@dataclass(frozen=True)
class PlayOut(Question[dict[int, int]]):
    """How many of the codes are cracked in each row. Empty if there are too many to play."""

    strategy: Strategy = Strategy.KNUTH
