"""Small signs, drawn as strokes so that they depend on no font."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.ui.paint.drawing import Colour, brush, pen, unit_space

Strokes = tuple[tuple[tuple[float, float], ...], ...]

TICK: Strokes = (((-0.45, 0.03), (-0.12, 0.36), (0.45, -0.32)),)
CROSS: Strokes = (((-0.36, -0.36), (0.36, 0.36)), ((0.36, -0.36), (-0.36, 0.36)))
ENTER: Strokes = (
    ((0.75, -0.6), (0.75, 0.2), (-0.7, 0.2)),
    ((-0.25, -0.25), (-0.7, 0.2), (-0.25, 0.65)),
)


def paint_glyph(
    painter: QPainter, centre: QPointF, radius: float, strokes: Strokes, colour: Colour
) -> None:
    with unit_space(painter, centre, radius):
        painter.setPen(pen(colour, 0.24))
        for stroke in strokes:
            painter.drawPolyline([QPointF(*point) for point in stroke])


def paint_padlock(
    painter: QPainter, centre: QPointF, radius: float, closed: bool, colour: Colour
) -> None:
    with unit_space(painter, centre, radius):
        painter.setPen(pen(colour, 0.17))
        shackle = QRectF(-0.26, -0.54 if closed else -0.62, 0.52, 0.6)
        painter.drawArc(shackle, (0 if closed else 35) * 16, (180 if closed else 145) * 16)
        painter.drawLine(QPointF(-0.26, -0.3), QPointF(-0.26, 0))
        if closed:
            painter.drawLine(QPointF(0.26, -0.3), QPointF(0.26, 0))
        painter.setPen(pen(None))
        painter.setBrush(brush(colour))
        painter.drawRoundedRect(QRectF(-0.45, -0.1, 0.9, 0.64), 0.12, 0.12)
