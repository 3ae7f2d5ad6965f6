"""All that the interface may know of a game."""

from dataclasses import replace
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, Self

from mastermind_qt.engine.game import Clue, Outcome
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback, Pairing
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.intents import Aid, Intent
from mastermind_qt.play.occasions import Challenge, Daily, Riddle, Standing
from mastermind_qt.play.refusal import Misfit
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Question


class Note(StrEnum):
    """The player's own opinion of a symbol, in the order that it cycles."""

    UNMARKED = "unmarked"
    RULED_OUT = "ruled-out"
    CERTAIN = "certain"

    def next(self) -> "Note":
        notes = list(Note)
        return notes[(notes.index(self) + 1) % len(notes)]


class Task(Enum):
    """What the player is to do now."""

    GUESS = auto()
    SET_CODE = auto()
    WATCH = auto()
    REPLY = auto()
    AMEND = auto()
    FIX_REPLIES = auto()
    WAIT = auto()
    HAND_OVER = auto()
    NEXT_ROUND = auto()
    SEND = auto()


class Explanation(NamedTuple):
    """How a guess was scored against a secret that is no longer hidden."""

    secret: Code
    guess: Code
    pairing: Pairing


class Opponent(NamedTuple):
    """The computer, when it is the one that guesses."""

    strategy: Strategy
    seed: int
    wrong_replies: tuple[tuple[int, Feedback], ...]  # rows, and what they should have been


class Snapshot(NamedTuple):
    """`code` and `explanation` are None until the game is over; `draft` is None from then on."""

    rules: Rules
    clues: tuple[Clue, ...]
    outcome: Outcome
    draft: Draft | None
    notes: tuple[Note, ...]
    open_intents: tuple[type[Intent], ...]
    task: Task = Task.GUESS
    occasion: Daily | Riddle | Standing | Challenge | None = None
    rows_shown: int | None = None  # if fewer than the rules allow
    accounted_rows: int = 0  # those whose part in the solution is to be told
    request: Question[Any] | None = None  # what the mode needs from the solver to go on
    practice: bool = False
    code: Code | None = None
    explained_row: int | None = None
    explanation: Explanation | None = None
    # What the player has asked of the coach.
    assisted: bool = False
    aid: Aid | None = None
    uncovered: tuple[tuple[int, int], ...] = ()  # slots and their symbols
    misfit: Misfit | None = None
    # When the player gives the replies.
    opponent: Opponent | None = None
    reply: Feedback | None = None
    amended_row: int | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def active_row(self) -> int:
        return len(self.clues) if self.amended_row is None else self.amended_row

    @property
    def board_rules(self) -> Rules:
        return self.rules if self.rows_shown is None else replace(self.rules, rows=self.rows_shown)

    def without(self, *closed: type[Intent]) -> Self:
        still_open = tuple(kind for kind in self.open_intents if not issubclass(kind, closed))
        return self._replace(open_intents=still_open)

    def allows(self, intent: Intent | type[Intent]) -> bool:
        return issubclass(intent if isinstance(intent, type) else type(intent), self.open_intents)
