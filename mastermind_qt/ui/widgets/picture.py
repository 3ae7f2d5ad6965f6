"""Pictures of pegs and boards, to look at and not to play on."""

from collections.abc import Sequence
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.alphabets import COLOURS, Alphabet
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.text.board import code_name, pegs_name, row_name, sentence
from mastermind_qt.text.replies import reply_sentence
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.boards import Rows, board_size, paint_board
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.emblems import Emblem
from mastermind_qt.ui.paint.replies import reply_width
from mastermind_qt.ui.paint.rows import HIDDEN, paint_row
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.readable import Readable


class PegStrip(Readable):
    """Some pegs, with their reply if there is one. They shrink where there is no room."""

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._appearance = scale.appearance
        scale.keep(self, self.setFixedHeight, 2.6)
        self.show_pegs((), COLOURS)

    def show_pegs(self, pegs: Code, alphabet: Alphabet, feedback: Feedback | None = None) -> Self:
        self._pegs, self._feedback, self._alphabet = pegs, feedback, alphabet
        self._cells: float = len(pegs)
        name = pegs_name(pegs, alphabet)
        if feedback is not None:
            self._cells += reply_width(len(pegs), 1.2)
            name = f"{sentence(name)} {reply_sentence(feedback, alphabet)}"
        self.setAccessibleName(name)
        self.updateGeometry()
        self.update()
        return self

    def sizeHint(self) -> QSize:
        return QSize(round(self._cells * self.height()), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        cell = min(self.height(), self.width() / max(1, self._cells))
        left = QPointF(0, self.height() / 2)
        with painting(self) as painter:
            paint_row(
                painter, left, cell, self._pegs, self._alphabet, self._appearance, self._feedback
            )


class BoardPicture(Readable):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._board: tuple[Code | None, Sequence[Clue], Rules] | None = None

    def show_board(self, code: Code | None, clues: Sequence[Clue], rules: Rules) -> None:
        self._board = (code, clues, rules)
        said = (row_name(row, clue, rules.alphabet) for row, clue in enumerate(clues))
        self.setAccessibleName(" ".join([sentence(code_name(code, rules.alphabet)), *said]))
        self.update()

    def clear(self) -> None:
        self._board = None
        self.setAccessibleName("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board is None:
            return
        code, clues, rules = self._board
        size = board_size(rules.length, rules.rows)
        unit = min(self.width() / size.width(), self.height() / size.height())
        rows: Rows = [*clues, *[((None,) * rules.length, None)] * (rules.rows - len(clues))]
        pegs = code or (HIDDEN,) * rules.length
        with painting(self) as painter:
            painter.translate((self.width() - size.width() * unit) / 2, 0)
            paint_board(painter, unit, pegs, rows, rules.alphabet, self._appearance)


class EmblemPicture(QWidget):
    def __init__(self, emblem: Emblem, appearance: Appearance) -> None:
        super().__init__()
        self._emblem, self._appearance = emblem, appearance

    def show_emblem(self, emblem: Emblem) -> None:
        self._emblem = emblem
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._emblem(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), self._appearance)
