"""What a player asks for. A drop, a click and a key all become the same value.

Slots, rows and symbols count from 0. A slot of None means the one that the player has chosen.
Dataclasses here generate only the methods that are used, since each one slows the start.
"""

from dataclasses import dataclass
from enum import Enum, auto

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.answers import Strategy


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


@dataclass(eq=False, repr=False)
class Place(Edit):
    symbol: int
    slot: int | None = None


@dataclass(eq=False, repr=False)
class Choose(Edit):
    slot: int


@dataclass(eq=False, repr=False)
class Step(Edit):
    """Choose the slot `offset` places to the right."""

    offset: int


@dataclass(eq=False, repr=False)
class Swap(Edit):
    first: int
    second: int


@dataclass(eq=False, repr=False)
class Nudge(Edit):
    """Swap the peg in hand with what is `offset` places to its right, and keep it in hand."""

    offset: int


@dataclass(eq=False, repr=False)
class Clear(Edit):
    slot: int | None = None


class RemoveLast(Edit):
    pass


class ClearRow(Edit):
    pass


@dataclass(eq=False, repr=False)
class ToggleHold(Edit):
    slot: int | None = None


@dataclass(eq=False, repr=False)
class Fill(Edit):
    """A whole code, from the coach. It never displaces a held peg."""

    code: Code


@dataclass(eq=False, repr=False)
class CopyRow(Intent):
    row: int = -1


class Undo(Intent):
    pass


class Redo(Intent):
    pass


@dataclass(eq=False, repr=False)
class CycleNote(Intent):
    """A symbol of None means that of the peg in hand (see `Draft.in_hand`)."""

    symbol: int | None = None


class Submit(Intent):
    pass


class GiveUp(Intent):
    pass


@dataclass(eq=False, repr=False)
class Explain(Intent):
    """Show how a row's reply came about, or stop showing it. None means the next row."""

    row: int | None = None


class Hint(Coached):
    """A fact, and if asked again a guess."""


@dataclass(eq=False, repr=False)
class Consult(Coached):
    """Show the grid or the list, or stop showing it."""

    aid: Aid


class NoteHelp(Coached):
    """The aid that was asked for is on show. Only now does it count."""


class Uncover(Coached):
    pass


class Vet(Coached):
    """Say if the draft cannot be the code."""


@dataclass(eq=False, repr=False)
class Propose(Intent):
    """The computer's own guess."""

    guess: Code


@dataclass(eq=False, repr=False)
class ChooseOpponent(Intent):
    strategy: Strategy


class EnterCode(Intent):
    pass


class KeepCodeInHead(Intent):
    pass


@dataclass(eq=False, repr=False)
class SetReply(Intent):
    reply: Feedback


@dataclass(eq=False, repr=False)
class TypeReply(Intent):
    """The first number typed is of exact pegs, and the second of misplaced ones."""

    number: int


class EraseReply(Intent):
    """Take back the last number typed, or else the whole reply."""


class BackToReply(Intent):
    """Stop changing the computer's guess, or leave an earlier reply as it was."""


@dataclass(eq=False, repr=False)
class Amend(Intent):
    """Take back the reply to a row, to give it again."""

    row: int = -1


@dataclass(eq=False, repr=False)
class ShowRound(Intent):
    """None means the next one."""

    number: int | None = None


@dataclass(eq=False, repr=False)
class Answer(Intent):
    """The solver's answer to a snapshot's `request`."""

    answer: object
