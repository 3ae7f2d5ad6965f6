"""What is kept of an analysis."""

from typing import NamedTuple, Self

from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.play.notebook import Notebook


class Board(NamedTuple):
    """A sheet, the pegs of its row in play, and the player's notebook."""

    sheet: Sheet
    pegs: tuple[int | None, ...]
    notebook: Notebook = Notebook()

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(sheet, (None,) * sheet.rules.length)

    @property
    def blank(self) -> bool:
        return self == Board.of(Sheet(self.sheet.rules))
