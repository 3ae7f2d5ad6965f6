"""Celebrates a win."""

import math
import random
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.text.palette import palette_in_use
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.motion import Animation
from mastermind_qt.ui.paint.pegs import PEG_COLOURS

DURATION_MS, PIECES = 1450, 70
GRAVITY, DRAG = 0.95, 5  # in boards, and in the whole of the duration


class Piece(NamedTuple):
    colour: QColor
    across: float  # how far it is thrown
    up: float
    spin: float


class Confetti(QWidget):
    """Lies over the board while it falls, and lets the pointer through."""

    def __init__(self, appearance: Appearance, board: QWidget) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._board, self._origin = board, QPointF()
        self._fall = Animation(self, appearance)
        self._fall.finished.connect(self.hide)
        self._pieces: list[Piece] = []
        self.hide()

    def burst(self, origin: QPoint) -> None:
        rng = random.Random(origin.y())  # the game's own would then deal other codes
        self._origin = QPointF(origin)
        self._pieces = [
            Piece(
                QColor(PEG_COLOURS[palette_in_use()[n % 6]]),
                rng.uniform(-0.55, 0.55),
                rng.uniform(-0.1, 0.55),
                rng.uniform(-3, 3),
            )
            for n in range(PIECES)
        ]
        self.resize(self._board.size())
        self.raise_()
        self.show()
        self.setVisible(self._fall.play(DURATION_MS))

    def stop(self) -> None:
        self._fall.stop()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        time, size = self._fall.progress, self.height() / 110
        thrown = 1 - math.exp(-DRAG * time)
        with painting(self) as painter:
            painter.setOpacity(min(1, 4 * (1 - time)))
            for colour, across, up, spin in self._pieces:
                down = GRAVITY * time**2 - up * thrown
                painter.resetTransform()
                painter.translate(
                    self._origin + QPointF(across * thrown * self.width(), down * self.height())
                )
                painter.rotate(360 * spin * (time + 1))
                tumble = size * math.cos(5 * spin * time)
                painter.fillRect(QRectF(-size, -tumble / 2, 2 * size, tumble).normalized(), colour)
