"""Draws a row of pegs with its reply, on a widget, a picture or a printed page."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.ui.paint.drawing import disc, write
from mastermind_qt.ui.paint.peg_style import PegStyle
from mastermind_qt.ui.paint.pegs import paint_peg, paint_socket
from mastermind_qt.ui.paint.replies import paint_reply, reply_width

HIDDEN = -1  # a peg of a code that is not shown
ARROW = 0.7  # its room, in cells


class Spacing(NamedTuple):
    """The proportions of a row, in cells. A cell is the room that one peg has."""

    radius: float = 0.41
    gap: float = 0.25  # before the reply
    reply: float = 0.9  # its height

    def cells(self, length: int, *, reply: bool) -> float:
        """Returns the width of a row of `length` pegs, with a reply or without."""
        return length + reply * (self.gap + reply_width(length, self.reply))


USUAL = Spacing()


def paint_row(
    painter: QPainter,
    left: QPointF,
    cell: float,
    pegs: Sequence[int | None],
    alphabet: Alphabet,
    appearance: PegStyle,
    reply: Feedback | None = None,
    spacing: Spacing = USUAL,
) -> None:
    """`left` is the middle of the row's left edge.

    None among the pegs is a socket, and a row of nothing but sockets has those of a reply too.
    """
    radius, theme, length = cell * spacing.radius, appearance.theme, len(pegs)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for slot, symbol in enumerate(pegs):
        centre = left + QPointF((slot + 0.5) * cell, 0)
        if symbol is None:
            paint_socket(painter, centre, radius * 0.4, appearance)
        elif symbol == HIDDEN:
            disc(painter, centre, radius, theme.raised)
            write(painter, QRectF(centre, centre), "?", theme.muted, radius * 1.05)
        else:
            paint_peg(painter, centre, radius, symbol, appearance, alphabet)
    if reply is not None or set(pegs) == {None}:
        size = cell * spacing.reply
        plate = QRectF((length + spacing.gap) * cell, -size / 2, reply_width(length, size), size)
        paint_reply(painter, plate.translated(left), length, reply, appearance)
    painter.restore()


def answered_cells(length: int) -> float:
    return reply_width(length, 1) + ARROW + length


def paint_answered(
    painter: QPainter,
    left: QPointF,
    cell: float,
    reply: Feedback,
    guess: Sequence[int],
    alphabet: Alphabet,
    appearance: PegStyle,
) -> None:
    """A reply, an arrow, and the guess to answer it with."""
    plate = QRectF(0, -cell / 2, reply_width(len(guess), cell), cell).translated(left)
    paint_reply(painter, plate, len(guess), reply, appearance)
    arrow = QRectF(plate.right(), plate.top(), ARROW * cell, cell)
    write(painter, arrow, "→", appearance.theme.muted, cell * 0.5)
    paint_row(painter, QPointF(arrow.right(), left.y()), cell, guess, alphabet, appearance)
