"""What is kept of an analysis."""

from typing import NamedTuple, Self

from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.play.snapshot import Note


class Board(NamedTuple):
    """A sheet, the pegs of its row in play, and the player's note on each symbol."""

    sheet: Sheet
    pegs: tuple[int | None, ...]
    notes: tuple[Note, ...]

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(sheet, (None,) * sheet.rules.length, (Note.UNMARKED,) * sheet.rules.symbols)

    @property
    def blank(self) -> bool:
        return self == Board.of(Sheet(self.sheet.rules))
