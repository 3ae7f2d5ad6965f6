"""What a player asks for. A drop, a click and a key all become the same value.

Slots, rows and symbols count from 0. A slot of None means the one that the player has chosen.
"""

from dataclasses import dataclass
from enum import Enum, auto

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.modes.coaching import Strategy


class Aid(Enum):
    """What the coach can show during a game."""

    FACT = auto()
    GUESS = auto()
    GRID = auto()
    LIST = auto()


class Intent:
    """Anything that can be asked of a mode."""


class Edit(Intent):
    """An intent that changes only the draft row."""


class Coached(Intent):
    """An intent that makes the game an assisted one."""


class Review(Intent):
    """Never sent: a mode lists it as open when its game can be reviewed."""


class Share(Intent):
    """Never sent: a mode lists it as open when its code can be passed on."""


@dataclass(frozen=True)
class Place(Edit):
    symbol: int
    slot: int | None = None


@dataclass(frozen=True)
class Choose(Edit):
    slot: int


@dataclass(frozen=True)
class Step(Edit):
    """Choose the slot `offset` places to the right."""

    offset: int


@dataclass(frozen=True)
class Swap(Edit):
    first: int
    second: int


@dataclass(frozen=True)
class Clear(Edit):
    slot: int | None = None


@dataclass(frozen=True)
class RemoveLast(Edit):
    pass


@dataclass(frozen=True)
class ClearRow(Edit):
    pass


@dataclass(frozen=True)
class ToggleHold(Edit):
    slot: int | None = None


@dataclass(frozen=True)
class Fill(Edit):
    """A whole code, from the coach. It never displaces a held peg."""

    code: Code


@dataclass(frozen=True)
class CopyRow(Intent):
    row: int = -1


@dataclass(frozen=True)
class Undo(Intent):
    pass


@dataclass(frozen=True)
class Redo(Intent):
    pass


@dataclass(frozen=True)
class CycleNote(Intent):
    """A symbol of None means that of the peg in hand (see `Draft.in_hand`)."""

    symbol: int | None = None


@dataclass(frozen=True)
class Submit(Intent):
    pass


@dataclass(frozen=True)
class GiveUp(Intent):
    pass


@dataclass(frozen=True)
class Explain(Intent):
    """Show how a row's reply came about, or stop showing it. None means the next row."""

    row: int | None = None


@dataclass(frozen=True)
class Hint(Coached):
    """A fact, and if asked again a guess."""


@dataclass(frozen=True)
class Consult(Coached):
    """Show the grid or the list, or stop showing it."""

    aid: Aid


@dataclass(frozen=True)
class Uncover(Coached):
    pass


@dataclass(frozen=True)
class Vet(Coached):
    """Say if the draft cannot be the code."""


@dataclass(frozen=True)
class Propose(Intent):
    """The computer's own guess."""

    guess: Code


@dataclass(frozen=True)
class ChooseOpponent(Intent):
    strategy: Strategy


@dataclass(frozen=True)
class EnterCode(Intent):
    pass


@dataclass(frozen=True)
class KeepCodeInHead(Intent):
    pass


@dataclass(frozen=True)
class SetReply(Intent):
    reply: Feedback


@dataclass(frozen=True)
class TypeReply(Intent):
    """The first number typed is of exact pegs, and the second of misplaced ones."""

    number: int


@dataclass(frozen=True)
class Amend(Intent):
    """Take back the reply to a row, to give it again."""

    row: int = -1


@dataclass(frozen=True)
class ShowRound(Intent):
    """None means the next one."""

    number: int | None = None


@dataclass(frozen=True)
class Answer(Intent):
    """The solver's answer to a snapshot's `request`."""

    answer: object
