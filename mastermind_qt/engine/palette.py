"""Which colour each symbol has. It is the player's choice, and no part of a game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from mastermind_qt.engine.alphabets import COLOURS


class PegColour(StrEnum):
    """The values are stored in the preferences. The first ten are the usual ones, in order."""

    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    PURPLE = "purple"
    ORANGE = "orange"
    CYAN = "cyan"
    PINK = "pink"
    BROWN = "brown"
    GREY = "grey"
    BLACK = "black"
    WHITE = "white"


@dataclass(frozen=True)
class Palette:
    """A different colour for each symbol.

    >>> print(Palette().having(4, PegColour.BLACK).having(0, PegColour.BLUE))
    blue red green yellow black orange cyan pink brown grey
    """

    colours: tuple[PegColour, ...] = tuple(PegColour)[: len(COLOURS.keys)]

    def __post_init__(self) -> None:
        if not len(self.colours) == len(set(self.colours)) == len(COLOURS.keys):
            raise ValueError(f"a palette has {len(COLOURS.keys)} different colours")

    @classmethod
    def read(cls, names: str) -> Self:
        """Reads what `str` writes, or raises ValueError."""
        return cls(tuple(map(PegColour, names.lower().replace(",", " ").split())))

    def __str__(self) -> str:
        return " ".join(self.colours)

    def __getitem__(self, symbol: int) -> PegColour:
        return self.colours[symbol]

    def having(self, symbol: int, colour: PegColour) -> Self:
        """If another symbol has that colour, the two swap."""
        swapped = {colour: self[symbol], self[symbol]: colour}
        return type(self)(tuple(swapped.get(each, each) for each in self.colours))


USUAL_PALETTE = Palette()
