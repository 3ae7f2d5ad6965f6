"""The small picture of a lesson or a chapter."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.encoding import read_reply
from mastermind_qt.engine.rules import Rules
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.replies import paint_reply
from mastermind_qt.ui.paint.scale import Scale


class LessonPicture(QWidget):
    """A picture is written as some pegs, or as a colon and a reply. It is one em high."""

    def __init__(self, scale: Scale, picture: str = "") -> None:
        super().__init__()
        self._scale = scale
        self._pegs, _, self._reply = picture.partition(":")
        scale.follow(self._fit)

    def show_picture(self, picture: str) -> None:
        self._pegs, _, self._reply = picture.partition(":")
        self._fit()
        self.update()

    def _fit(self) -> None:
        self.setFixedSize(self._scale.px(1.7 if len(self._pegs) == 2 else 1), self._scale.px(1))

    def paintEvent(self, event: QPaintEvent) -> None:
        box, appearance = QRectF(self.rect()), self._scale.appearance
        with painting(self) as painter:
            if self._reply:
                paint_reply(painter, box, Rules().length, read_reply(self._reply), appearance)
            elif self._pegs:
                cluster(min(2, len(self._pegs)), *COLOURS.read(self._pegs))(
                    painter, box, appearance
                )
