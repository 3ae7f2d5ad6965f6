"""What a player asks for. A drop, a click and a key all become the same value.

Slots, rows and symbols count from 0. A slot of None means the one that the player has chosen.
Those that only one mode knows are in its file.
"""

from dataclasses import dataclass
from enum import Enum, auto

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.setting import Choices
from mastermind_qt.protocol.deductions import Fact


class Aid(Enum):
    """What the coach can show during a game."""

    FACT = auto()
    GUESS = auto()
    BUILD = auto()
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


class InNotebook(Intent):
    """An intent that changes only the notebook."""


class Mark(InNotebook):
    """An intent that is open whenever the notebook is."""


@dataclass(frozen=True)
class MarkCell(Mark):
    symbol: int
    slot: int
    note: Note


@dataclass(frozen=True)
class CrossOut(Mark):
    cells: tuple[tuple[int, int], ...]  # symbols and slots
    continued: bool = False


@dataclass(frozen=True)
class StepCount(Mark):
    symbol: int
    clear: bool = False


@dataclass(frozen=True)
class CycleNote(Mark):
    """Rule a symbol out, or be certain of it. None means the peg in hand (`Draft.in_hand`)."""

    symbol: int | None = None


@dataclass(frozen=True)
class RubOutLine(Mark):
    line: Fact


class Suppose(InNotebook):
    """Go on in pencil."""


class KeepPencil(InNotebook):
    pass


class RubOutPencil(InNotebook):
    pass


class TakeOffer(InNotebook):
    """Rule out what was first supposed."""


class UndoMark(InNotebook):
    pass


class Submit(Intent):
    pass


class GiveUp(Intent):
    pass


@dataclass(frozen=True)
class Explain(Intent):
    """Look into a row of a finished game, or stop looking. It goes to the coach, not the mode."""

    row: int


class AskForHint(Coached):
    """Say where to look; asked again, tell the fact; and then go on to the next hint."""


class Tell(Coached):
    """Tell the fact of the hint, and write it in the notebook."""


@dataclass(frozen=True)
class Consult(Coached):
    """Show the best guess or the list, or stop showing it."""

    aid: Aid


class CloseAid(Intent):
    pass


class FillIn(Coached):
    """Fill in the notebook with all that the rows show."""


class BuildAGuess(Coached):
    """Begin to build a guess, or stop."""


@dataclass(frozen=True)
class StepBuild(Coached):
    offset: int


class TakeOver(Coached):
    """Put the build's lines away, and keep its pegs and pencil marks."""


@dataclass(frozen=True)
class NoteHelp(Coached):
    """Help that was asked for is on show. Only now does it count."""

    names: frozenset[str]


class Uncover(Coached):
    pass


class TryRow(Coached):
    """From now on, try each full row against those that were played."""


class StopTrying(Intent):
    pass


class OpenCard(Coached):
    """Keep the method card open. It counts as help from when it stands beside a played row."""


class CloseCard(Intent):
    pass


# These are closed where the player is to find the answer alone.
THINKING_AIDS = (TryRow, FillIn, BuildAGuess)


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
