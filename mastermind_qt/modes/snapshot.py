"""All that the interface may know of a game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.engine.game import Clue, Outcome
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Pairing
from mastermind_qt.modes.draft import Draft
from mastermind_qt.modes.intents import Intent


class Note(StrEnum):
    """The player's own opinion of a symbol, in the order that it cycles."""

    UNMARKED = "unmarked"
    RULED_OUT = "ruled-out"
    CERTAIN = "certain"

    def next(self) -> "Note":
        notes = list(Note)
        return notes[(notes.index(self) + 1) % len(notes)]


class Explanation(NamedTuple):
    """How a guess was scored against a secret that is no longer hidden."""

    secret: Code
    guess: Code
    pairing: Pairing


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`code` and `explanation` are None until the game is over; `draft` is None from then on."""

    rules: Rules
    clues: tuple[Clue, ...]
    outcome: Outcome
    draft: Draft | None
    notes: tuple[Note, ...]
    open_intents: tuple[type[Intent], ...]
    practice: bool = False
    code: Code | None = None
    explained_row: int | None = None
    explanation: Explanation | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    def allows(self, intent: Intent) -> bool:
        return isinstance(intent, self.open_intents)
