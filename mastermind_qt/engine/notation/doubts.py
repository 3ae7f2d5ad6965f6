"""What a text leaves open, and how each such question is answered."""

from collections.abc import Hashable, Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeVar

T = TypeVar("T", bound=Hashable)


class DoubtKind(Enum):
    LENGTH = auto()  # of a guess
    ORDER = auto()  # the Counted that comes first
    SIGN = auto()  # the Counted that it adds to
    RIGHT = auto()  # the Counted of "2 right", where nothing says where they are
    TOTAL = auto()  # whether "2 right" takes in the other count
    COLOUR = auto()  # the symbol of an initial, or of a colour that the palette lacks
    WORDS = auto()  # the WordList, or COLOURS for their initials
    BOARD = auto()  # the Rules
    REPEATS = auto()


class Doubt(NamedTuple):
    kind: DoubtKind
    subject: str = ""


class Switch(NamedTuple):
    doubt: Doubt
    options: tuple[Hashable, ...]
    chosen: Hashable | None


Answers = Mapping[Doubt, Hashable]


class Doubts:
    """Answers each doubt as the player has, or else in the likeliest way, and remembers it."""

    def __init__(self, answers: Answers) -> None:
        self.answers = answers
        self.switches: list[Switch] = []
        self.assumed = False

    def settle(
        self, doubt: Doubt, options: Iterable[T], likeliest: T, *, slight: bool = False
    ) -> T:
        """A `slight` doubt has a customary answer, and is not by itself a reason to ask."""
        chosen = self.ask(doubt, options, likeliest, slight=slight)
        return likeliest if chosen is None else chosen

    def ask(
        self, doubt: Doubt, options: Iterable[T], likeliest: T | None, *, slight: bool = False
    ) -> T | None:
        """With no likeliest answer, there is none until the player gives one."""
        offered = tuple(dict.fromkeys(options))
        chosen = next((each for each in offered if each == self.answers.get(doubt)), likeliest)
        if len(offered) > 1:
            self.switches.append(Switch(doubt, offered, chosen))
            self.assumed |= not slight
        return chosen
