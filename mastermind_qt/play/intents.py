"""What a player asks for. A drop, a click and a key all become the same value.

Slots, rows and symbols count from 0. A slot of None means the one that the player has chosen.
Those that only one mode knows are in its file.
"""

from dataclasses import dataclass
from enum import Enum, auto

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.play.setting import Choices


class Aid(Enum):
    """What the coach can show during a game."""

    FACT = auto()
    GUESS = auto()
    GRID = auto()
    LIST = auto()


@dataclass(frozen=True)
class Intent:
    """Anything that can be asked of a mode."""


def open_if(condition: object, *kinds: type[Intent]) -> tuple[type[Intent], ...]:
    return kinds if condition else ()


class Edit(Intent):
    """An intent that changes only the draft row."""


class Coached(Intent):
    """An intent that makes the game an assisted one."""


@dataclass(frozen=True)
class Place(Edit):
    symbol: int
    slot: int | None = None


@dataclass(frozen=True)
class Choose(Edit):
    slot: int


@dataclass(frozen=True)
class MoveSideways(Edit):
    """Choose the slot `offset` places to the right."""

    offset: int


@dataclass(frozen=True)
class Swap(Edit):
    first: int
    second: int


@dataclass(frozen=True)
class Nudge(Edit):
    """Swap the peg in hand with what is `offset` places to its right, and keep it in hand."""

    offset: int


@dataclass(frozen=True)
class Clear(Edit):
    slot: int | None = None


class RemoveLast(Edit):
    pass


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


class Undo(Intent):
    pass


class Redo(Intent):
    pass


@dataclass(frozen=True)
class CycleNote(Intent):
    """A symbol of None means that of the peg in hand (see `Draft.in_hand`)."""

    symbol: int | None = None


class Submit(Intent):
    pass


class GiveUp(Intent):
    pass


@dataclass(frozen=True)
class Explain(Intent):
    """Look into a row of a finished game, or stop looking. It goes to the coach, not the mode."""

    row: int


class AskForHint(Coached):
    """A fact, and if asked again a guess."""


@dataclass(frozen=True)
class Consult(Coached):
    """Show the grid or the list, or stop showing it."""

    aid: Aid


class NoteHelp(Coached):
    """The aid that was asked for is on show. Only now does it count."""


class Uncover(Coached):
    pass


class CheckFit(Coached):
    """Say if the draft cannot be the code."""


class EditReply(Intent):
    """An intent that changes only the reply that the player is giving."""


@dataclass(frozen=True)
class SetReply(EditReply):
    reply: Feedback


@dataclass(frozen=True)
class TypeReply(EditReply):
    """The first number typed is of exact pegs, and the second of misplaced ones."""

    number: int


class EraseReply(EditReply):
    """Take back the last number typed, or else the whole reply."""


class BackToReply(Intent):
    """Leave an earlier row as it was, and go back to the row in play."""


@dataclass(frozen=True)
class Amend(Intent):
    """Take back the reply to a row, to give it again."""

    row: int = -1


@dataclass(frozen=True)
class OpenRow(Intent):
    """Make an earlier row the one in play, to look into it or to change any of it."""

    row: int


class DeleteRow(Intent):
    """Remove the row that is open, or else the last."""


@dataclass(frozen=True)
class ChangeOptions(Intent):
    """One of the mode's options has been changed in the middle of a game."""

    choices: Choices


@dataclass(frozen=True)
class NoteFriend(Intent):
    """A friend has played this code. 0 guesses means that they did not crack it."""

    guesses: int
