"""The positions that the solver makes up for the exercises of the course."""

from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code


class Topic(Enum):
    """What a problem asks, and what it takes to answer."""

    NO_PEGS = auto()  # which colours are absent
    NO_PEGS_FIT = auto()
    NONE_IN_PLACE = auto()  # which colours are not in a slot
    ALL_MISPLACED = auto()
    NOTEBOOK_SLOT = auto()
    NOTEBOOK_CODE = auto()
    COUNT_COLOURS = auto()
    COUNT_SLOT = auto()
    ADD_UP = auto()
    COUNT_CODE = auto()
    COMPARE_SLOT = auto()
    COMPARE_COLOURS = auto()
    COMPARE_CODE = auto()
    SUPPOSE_SLOT = auto()
    SUPPOSE_COLOURS = auto()
    CHECK_ONE_ROW = auto()  # which of the offers fits
    CHECK_TWO_ROWS = auto()
    CHECK_THREE_ROWS = auto()
    SORT_ONE_ROW = auto()  # make a code that fits
    SORT_TWO_ROWS = auto()
    GO_BACK_TWO_ROWS = auto()  # the same, where most choices fail
    GO_BACK_THREE_ROWS = auto()
    MANY_CODES = auto()  # which offer fits and has the most colours
    FEW_CODES = auto()  # which of the codes that fit tells most of them apart
    ALIKE_CODES = auto()  # they differ in one slot
    MAKE_SURE = auto()  # with two guesses left of five


class Problem(NamedTuple):
    """It is a position of Classic, and holds no secret."""

    clues: tuple[Clue, ...] = ()
    slot: int | None = None  # the one that it asks about
    offers: tuple[Code, ...] = ()
    rows: tuple[int, ...] = ()  # those to begin with
