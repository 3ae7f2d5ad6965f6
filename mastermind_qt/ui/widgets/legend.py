"""What the two kinds of reply peg mean, in the style on show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.text.replies import legend
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.replies import paint_lone_reply_peg
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.labels import Text


class ReplyPegIcon(QWidget):
    """It is one em of its scale across."""

    def __init__(self, exact: bool, scale: Scale) -> None:
        super().__init__()
        self._exact, self._scale, self._appearance = exact, scale, scale.appearance
        scale.follow(self._fit)

    def _fit(self) -> None:
        self.setFixedSize(self._scale.px(1), self._scale.px(1))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            centre = QRectF(self.rect()).center()
            paint_lone_reply_peg(painter, centre, self.width() / 2, self._exact, self._appearance)


class Legend(QWidget):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._appearance = scale.appearance
        self._icons = [ReplyPegIcon(exact, scale * 1.9) for exact in (True, False)]
        self._texts = [Text(), Text()]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for row, (icon, text) in enumerate(zip(self._icons, self._texts, strict=True)):
            self._grid.addWidget(icon, row, 0)
            self._grid.addWidget(text, row, 1)
        scale.keep(self, self._grid.setSpacing, 0.7)

    def show_words(self, alphabet: Alphabet) -> None:
        for text, line in zip(
            self._texts, legend(alphabet, self._appearance.reply_style), strict=True
        ):
            text.setText(line)
