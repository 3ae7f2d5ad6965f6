"""Pictures of pegs and boards, to look at and not to play on."""

from collections.abc import Sequence
from typing import Self

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import Face, face_of
from mastermind_qt.text.board import code_name, pegs_name, row_name, sentence
from mastermind_qt.text.replies import reply_sentence
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import disc, painting, slab, write
from mastermind_qt.ui.paint.emblems import Emblem
from mastermind_qt.ui.paint.pegs import paint_hole, paint_peg
from mastermind_qt.ui.paint.replies import paint_reply, reply_width
from mastermind_qt.ui.widgets.readable import Readable

CODE_ROW = 1.35  # in rows


class PegStrip(Readable):
    """Some pegs, with their reply if there is one. They shrink where there is no room."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.scale_to(appearance.em)
        self.show_pegs((), Face.COLOURS)

    def scale_to(self, em: float) -> None:
        self.setFixedHeight(round(em * 2.6))

    def show_pegs(self, pegs: Code, face: Face, feedback: Feedback | None = None) -> Self:
        self._pegs, self._feedback, self._face = pegs, feedback, face
        self._cells: float = len(pegs)
        name = pegs_name(pegs, face)
        if feedback is not None:
            self._cells += reply_width(len(pegs), 1.2)
            name = f"{sentence(name)} {reply_sentence(feedback, face)}"
        self.setAccessibleName(name)
        self.updateGeometry()
        self.update()
        return self

    def sizeHint(self) -> QSize:
        return QSize(round(self._cells * self.height()), self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, length = min(self.height(), self.width() / max(1, self._cells)), len(self._pegs)
        with painting(self) as painter:
            painter.translate(0, (self.height() - cell) / 2)
            for slot, symbol in enumerate(self._pegs):
                paint_peg(
                    painter,
                    QPointF(slot + 0.5, 0.5) * cell,
                    cell * 0.41,
                    symbol,
                    self._appearance,
                    self._face,
                )
            if self._feedback is not None:
                size = cell * 0.9
                plate = QRectF((length + 0.25) * cell, cell * 0.05, reply_width(length, size), size)
                paint_reply(painter, plate, length, self._feedback, self._appearance)


class BoardPicture(Readable):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._board: tuple[Code | None, Sequence[Clue], Rules] | None = None

    def show_board(self, code: Code | None, clues: Sequence[Clue], rules: Rules) -> None:
        self._board = (code, clues, rules)
        said = (row_name(row, clue, face_of(rules)) for row, clue in enumerate(clues))
        self.setAccessibleName(" ".join([sentence(code_name(code, face_of(rules))), *said]))
        self.update()

    def clear(self) -> None:
        self._board = None
        self.setAccessibleName("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board is None:
            return
        (code, clues, rules), appearance = self._board, self._appearance
        length, rows, face = rules.length, rules.rows, face_of(rules)
        across = length + reply_width(length, 0.84) + 0.5
        unit = min(self.width() / across, self.height() / (rows + CODE_ROW))
        with painting(self) as painter:
            painter.translate((self.width() - across * unit) / 2, 0)
            slab(
                painter, QRectF(0, 0, across * unit, unit * 1.2), unit * 0.3, appearance.theme.well
            )
            for slot in range(length):
                centre = QPointF(slot + 0.65, 0.6) * unit
                if code is None:
                    disc(painter, centre, unit * 0.4, appearance.theme.raised)
                    write(painter, QRectF(centre, centre), "?", appearance.theme.muted, unit * 0.42)
                else:
                    paint_peg(painter, centre, unit * 0.4, code[slot], appearance, face)
            for row in range(rows):
                top, clue = CODE_ROW + row, clues[row] if row < len(clues) else None
                for slot in range(length):
                    centre = QPointF(slot + 0.65, top + 0.5) * unit
                    if clue is None:
                        paint_hole(painter, centre, unit * 0.16, appearance)
                    else:
                        paint_peg(painter, centre, unit * 0.4, clue.guess[slot], appearance, face)
                size = unit * 0.84
                plate = QRectF(0, 0, reply_width(length, size), size)
                plate.moveTo(QPointF(length + 0.32, top + 0.08) * unit)
                paint_reply(painter, plate, length, clue and clue.feedback, appearance)


class EmblemPicture(QWidget):
    def __init__(self, emblem: Emblem, appearance: Appearance) -> None:
        super().__init__()
        self._emblem, self._appearance = emblem, appearance

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._emblem(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), self._appearance)
