"""A page of reading matter, built from the top down."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from mastermind_qt.models.board import Code, Feedback
from mastermind_qt.models.names import pegs_name
from mastermind_qt.ui import wording
from mastermind_qt.ui.drawing import painting
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.pegs import paint_peg
from mastermind_qt.ui.replies import paint_reply, reply_width
from mastermind_qt.ui.widgets import Text


class PegStrip(QLabel):
    """A picture of some pegs, with their reply if there is one."""

    def __init__(self, pegs: Code, look: Look, feedback: Feedback | None = None) -> None:
        super().__init__()
        self._pegs, self._feedback, self._look = pegs, feedback, look
        cell = round(look.em * 2.6)
        reply = 0 if feedback is None else round(reply_width(len(pegs), cell * 1.2))
        self.setFixedSize(cell * len(pegs) + reply, cell)
        said = [pegs_name(pegs)] + ([] if feedback is None else [wording.reply_sentence(feedback)])
        self.setAccessibleName(". ".join(said))

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, length = self.height(), len(self._pegs)
        with painting(self) as painter:
            for slot, symbol in enumerate(self._pegs):
                paint_peg(painter, QPointF(slot + 0.5, 0.5) * cell, cell * 0.41, symbol, self._look)
            if self._feedback is not None:
                size = cell * 0.9
                plate = QRectF((length + 0.25) * cell, cell * 0.05, reply_width(length, size), size)
                paint_reply(painter, plate, length, self._feedback, self._look)


class Page(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._em = look.em
        self._column = QVBoxLayout(self)
        margin = round(look.em * 1.3)
        self._column.setContentsMargins(margin, margin, margin, margin)
        self._column.setSpacing(round(look.em * 0.5))
        self._column.addStretch()

    def add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)

    def section(self, heading: str, *parts: str | QWidget) -> None:
        if self._column.count() > 1:
            self._column.insertSpacing(self._column.count() - 1, round(self._em * 0.7))
        self.add(Text(heading, "heading"))
        for part in parts:
            self.add(Text(part) if isinstance(part, str) else part)

    def table(self, *rows: tuple[str | QWidget, str]) -> QWidget:
        table = QWidget()
        grid = QGridLayout(table)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(self._em)
        grid.setVerticalSpacing(round(self._em * 0.5))
        grid.setColumnStretch(1, 1)
        for number, (key, meaning) in enumerate(rows):
            if isinstance(key, str):
                key = Text(key, "muted")
                key.setFixedWidth(self._em * 11)
            value = Text(meaning)
            if isinstance(key, Text):
                for text in (key, value):
                    text.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(key, number, 0)
            grid.addWidget(value, number, 1)
        return table
