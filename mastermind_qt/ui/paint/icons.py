"""The line drawings in resources/icons, in any colour."""

from PySide6.QtCore import QPointF, QRect, QSizeF
from PySide6.QtGui import QColor, QIcon, QPainter

from mastermind_qt.assets import resource
from mastermind_qt.ui.paint.drawing import stamp

LINE_ICONS = (
    "play",
    "calendar",
    "learn",
    "analyse",
    "progress",
    "player",
    "sound",
    "muted",
    "rules",
    "settings",
    "erase",
    "enter",
    "close",
)


def paint_icon(painter: QPainter, name: str, centre: QPointF, size: float, colour: str) -> None:
    half = round(size / 2)

    def draw(fresh: QPainter) -> None:
        box = QRect(-half, -half, 2 * half, 2 * half)
        QIcon(str(resource("icons", f"{name}.svg"))).paint(fresh, box)
        fresh.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        fresh.fillRect(box, QColor(colour))

    stamp(painter, (name, half, colour), QPointF(centre.toPoint()), QSizeF(half, half), draw)
