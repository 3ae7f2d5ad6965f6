"""Draws the code pegs."""

import math
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from mastermind_qt.controllers.setting_table import Marks
from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.palette import PegColour
from mastermind_qt.text.board import symbol_key
from mastermind_qt.text.palette import palette_in_use
from mastermind_qt.ui.paint.drawing import Colour, disc, pen, slab, stamp, unit_space, write
from mastermind_qt.ui.paint.hole import paint_hole
from mastermind_qt.ui.paint.peg_style import PegStyle
from mastermind_qt.ui.paint.theme import tint

# The usual ten were chosen to stay apart under protanopia, deuteranopia and tritanopia.
PEG_COLOURS = dict(zip(PegColour, (
    "#C81B26", "#435CF3", "#0EA466", "#FDF026", "#6C3E98", "#E48812",
    "#4BD8FF", "#FFAFB9", "#69363C", "#898CAC", "#17181C", "#FAFAF7",
), strict=True))  # fmt: skip
TILE, TILE_EDGE, TILE_CORNER = "#f8efd9", "#c9b88f", 0.32
INK = "#181b24"
BLACK_SHINE = "#7b7f8c"  # or on a dark board a black peg would pass for a slot with none
NEEDS_DARK_SHAPE = {
    PegColour.YELLOW, PegColour.ORANGE, PegColour.CYAN, PegColour.PINK, PegColour.GREY,
    PegColour.WHITE,
}  # fmt: skip
NEEDS_DARK_DIGIT = NEEDS_DARK_SHAPE | {PegColour.GREEN}  # text needs more contrast than a shape
ORIGIN = QPointF(0, 0)


def digit_colour(colour: PegColour) -> str:
    return INK if colour in NEEDS_DARK_DIGIT else "#ffffff"


def paint_peg(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    symbol: int,
    appearance: PegStyle,
    alphabet: Alphabet,
) -> None:
    if symbol == alphabet.hole:
        paint_hole(painter, centre, radius, symbol_key(symbol, alphabet), appearance)
        return
    colour = palette_in_use()[symbol] if alphabet.coloured else None
    paint_piece(painter, centre, radius, colour, symbol_key(symbol, alphabet), appearance)


def paint_piece(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    colour: PegColour | None,
    key: str,
    appearance: PegStyle,
) -> None:
    """Paints a peg of any colour, in the palette or not, or else a tile."""
    radius = max(1, round(radius * 2) / 2)
    look = ("peg", str(colour), key, radius, appearance.theme.dark, appearance.marks)
    draw = partial(_draw_peg, colour) if colour else _draw_tile
    reach = QSizeF(radius, radius) * 1.2
    stamp(painter, look, centre, reach, partial(draw, radius, key, appearance))


def paint_faded_peg(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    symbol: int,
    appearance: PegStyle,
    alphabet: Alphabet,
) -> None:
    """A peg that is out of the running. Its letter or digit must still be easy to read."""
    key, theme = symbol_key(symbol, alphabet), appearance.theme
    if not alphabet.coloured:
        paint_empty_place(painter, centre, radius, theme.raised, alphabet)
        write_on(painter, centre, radius * 1.1, key, theme.muted)
        return
    painter.setOpacity(0.3)
    paint_peg(painter, centre, radius, symbol, appearance, alphabet)
    painter.setOpacity(1)
    if appearance.marks is Marks.DIGITS:
        write_on(painter, centre, radius, key, theme.text)


def paint_empty_place(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: Colour | None,
    alphabet: Alphabet,
    outline: Colour | None = None,
    width: float = 1,
) -> None:
    """The place has the shape of what belongs there: round for a peg, square for a tile."""
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    grown = box.adjusted(-width / 2, -width / 2, width / 2, width / 2) if outline else box
    corner = radius * (2 if alphabet.coloured else TILE_CORNER)
    slab(painter, grown, min(corner, grown.width() / 2), fill, outline, width)


def _draw_tile(radius: float, key: str, appearance: PegStyle, painter: QPainter) -> None:
    tile, corner = QRectF(-radius, -radius, 2 * radius, 2 * radius), radius * TILE_CORNER
    if appearance.theme.flat:
        slab(painter, tile, corner, appearance.theme.card, INK, radius * 0.06)
    else:
        shadow = tint("#000000", 0.4 if appearance.theme.dark else 0.14)
        slab(painter, tile.translated(0, radius * 0.1), corner, shadow)
        slab(painter, tile, corner, TILE_EDGE)
        face = tile.adjusted(0, 0, 0, -radius * 0.1)
        slab(painter, face, corner, TILE, TILE_EDGE, max(1, radius * 0.04))
    write_on(painter, QPointF(0, -radius * 0.04), radius * 1.1, key, INK)


