"""What can be asked of the analysis board alone."""

from dataclasses import dataclass

from mastermind_qt.engine.sheet import Clues, Sheet
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.play.intents import Intent


@dataclass(frozen=True)
class Load(Intent):
    """Begin another board. The present one is kept."""

    sheet: Sheet


@dataclass(frozen=True)
class Reopen(Intent):
    """Go back to a board that was kept."""

    board: Board
    identity: object


@dataclass(frozen=True)
class Follow(Intent):
    """Try these rows after the position on show."""

    clues: Clues


@dataclass(frozen=True)
class ShowLine(Intent):
    clues: Clues


class GoBack(Intent):
    """Go back to where the last reply was followed from, or else by one row."""


class SetCode(Intent):
    pass


class ForgetCode(Intent):
    pass


class Unveil(Intent):
    """Show the answer of a pasted puzzle."""


class CorrectReplies(Intent):
    pass
