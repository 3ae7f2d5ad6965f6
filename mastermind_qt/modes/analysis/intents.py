"""What can be asked of the analysis board alone."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from mastermind_qt.engine.notation.writing import write_rows
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Clues, Sheet
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.play.intents import Intent


class Tab(IntEnum):
    GUESSES = 0
    CODES = 1
    DEDUCTIONS = 2
    TREE = 3
    GRADES = 4


class Unfinished(NamedTuple):
    """A game that analysis would help. It has had no help yet."""

    id: str
    rules: Rules
    clues: Clues

    def is_on(self, sheet: Sheet) -> bool:
        """One row in common may be chance, unless it is all that the game has."""

        def written(rules: Rules, clues: Clues) -> set[str]:
            return set(write_rows(clues, rules).splitlines())

        shared = written(self.rules, self.clues) & written(sheet.rules, sheet.clues)
        return len(shared) >= min(2, len(self.clues))


@dataclass(frozen=True)
class LookAt(Intent):
    """With no page the screen is out of sight, and the solver is left in peace."""

    page: Tab | None
    unfinished: tuple[Unfinished, ...] = ()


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
    """To where the last reply was followed from, or else by one row."""


class DeleteRow(Intent):
    pass


class SetCode(Intent):
    pass


class ForgetCode(Intent):
    pass


class CorrectReplies(Intent):
    pass
