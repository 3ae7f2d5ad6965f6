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

    def parts(self, length: int) -> tuple["Fact", ...]:
        """The same, as facts that each have a `Form`. An either-or fact has none."""
        if not self.most:
            return tuple(not_at(symbol, self.slots) for symbol in self.symbols)
        if len(self.symbols) == 1 and self.least == len(self.slots):
            return (self,)
        if len(self.symbols) > 1 or len(self.slots) < length:
            return ()
        least = [self._replace(most=length)] if self.least else []
        return (*least, self._replace(least=0)) if self.most < length else tuple(least)


class Step(NamedTuple):
    """The `facts` follow from the rules, these `rows` and the `given` facts alone."""

    technique: str
    rows: tuple[int, ...]
    given: tuple[Fact, ...]
    facts: tuple[Fact, ...]


class Form(Enum):
    """What a plain fact says: one that a cell or a count of the notebook can hold."""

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
    NONE_MISPLACED = "place", auto()  # where the code has no repeats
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
    # Within a supposition, these say aloud what the notebook would show.
    SLOT_TAKEN = "read-off", auto()
    PLACED_COPIES = "read-off", auto()
    SLOTS_CLOSED = "read-off", auto()
    # Only hints use these. The last two look through all the codes that fit.
    PEGS_FOR_EITHER = "either-or", auto()
    PLACE_FOR_EITHER = "either-or", auto()
    GAIN_FOR_EITHER = "compare", auto()
    ROOM_FOR_EITHER = "add-up", auto()
    EVERY_CODE = "list", auto()
    EVERY_WORD = "list", auto()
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


# These need only one row's reply, so a hint tells them of every row at once.
AT_A_GLANCE = (Argument.NO_PEGS, Argument.NONE_IN_PLACE, Argument.NONE_MISPLACED)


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
    supposed: tuple[Fact, ...] = ()
    lines: tuple["Deduction", ...] = ()  # from what is supposed to the contradiction
    listed: int = 0  # the codes that were looked through
    examples: tuple[Code, ...] = ()  # some of them

    @property
    def step(self) -> Step:
        return Step(self.argument.technique, self.rows, self.given, self.facts)


class Ending(Enum):
    """Why the hints have run out."""

    NOTHING_NEW = auto()
    STOPS_SHORT = auto()  # trying every code would rule out a peg that the steps do not
    ONLY_FILLER = auto()  # no fact rules out enough of the words
    SOLVED = auto()  # the notebook has the whole code


class Hint(NamedTuple):
    """Something for the notebook: `wrong` marks to rub out, and then `facts` to add.

    With neither, the hints have run out.
    """

    facts: tuple[Fact, ...] = ()
    steps: tuple[Deduction, ...] = ()
    wrong: tuple[Fact, ...] = ()
    clash: bool = False  # whether each wrong mark might be right, but not all of them together
    ending: Ending = Ending.NOTHING_NEW

    @property
    def rows(self) -> tuple[int, ...]:
        return tuple(sorted({row for step in self.steps for row in step.rows}))


class Solution(NamedTuple):
    """The steps to the only code that fits, or as far towards it as they go.

    Where they stop short of the only word that fits, `words_left` has those left by each row.
    """

    steps: tuple[Deduction, ...]
    complete: bool
    words_left: tuple[tuple[Code, ...], ...] = ()
