"""Draws the hole: the broken outline of the peg that was left out, around the bare board."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from mastermind_qt.controllers.setting_table import Marks
from mastermind_qt.ui.paint.drawing import disc, pen, stamp, write
from mastermind_qt.ui.paint.peg_style import PegStyle

DASHES, INKED = 8, 0.6  # the share of each dash's turn that is drawn
FULL_TURN = 360 * 16  # as Qt measures arcs


def paint_hole(
    painter: QPainter, centre: QPointF, radius: float, key: str, style: PegStyle
) -> None:
    """It has no body, which sets it apart from any peg, and an unfilled slot has no dashes."""
    radius = max(1, round(radius * 2) / 2)
    look = ("hole", key, radius, style.theme.text, style.marks)
    reach = QSizeF(radius + 1, radius + 1)
    stamp(painter, look, centre, reach, partial(_draw, radius, key, style))


def _draw(radius: float, key: str, style: PegStyle, painter: QPainter) -> None:
    theme, width = style.theme, max(1.3, radius * 0.13)
    reach = radius - width / 2
    ring, turn = QRectF(-reach, -reach, 2 * reach, 2 * reach), FULL_TURN // DASHES
    stroke = pen(theme.text, width)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(stroke)
    for dash in range(DASHES):
        painter.drawArc(ring, round((dash - INKED / 2) * turn), round(INKED * turn))
    if theme.flat or style.marks is Marks.DIGITS:
        write(painter, ring, key, theme.text, radius * 1.1, bold=True)
    else:
        disc(painter, ring.center(), radius * 0.3, theme.socket, theme.text, max(1, width * 0.45))
