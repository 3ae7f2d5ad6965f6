"""A line of one of the coach's lists. The arrow keys move along them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.drawing import Colour, slab
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint


class ListButton(BoardButton):
    steps_with: tuple[Qt.Key, ...] = (Qt.Key.Key_Up, Qt.Key.Key_Down)

    def __init__(self, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale.appearance, parent)
        self.scale, self.chosen = scale, False

    def paint_ground(self, painter: QPainter, chosen: Colour) -> None:
        ink = self.appearance.theme.text
        fill = chosen if self.chosen else tint(ink, 0.06 * self.hovered)
        slab(painter, self.rect(), self.scale.em * 0.55, fill, ink if self.shows_focus else None, 2)
