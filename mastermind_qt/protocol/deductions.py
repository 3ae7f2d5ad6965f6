"""What follows from the rows, in steps that a person can check by looking at the board."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.engine.rules import Code


class Fact(NamedTuple):
    """Of the code's pegs in these `slots`, from `least` to `most` are one of these `symbols`."""

    symbols: tuple[int, ...]
    slots: tuple[int, ...]
    least: int
    most: int

    def holds_for(self, code: Code) -> bool:
        return self.least <= sum(code[slot] in self.symbols for slot in self.slots) <= self.most


class Step(NamedTuple):
    """The `facts` follow from the rules, these `rows` and the `given` facts alone."""

    technique: str
    rows: tuple[int, ...]
    given: tuple[Fact, ...]
    facts: tuple[Fact, ...]


class Form(Enum):
    """What a fact about one symbol says. The coach states no others."""

    AT = auto()
    ABSENT = auto()
    AT_LEAST = auto()
    NOT_AT = auto()
    AT_MOST = auto()

    @classmethod
    def of(cls, fact: Fact, length: int) -> "Form":
        if fact.least:
            return cls.AT if fact.least == len(fact.slots) else cls.AT_LEAST
        if fact.most:
            return cls.AT_MOST
        return cls.ABSENT if len(fact.slots) == length else cls.NOT_AT


def at(symbol: int, slots: Iterable[int]) -> Fact:
    ordered = tuple(sorted(slots))
    return Fact((symbol,), ordered, len(ordered), len(ordered))


def not_at(symbol: int, slots: Iterable[int]) -> Fact:
    return Fact((symbol,), tuple(sorted(slots)), 0, 0)


class Argument(Enum):
    """One way to reason, with a sentence of its own. Its value begins with its technique."""

    UNCOVERED = "uncovered", auto()
    NO_PEGS = "no-pegs", auto()
    NONE_IN_PLACE = "none-in-place", auto()
    PEGS_USED_UP = "count", auto()
    EVERY_PEG_NEEDED = "count", auto()
    OTHERS_FALL_SHORT = "count", auto()
    PLACES_USED_UP = "place", auto()
    REST_IN_PLACE = "place", auto()
    NOT_MISPLACED = "place", auto()
    SPARE_PEG = "place", auto()
    ONE_SYMBOL_LEFT = "only-choice", auto()
    JUST_ENOUGH_SLOTS = "only-choice", auto()
    COPIES_USED_UP = "only-choice", auto()
    CODE_FULL = "only-choice", auto()
    SLOTS_TO_FILL = "only-choice", auto()
    COMPARE_PLACES = "compare", auto()
    COMPARE_SYMBOLS = "compare", auto()
    ROWS_FILL_THE_CODE = "add-up", auto()
    ROWS_LEAVE_ROOM = "add-up", auto()
    SUPPOSE = "suppose", auto()
    # These find no fact: they show that a supposition was wrong.
    TOO_MANY_PEGS = "count", auto()
    TOO_FEW_PEGS = "count", auto()
    TOO_MANY_IN_PLACE = "place", auto()
    TOO_FEW_IN_PLACE = "place", auto()
    TOO_MANY_MISPLACED = "place", auto()
    EMPTY_SLOT = "only-choice", auto()
    NO_ROOM = "only-choice", auto()
    CODE_TOO_LONG = "only-choice", auto()
    CODE_TOO_SHORT = "only-choice", auto()
    ROWS_OVERFILL_THE_CODE = "add-up", auto()

    @property
    def technique(self) -> str:
        return self.value[0]


class Deduction(NamedTuple):
    """A step, with all that its sentence needs.

    `premises` are what it leans on, as the sentence says it; `given` are the facts of earlier
    steps that make them plain.
    """

    argument: Argument
    rows: tuple[int, ...]
    premises: tuple[Fact, ...]
    facts: tuple[Fact, ...] = ()
    given: tuple[Fact, ...] = ()
    supposed: Fact | None = None
    lines: tuple["Deduction", ...] = ()  # from what is supposed to the contradiction

    @property
    def step(self) -> Step:
        return Step(self.argument.technique, self.rows, self.given, self.facts)


class Hint(NamedTuple):
    """With no steps, it rests on the list of secret words. With no facts, the hints have run out,
    and `stops_short` says whether trying every code would rule out a peg that they have not."""

    facts: tuple[Fact, ...]
    steps: tuple[Deduction, ...]
    stops_short: bool = False


class Solution(NamedTuple):
    """The steps to the only code that fits, or as far towards it as they go.

    Where they stop short of the only word that fits, `words_left` has those left by each row.
    """

    steps: tuple[Deduction, ...]
    complete: bool
    words_left: tuple[tuple[Code, ...], ...] = ()
