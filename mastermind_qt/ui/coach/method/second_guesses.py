"""The table of second guesses."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.learn.method import CLASSIC, SECOND_GUESSES
from mastermind_qt.text.method import second_guess
from mastermind_qt.ui.paint.drawing import painting, slab
from mastermind_qt.ui.paint.rows import answered_cells, paint_answered
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.flow import FlowLayout
from mastermind_qt.ui.widgets.readable import Readable

CELL, PADDING = 1.4, 0.22  # in ems


class Entry(Readable):
    def __init__(self, reply: Feedback, scale: Scale) -> None:
        super().__init__()
        self.reply, self._scale, self.lit = reply, scale, False
        identify(self, f"second-guess-{reply.exact}-{reply.misplaced}", second_guess(reply).spoken)
        scale.follow(self._fit)

    def _fit(self) -> None:
        across = CELL * answered_cells(CLASSIC.length) + 2 * PADDING
        self.setFixedSize(self._scale.px(across), self._scale.px(CELL + 2 * PADDING))

    def paintEvent(self, event: QPaintEvent) -> None:
        appearance, em, guess = self._scale.appearance, self._scale.em, SECOND_GUESSES[self.reply]
        theme = appearance.theme
        with painting(self) as painter:
            outline = (theme.accent, 2) if self.lit else (theme.edge, 1)
            slab(painter, self.rect(), em * 0.5, theme.card, *outline)
            left = QPointF(em * PADDING, self.height() / 2)
            paint_answered(
                painter, left, em * CELL, self.reply, guess, CLASSIC.alphabet, appearance
            )


class SecondGuesses(QWidget):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._entries = [Entry(reply, scale) for reply in SECOND_GUESSES]
        flow = FlowLayout(self, stretch=False)
        for entry in self._entries:
            flow.addWidget(entry)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def light(self, reply: Feedback | None) -> None:
        for entry in self._entries:
            if entry.lit != (entry.reply == reply):
                entry.lit = not entry.lit
                entry.update()