def _draw_peg(
    name: PegColour, radius: float, key: str, appearance: PegStyle, painter: QPainter
) -> None:
    colour = QColor(PEG_COLOURS[name])
    if appearance.theme.flat:  # black on white, in a ring of the colour, survives any printer
        disc(painter, ORIGIN, radius * 0.98, colour, INK, radius * 0.04)
        disc(painter, ORIGIN, radius * 0.68, appearance.theme.card)
        write_on(painter, ORIGIN, radius, key, INK)
        return
    with unit_space(painter, ORIGIN, radius):
        shadow = QRadialGradient(QPointF(0, 0.09), 1.09)
        shadow.setColorAt(0.8, tint("#000000", 0.55 if appearance.theme.dark else 0.32))
        shadow.setColorAt(1, tint("#000000", 0))
        disc(painter, QPointF(0, 0.09), 1.09, QBrush(shadow))

        body = QRadialGradient(QPointF(-0.3, -0.42), 1.55)
        body.setColorAt(0, QColor(BLACK_SHINE) if name is PegColour.BLACK else colour.lighter(132))
        body.setColorAt(0.45, colour)
        body.setColorAt(1, colour.darker(120 if name is PegColour.WHITE else 138))
        disc(painter, ORIGIN, 1, QBrush(body))
        rim, width = _rim(name, radius, appearance.theme.dark)
        disc(painter, ORIGIN, 1 - width / 2, None, rim, width)

        painter.setPen(pen(tint("#ffffff", 0.38), 0.075))
        painter.drawArc(QRectF(-0.8, -0.8, 1.6, 1.6), 108 * 16, 42 * 16)
        if appearance.marks is Marks.SHAPES:
            ink = INK if name in NEEDS_DARK_SHAPE else "#ffffff"
            painter.setPen(pen(ink, 0.07))
            painter.setBrush(QColor(ink))
            painter.drawPath(_shapes()[name])
    if appearance.marks is Marks.DIGITS:
        write_on(painter, ORIGIN, radius, key, digit_colour(name))


def _rim(colour: PegColour, radius: float, dark: bool) -> tuple[QColor, float]:
    """Returns its ink, and its width in radii. A peg that is like its ground needs a strong one."""
    ink = "#ffffff" if dark else "#000000"
    if colour is (PegColour.BLACK if dark else PegColour.WHITE):
        return tint(ink, 0.5), max(1.2 / radius, 0.05)
    return tint(ink, 0.22 if dark else 0.25), 1 / radius


def write_on(painter: QPainter, centre: QPointF, radius: float, text: str, colour: str) -> None:
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    write(painter, box, text, colour, radius * 1.1, bold=True)


def paint_socket(painter: QPainter, centre: QPointF, radius: float, appearance: PegStyle) -> None:
    key, reach = ("socket", round(radius, 1), appearance.theme.dark), QSizeF(radius + 2, radius + 2)
    stamp(painter, key, centre, reach, lambda fresh: _draw_socket(fresh, radius, appearance))


def _draw_socket(painter: QPainter, radius: float, appearance: PegStyle) -> None:
    centre, colour = ORIGIN, QColor(appearance.theme.socket)
    depth = QRadialGradient(centre + QPointF(0, radius * 0.25), radius * 1.25)
    depth.setColorAt(0.6, colour)
    depth.setColorAt(1, colour.darker(150 if appearance.theme.dark else 114))
    if appearance.theme.dark:
        disc(painter, centre + QPointF(0, 1), radius, tint("#ffffff", 0.08))
    disc(painter, centre, radius, QBrush(depth))


def _polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def _circle(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def _box(half_width: float, half_height: float) -> QPainterPath:
    path = QPainterPath()
    path.addRect(-half_width, -half_height, 2 * half_width, 2 * half_height)
    return path


@cache
def _shapes() -> dict[PegColour, QPainterPath]:
    """A colour keeps its shape wherever the palette puts it."""
    triangle = _polygon((0, -0.38), (0.37, 0.25), (-0.37, 0.25))
    star = _polygon(
        *(
            (reach * math.sin(point * math.pi / 5), 0.02 - reach * math.cos(point * math.pi / 5))
            for point, reach in enumerate([0.44, 0.18] * 5)
        )
    )
    diamond = _polygon((0, -0.42), (0.29, 0), (0, 0.42), (-0.29, 0))
    cross = _box(0.36, 0.085).united(_box(0.085, 0.36))
    ring = _circle(0.36)
    ring.addPath(_circle(0.26))
    ring.setFillRule(Qt.FillRule.OddEvenFill)
    heart = QPainterPath(QPointF(0, 0.36))
    heart.cubicTo(-0.68, -0.1, -0.22, -0.52, 0, -0.16)
    heart.cubicTo(0.22, -0.52, 0.68, -0.1, 0, 0.36)
    moon = QPainterPath(QPointF(0.14, -0.37))
    moon.cubicTo(-0.54, -0.4, -0.54, 0.4, 0.14, 0.37)
    moon.cubicTo(-0.18, 0.2, -0.18, -0.2, 0.14, -0.37)
    moon.translate(0.08, 0)
    dot, square, bar = _circle(0.28), _box(0.26, 0.26), _box(0.38, 0.09)
    bolt = _polygon(
        (0.14, -0.44), (-0.26, 0.06), (-0.03, 0.06), (-0.14, 0.44), (0.26, -0.06), (0.03, -0.06)
    )
    hourglass = _polygon((-0.26, -0.32), (0.26, -0.32), (-0.26, 0.32), (0.26, 0.32))
    shapes = dot, square, triangle, star, diamond, cross, ring, heart, moon, bar, bolt, hourglass
    return dict(zip(PegColour, shapes, strict=True))
