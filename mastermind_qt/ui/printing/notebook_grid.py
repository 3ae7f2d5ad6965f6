"""An empty notebook, to fill in with a pencil."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.engine.rules import Rules
from mastermind_qt.text import translate
from mastermind_qt.ui.paint.drawing import pen, size_to_fit, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.printing.paper import EM, GREY, STYLE, Block, beside

MOST_LINES = 16  # a longer alphabet goes on in a second grid
HEADING, PEGS, BETWEEN = 1.3 * EM, 2 * EM, 0.7 * EM
HOW_MANY = 1.8  # the width of that column, in those of a slot


def notebook_grid(rules: Rules, width: float) -> Block:
    grids = math.ceil(rules.symbols / MOST_LINES)
    lines, pitch = math.ceil(rules.symbols / grids), (width + BETWEEN) / grids
    parts = (range(rules.symbols)[n * lines : (n + 1) * lines] for n in range(grids))
    return beside(
        *((n * pitch, _grid(rules, part, pitch - BETWEEN)) for n, part in enumerate(parts))
    )


def _grid(rules: Rules, symbols: range, width: float) -> Block:
    line = EM * (1.9 if len(symbols) <= 6 else 1.55)
    column = (width - PEGS) / (rules.length + HOW_MANY)
    headings = [*map(str, range(1, rules.length + 1)), translate("NotebookGrid", "How many")]

    def paint(painter: QPainter) -> None:
        for place, heading in enumerate(headings):
            wide = column * (HOW_MANY if place == rules.length else 1)
            box = QRectF(PEGS + place * column, 0, wide, HEADING)
            write(
                painter,
                box,
                heading,
                GREY,
                size_to_fit(heading, wide, EM * 0.8, bold=True),
                bold=True,
            )
            painter.setPen(pen(GREY, 2))
            for row in range(len(symbols)):
                painter.drawRect(QRectF(box.left(), HEADING + row * line, wide, line))
        for row, symbol in enumerate(symbols):
            centre = QPointF(PEGS * 0.45, HEADING + (row + 0.5) * line)
            paint_peg(painter, centre, line * 0.42, symbol, STYLE, rules.alphabet)

    return Block(HEADING + len(symbols) * line, paint)
