"""Grids with a line for each symbol and a column for each slot."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.evidence import ghosts
from mastermind_qt.protocol.deductions import Deduction, Fact
from mastermind_qt.text import facts
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Colour, painting, size_to_fit, slab, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.readable import Readable

HEADING = 1.6  # in ems, as is the next
SHORTEST_ROW = 1.55
ALL_SHOWN = 8  # of more symbols than this, the steps show only those that they name


class Cell(NamedTuple):
    text: str
    fill: Colour
    ink: str
    bold: bool = False
    ringed: bool = False


class SymbolGrid(Readable):
    tallest_row = 3.2

    def __init__(self, appearance: Appearance, identifier: str) -> None:
        super().__init__()
        self.appearance = appearance
        self._symbols: Sequence[int] = ()
        identify(self, identifier)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def cell(self, symbol: int, column: int) -> Cell:
        raise NotImplementedError

    def lay_out(self, symbols: Sequence[int], alphabet: Alphabet, slots: int, *more: str) -> None:
        #: The heading of a column.
        headings = (self.tr("Slot {number}").format(number=slot + 1) for slot in range(slots))
        self._symbols, self._alphabet, self._headings = symbols, alphabet, [*headings, *more]
        self.setMinimumHeight(round(self.appearance.em * (HEADING + SHORTEST_ROW * len(symbols))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._symbols:
            return
        theme, em, symbols = self.appearance.theme, self.font().pixelSize(), self._symbols
        high = min(em * self.tallest_row, (self.height() - em * HEADING) / len(symbols))
        wide = (self.width() - high) / len(self._headings)
        size, gap = min(em * 0.95, wide / 3.4), max(1, high * 0.06)
        heading_size = min(size_to_fit(each, wide * 0.9, size * 0.92) for each in self._headings)
        with painting(self) as painter:
            for line, symbol in enumerate(symbols):
                centre = QPointF(high * 0.46, em * HEADING + high * (line + 0.5))
                paint_peg(painter, centre, high * 0.4, symbol, self.appearance, self._alphabet)
            for column, heading in enumerate(self._headings):
                box = QRectF(high + column * wide, 0, wide, em * HEADING)
                write(painter, box, heading, theme.muted, heading_size)
                for line, cell in enumerate(self.cell(symbol, column) for symbol in symbols):
                    box = QRectF(box.left(), em * HEADING + line * high, wide, high)
                    ring = theme.warning if cell.ringed else None
                    slab(
                        painter, box.adjusted(gap, gap, -gap, -gap), high * 0.2, cell.fill, ring, 2
                    )
                    write(painter, box, cell.text, cell.ink, size, bold=cell.bold)


class KnownGrid(SymbolGrid):
    """What some steps have shown so far, with the last one's facts ringed."""

    tallest_row = 1.9

    def show_steps(self, steps: Sequence[Deduction], last: int, rules: Rules) -> None:
        self._facts = [
            fact for step in steps[: last + 1] for fact in step.facts if fact.parts(rules.length)
        ]
        self._newest, self._length = steps[last].facts, rules.length
        self.setAccessibleName(facts.statements(self._facts, rules).spoken)
        named = sorted({s for step in steps for fact in step.facts for s in fact.symbols})
        symbols = named if rules.symbols > ALL_SHOWN else range(rules.symbols)
        #: The heading of a column that says how often a colour is in the code.
        self.lay_out(symbols, rules.alphabet, rules.length, self.tr("In all"))
        self.setMaximumHeight(round(self.minimumHeight() * self.tallest_row / SHORTEST_ROW))

    def cell(self, symbol: int, column: int) -> Cell:
        theme, own = self.appearance.theme, [f for f in self._facts if symbol in f.symbols]
        if column == self._length:
            return self._count(own)
        settling = [f for f in own if column in f.slots and f.least in (len(f.slots), f.most)]
        ringed = any(fact in self._newest for fact in settling)
        placed = dict(ghosts(self._facts))
        if placed.get(column) == symbol:
            return Cell("✓", tint(theme.good, 0.2), theme.good, True, ringed)
        return Cell(
            "×" if settling or column in placed else "", theme.well, theme.muted, False, ringed
        )

    def _count(self, own: list[Fact]) -> Cell:
        theme, counts = self.appearance.theme, [f for f in own if len(f.slots) == self._length]
        least = max([len(ghosts(own)), *(fact.least for fact in counts)])
        most = min([self._length, *(fact.most for fact in counts)])
        text = f"{least}+" if least else ""
        if most < self._length:
            text = str(most) if least == most else f"{least}–{most}"
        return Cell(text, theme.well, theme.text, ringed=any(f in self._newest for f in counts))
