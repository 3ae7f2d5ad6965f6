"""Draws a whole board that is only looked at. Its `unit` is the height of a row."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.ui.paint.drawing import slab
from mastermind_qt.ui.paint.peg_style import PegStyle
from mastermind_qt.ui.paint.replies import reply_width
from mastermind_qt.ui.paint.rows import Spacing, paint_row

CODE_ROW = 1.35  # in units
ON_A_BOARD = Spacing(radius=0.4, gap=0.17, reply=0.84)
Rows = list[tuple[Sequence[int | None], Feedback | None]]


def board_size(length: int, rows: int) -> QSizeF:
    """In units."""
    return QSizeF(length + reply_width(length, ON_A_BOARD.reply) + 0.5, rows + CODE_ROW)


def paint_board(
    painter: QPainter,
    unit: float,
    code: Sequence[int],
    rows: Rows,
    alphabet: Alphabet,
    style: PegStyle,
) -> None:
    well = QRectF(0, 0, board_size(len(code), 0).width() * unit, unit * 1.2)
    slab(painter, well, unit * 0.3, style.theme.well)
    left = QPointF(0.15, 0.6) * unit
    paint_row(painter, left, unit, code, alphabet, style, None, ON_A_BOARD)
    for row, (pegs, reply) in enumerate(rows):
        left.setY((CODE_ROW + row + 0.5) * unit)
        paint_row(painter, left, unit, pegs, alphabet, style, reply, ON_A_BOARD)
