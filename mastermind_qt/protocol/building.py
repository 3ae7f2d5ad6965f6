"""A guess that fits, made a line at a time by keeping, moving and dropping the pegs of each row."""

from enum import IntEnum
from typing import NamedTuple

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.rules import Code
from mastermind_qt.protocol.deductions import Fact


class Release(NamedTuple):
    """A held peg is let go. Unless it fails `alone`, it only cannot go with those that stay."""

    slot: int
    symbol: int
    alone: bool
    row: int | None  # one whose reply rules it out at a glance


class Start(NamedTuple):
    """The row begins with the pegs that the player has uncovered or is holding."""

    uncovered: Pegs
    held: Pegs
    released: tuple[Release, ...]


class Cross(NamedTuple):
    """The `row` has this peg in this slot, and can have no more pegs in place."""

    row: int
    slot: int
    symbol: int


class Forced(IntEnum):
    """So much of a line can be seen to have no alternative. Each includes those before it."""

    NOTHING = 0
    KEEPS = 1
    MOVES = 2
    SLOTS = 3


class Sorting(NamedTuple):
    """The pegs of a played row are sorted so that the row being built would give it its reply."""

    # What the row being built shares with it already. A peg is `outranked` if it would have
    # counted as moved, but for a copy that is now kept.
    in_place: Pegs
    elsewhere: tuple[int, ...]
    outranked: tuple[int, ...]
    # What is done now. A symbol that is `used_up` stays, but may not be added again.
    kept: Pegs
    moved: Pegs
    dropped: tuple[int, ...]
    used_up: tuple[int, ...]
    # How much of that is forced, and by what.
    forced: Forced
    dropped_before: tuple[int, ...]
    used_up_before: tuple[int, ...]
    crosses: tuple[Cross, ...]


class Filling(NamedTuple):
    """Every row has its reply, and the gaps get these pegs."""

    pegs: Pegs


class Line(NamedTuple):
    """It is a `choice` if some code fits the rows and the earlier lines' `marks`, but not its own.

    Otherwise it follows. Where only a search shows that a sorting follows, every other way to
    sort the row fails on one of the rows that it `clashes` with.
    """

    choice: bool
    row: int | None
    marks: tuple[Fact, ...]
    pegs: tuple[int | None, ...]  # the row being built, after this line
    work: Start | Sorting | Filling
    clashes: tuple[int, ...] = ()


class Build(NamedTuple):
    """The last line fills the row, so it may leave some played rows without a line."""

    lines: tuple[Line, ...]
    guess: Code
    released: tuple[int, ...]  # the slots of the held pegs that could not be kept
