"""Small things that every painted widget needs."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFontMetricsF,
    QPaintDevice,
    QPaintEngine,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
)

from mastermind_qt.ui.paint.appearance import font
from mastermind_qt.ui.paint.theme import tint

Colour = str | QColor
Align = Qt.AlignmentFlag


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


@contextmanager
def unit_space(painter: QPainter, centre: QPointF, radius: float) -> Iterator[None]:
    """Draw as if `centre` were the origin and `radius` were 1."""
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    try:
        yield
    finally:
        painter.restore()


def stamp(
    painter: QPainter, key: object, centre: QPointF, reach: QSizeF, draw: Callable[[QPainter], None]
) -> None:
    """Calls `draw`, about the origin, once for each `key`, and from then on copies the result.

    Gradients and round edges are slow: drawn afresh, a board would take longer than a frame.
    On a page, or under a painter that scales, a copy would be blurred, so there it always draws.
    """
    if painter.paintEngine().type() != QPaintEngine.Type.Raster or painter.transform().isScaling():
        with unit_space(painter, centre, 1):
            draw(painter)
        return
    ratio = painter.device().devicePixelRatio()
    name = f"{key} {ratio}"
    half = QPoint(math.ceil(reach.width() * ratio), math.ceil(reach.height() * ratio))
    pixmap = QPixmap()
    if not QPixmapCache.find(name, pixmap):
        pixmap = QPixmap(2 * half.x(), 2 * half.y())
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painting(pixmap) as fresh:
            fresh.translate(QPointF(half) / ratio)
            draw(fresh)
        QPixmapCache.insert(name, pixmap)
    painter.drawPixmap(centre - QPointF(half) / ratio, pixmap)


def pen(colour: Colour | None, width: float = 1) -> QPen:
    if colour is None:
        return QPen(Qt.PenStyle.NoPen)
    return QPen(
        QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )  # fmt: skip


def brush(fill: Colour | QBrush | None) -> QBrush:
    if fill is None:
        return QBrush()
    return fill if isinstance(fill, QBrush) else QBrush(QColor(fill))


def disc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: Colour | QBrush | None,
    outline: Colour | None = None,
    width: float = 1,
) -> None:
    painter.setBrush(brush(fill))
    painter.setPen(pen(outline, width))
    painter.drawEllipse(centre, radius, radius)


def slab(
    painter: QPainter,
    rect: QRect | QRectF,
    radius: float,
    fill: Colour | None,
    outline: Colour | None = None,
    width: float = 1,
) -> None:
    """A rounded rectangle whose outline stays inside `rect`."""
    inset = 0 if outline is None else width / 2
    painter.setBrush(brush(fill))
    painter.setPen(pen(outline, width))
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius, radius)


def write(
    painter: QPainter,
    rect: QRect | QRectF,
    text: str,
    colour: Colour,
    pixels: float,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = Align.AlignHCenter,
) -> None:
    painter.setFont(font(pixels, bold))
    painter.setPen(QColor(colour))
    painter.drawText(QRectF(rect), align | Align.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def text_width(text: str, pixels: float, *, bold: bool = False) -> float:
    return QFontMetricsF(font(pixels, bold)).horizontalAdvance(text)


def size_to_fit(text: str, width: float, pixels: float, *, bold: bool = False) -> float:
    """Shrinks a label in fixed room by up to a quarter, since some languages are longer."""
    size = pixels
    while size > pixels * 0.75 and text_width(text, size, bold=bold) > width:
        size -= 1
    return size


def paint_pill(painter: QPainter, room: QRectF, text: str, ink: str, pixels: float) -> float:
    """A word on a tint of its ink, at the right of `room`. Returns where it begins."""
    pill = QRectF(0, 0, text_width(text, pixels, bold=True) + pixels * 1.4, pixels * 1.6)
    pill.moveCenter(room.center())
    pill.moveRight(room.right())
    slab(painter, pill, pill.height() / 2, tint(ink, 0.12))
    write(painter, pill, text, ink, pixels, bold=True)
    return pill.left()
