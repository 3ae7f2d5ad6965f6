"""A label that draws the pegs, replies and bold row names of a sentence."""

from PySide6.QtGui import QPaintEvent, QTextLayout

from mastermind_qt.text.sentences import Sentence, Words, joined
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.sentence_layout import SentenceLayout
from mastermind_qt.ui.widgets.labels import Text


class SentenceText(Text):
    """Its `text`, which screen readers are given, is the spoken form of its `sentence`."""

    def __init__(self, appearance: Appearance, role: str = "body", *, stop: bool = True) -> None:
        self._appearance, self.sentence = appearance, Sentence()
        self._shaped_for: object = None
        super().__init__(role=role, stop=stop)
        appearance.changed.connect(self._refresh)

    def setText(self, text: Words) -> None:
        if (sentence := joined([text])) != self.sentence:
            self.sentence = sentence
            super().setText(sentence.spoken)
            self._refresh()

    def heightForWidth(self, width: int) -> int:
        return self._shaped().height_at(width)

    def wrapped(self, width: int) -> QTextLayout:
        return self._shaped().wrapped(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.translate(0, max(0, self.height() - self.heightForWidth(self.width())) // 2)
            self._shaped().paint(painter, self.width())

    def _refresh(self) -> None:
        self.updateGeometry()
        self.update()

    def _shaped(self) -> SentenceLayout:
        self.ensurePolished()
        if self._shaped_for != (state := (self.sentence, self.font(), self._appearance.marks)):
            self._shaped_for = state
            self._layout = SentenceLayout(self.sentence, self.font(), self._appearance)
        return self._layout
