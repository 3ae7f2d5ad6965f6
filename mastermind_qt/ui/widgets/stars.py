"""The three stars of a win, which light up one after another."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.play.stars import MOST_STARS
from mastermind_qt.text.result import what_stars_mean
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import brush, painting, pen, unit_space
from mastermind_qt.ui.paint.motion import Animation, in_turn

GOLD, GOLD_EDGE = "#f7b716", "#b97d00"
LIGHT_UP_MS = 700


def paint_star(painter: QPainter, centre: QPointF, radius: float, fill: str, edge: str) -> None:
    corners = (
        QPointF(math.sin(n * math.pi / 5), 0.08 - math.cos(n * math.pi / 5)) * reach
        for n, reach in enumerate([0.95, 0.47] * 5)
    )
    with unit_space(painter, centre, radius):
        painter.setBrush(brush(fill))
        painter.setPen(pen(edge, 0.09))
        painter.drawPolygon(list(corners))


class Stars(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance, self._earned = appearance, 0
        self._lighting = Animation(self, appearance)
        self.setToolTip(what_stars_mean())

    def set_height(self, height: float) -> None:
        self.setFixedSize(round(height * MOST_STARS * 1.05), round(height))

    def show_stars(self, earned: int) -> None:
        if earned != self._earned:
            self._earned = earned
            self._lighting.play(LIGHT_UP_MS)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = self._appearance.theme, self.height() / 2
        with painting(self) as painter:
            for star in range(MOST_STARS):
                centre = QPointF(self.width() * (star + 0.5) / MOST_STARS, radius)
                paint_star(painter, centre, radius * 0.9, theme.well, theme.border)
                lit = in_turn(self._lighting.progress, star, MOST_STARS)
                if star < self._earned and lit:
                    paint_star(
                        painter, centre, radius * lit, GOLD, GOLD if theme.dark else GOLD_EDGE
                    )
