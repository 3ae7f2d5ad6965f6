"""What the two kinds of reply peg mean, in the style on show."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.text.replies import legend
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.replies import paint_lone_reply_peg
from mastermind_qt.ui.widgets.labels import Text


class ReplyPegIcon(QWidget):
    def __init__(self, exact: bool, appearance: Appearance) -> None:
        super().__init__()
        self._exact, self._appearance = exact, appearance

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            centre = QRectF(self.rect()).center()
            paint_lone_reply_peg(painter, centre, self.width() / 2, self._exact, self._appearance)


class Legend(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._icons = [ReplyPegIcon(exact, appearance) for exact in (True, False)]
        self._texts = [Text(), Text()]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for row, (icon, text) in enumerate(zip(self._icons, self._texts, strict=True)):
            self._grid.addWidget(icon, row, 0)
            self._grid.addWidget(text, row, 1)
        self.scale_to(appearance.em)

    def scale_to(self, em: float) -> None:
        self._grid.setSpacing(round(em * 0.7))
        for icon in self._icons:
            icon.setFixedSize(round(em * 1.9), round(em * 1.9))

    def show_words(self, alphabet: Alphabet) -> None:
        for text, line in zip(
            self._texts, legend(alphabet, self._appearance.reply_style), strict=True
        ):
            text.setText(line)
