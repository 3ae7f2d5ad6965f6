"""Where each colour can still be."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.engine.variants import Face
from mastermind_qt.text.board import in_a_list, symbol_name
from mastermind_qt.text.numbers import percent
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting, slab, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.readable import Readable

HEADING = 1.6  # in ems, as are the two below
SHORTEST_ROW, TALLEST_ROW = 1.55, 3.2


class ChanceGrid(Readable):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._chances: tuple[tuple[float, ...], ...] = ()
        identify(self, "grid")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_chances(self, chances: tuple[tuple[float, ...], ...], face: Face) -> None:
        if chances == self._chances:
            return
        self._chances, self._face, said = chances, face, []
        for slot, row in enumerate(chances, start=1):
            pegs = (f"{symbol_name(s, face)} {percent(c)}" for s, c in enumerate(row) if c)
            text = self.tr("Slot {number}: {chances}.")
            said.append(text.format(number=slot, chances=in_a_list(pegs)))
        self.setAccessibleName(" ".join(said))
        symbols = range(len(chances[0]) if chances else 0)
        # Of 26 letters, most are soon out of the running.
        self._symbols = [s for s in symbols if len(symbols) <= 10 or any(row[s] for row in chances)]
        self.setMinimumHeight(
            round(self._appearance.em * (HEADING + SHORTEST_ROW * len(self._symbols)))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._chances:
            return
        theme, em, symbols = self._appearance.theme, self.font().pixelSize(), self._symbols
        high = min(em * TALLEST_ROW, (self.height() - em * HEADING) / len(symbols))
        wide = (self.width() - high) / len(self._chances)
        size, gap = min(em * 0.95, wide / 3.2), max(1, high * 0.06)
        with painting(self) as painter:
            for line, symbol in enumerate(symbols):
                centre = QPointF(high * 0.42, em * HEADING + high * (line + 0.5))
                paint_peg(painter, centre, high * 0.37, symbol, self._appearance, self._face)
            for slot, chances in enumerate(self._chances):
                cell = QRectF(high + slot * wide, 0, wide, em * HEADING)
                heading = self.tr("Slot {number}").format(number=slot + 1)
                write(painter, cell, heading, theme.muted, size * 0.92)
                for line, chance in enumerate(chances[symbol] for symbol in symbols):
                    cell = QRectF(cell.left(), em * HEADING + line * high, wide, high)
                    fill = tint(theme.accent, 0.08 + 0.34 * chance**0.7) if chance else theme.well
                    slab(painter, cell.adjusted(gap, gap, -gap, -gap), high * 0.16, fill)
                    ink = theme.text if chance else theme.muted
                    write(painter, cell, percent(chance), ink, size, bold=chance == 1)
