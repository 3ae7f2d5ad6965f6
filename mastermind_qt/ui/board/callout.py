"""A short message beside the row in play, where the player is already looking."""

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from mastermind_qt.ui.paint.appearance import Appearance, font
from mastermind_qt.ui.paint.drawing import Align, painting, slab
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.announcements import announce

SHOWN_MS, MS_FOR_A_LETTER = 4000, 70
FLAGS = Align.AlignCenter | Qt.TextFlag.TextWordWrap


class Callout(QLabel):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self._font = font(appearance.em)
        identify(self, "message")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.dismiss)
        self.hide()

    def say(self, text: str, row: QRect, below: bool) -> None:
        size = max(self._appearance.em, round(row.height() * 0.27))
        self._font = font(size, bold=True)
        room = QRect(0, 0, row.width() - 2 * size, 0)
        words = QFontMetrics(self._font).boundingRect(room, FLAGS, text).size()
        self.setText(text)
        self.resize(words + QSize(2 * size, size))
        top = row.bottom() + size // 2 if below else row.top() - size // 2 - self.height()
        self.move(row.center().x() - self.width() // 2, top)
        self.raise_()
        self.show()
        self._timer.start(SHOWN_MS + MS_FOR_A_LETTER * len(text))
        announce(self.window(), text, urgent=True)

    def dismiss(self) -> None:
        self._timer.stop()
        self.hide()
        self.clear()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        with painting(self) as painter:
            slab(painter, self.rect(), self._font.pixelSize() * 0.7, theme.text)
            painter.setFont(self._font)
            painter.setPen(theme.card)
            margin = self._font.pixelSize()
            painter.drawText(self.rect().adjusted(margin, 0, -margin, 0), FLAGS, self.text())
