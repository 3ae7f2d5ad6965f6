"""All that the interface may know of a game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple, Self, TypeVar

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.assistance import Assistance
from mastermind_qt.engine.game import Clue, Outcome
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.intents import Aid, Intent
from mastermind_qt.play.notebook import Grid, Note, Notebook, grid_of
from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.protocol.questions import BuildGuess, FindHint


class Task(Enum):
    """What the player is to do at the board."""

    GUESS = auto()
    SET_CODE = auto()
    WATCH = auto()
    REPLY = auto()
    RECORD = auto()  # both a guess and its reply
    HAND_OVER = auto()
    WAIT = auto()
    GO_ON = auto()  # by the presenter's button
    READ = auto()  # what the panel says. The row has no button, as the one that goes on is under it


class Help(NamedTuple):
    """What the player knew beforehand, or has asked of the coach."""

    practice: bool = False
    assisted: bool = False
    aid: Aid | None = None
    used: frozenset[str] = frozenset()  # the names of the help that has been shown
    trying: bool = False
    hint: FindHint | None = None
    told: bool = False
    build: BuildGuess | None = None
    line: int = 0  # of the build
    card: bool = False  # whether the method card is open
    guarded: bool = False  # help would cost so much that the player is asked first


@dataclass(frozen=True)
class Detail:
    """What a mode tells its own presenter, and nobody else."""


D = TypeVar("D", bound=Detail)


class Snapshot(NamedTuple):
    """`code` is None until the game is over, and `draft` from then on."""

    mode: str
    rules: Rules
    clues: tuple[Clue, ...]
    outcome: Outcome
    draft: Draft | None
    open_intents: tuple[type[Intent], ...]
    notebook: Notebook | None = None
    offer: Fact | None = None  # a mark that the notebook offers, after a supposition
    tray_slot: int | None = None  # if the tray shows the marks of one slot
    task: Task = Task.GUESS
    code: Code | None = None
    uncovered: tuple[tuple[int, int], ...] = ()  # slots and their symbols
    rows_shown: int | None = None  # if fewer than the rules allow
    own_rows: tuple[int, ...] = ()  # those whose guesses the player chose, and the coach grades
    true_replies: Mapping[int, Feedback] = MappingProxyType({})  # of rows that have wrong ones
    amended_row: int | None = None
    reply: Feedback | None = None  # the one that the player is giving
    friend: int | None = None  # the guesses that a friend took on this code; 0 if they failed
    marking: tuple[bool, ...] = ()  # in an exercise, whether each answer so far was right
    shareable: bool = False  # whether its code may be passed on
    triumph: bool = False  # whether the player has something to celebrate
    help: Help = Help()
    assistance: Assistance = Assistance()
    detail: Detail | None = None

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    @property
    def alphabet(self) -> Alphabet:
        return self.rules.alphabet

    @property
    def grid(self) -> Grid:
        return grid_of(self.notebook.marks if self.notebook else (), self.rules)

    @property
    def notes(self) -> tuple[Note, ...]:
        """What the tray shows of each symbol."""
        if (slot := self.tray_slot) is None:
            return self.grid.notes
        return tuple(self.grid.cell(symbol, slot) for symbol in range(self.rules.symbols))

    @property
    def active_row(self) -> int:
        return len(self.clues) if self.amended_row is None else self.amended_row

    @property
    def board_rules(self) -> Rules:
        return self.rules if self.rows_shown is None else replace(self.rules, rows=self.rows_shown)

    @property
    def reviewable(self) -> bool:
        return self.over and bool(self.own_rows)

    def detail_as(self, kind: type[D]) -> D:
        assert isinstance(self.detail, kind)
        return self.detail

    def without(self, *closed: type[Intent]) -> Self:
        still_open = tuple(kind for kind in self.open_intents if not issubclass(kind, closed))
        return self._replace(open_intents=still_open)

    def allows(self, intent: Intent | type[Intent]) -> bool:
        return issubclass(intent if isinstance(intent, type) else type(intent), self.open_intents)
