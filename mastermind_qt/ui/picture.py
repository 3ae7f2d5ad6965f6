"""A small picture of a board, to look at and not to play on."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from mastermind_qt.models.board import Clue, Code, Rules
from mastermind_qt.models.names import code_name, row_name
from mastermind_qt.ui.drawing import disc, painting, slab, write
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.pegs import paint_hole, paint_peg
from mastermind_qt.ui.replies import paint_reply, reply_width

CODE_ROW = 1.35  # in rows


class BoardPicture(QLabel):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._board: tuple[Rules, Code | None, Sequence[Clue]] | None = None

    def show_board(self, rules: Rules, code: Code | None, clues: Sequence[Clue]) -> None:
        self._board = (rules, code, clues)
        rows = (row_name(row, clue) for row, clue in enumerate(clues))
        self.setAccessibleName(" ".join([f"{code_name(code)}.", *rows]))
        self.update()

    def clear(self) -> None:
        self._board = None
        self.setAccessibleName("")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._board is None:
            return
        (rules, code, clues), look = self._board, self._look
        rows = max(rules.rows, len(clues))
        across = rules.length + reply_width(rules.length, 0.84) + 0.5
        unit = min(self.width() / across, self.height() / (rows + CODE_ROW))
        with painting(self) as painter:
            painter.translate((self.width() - across * unit) / 2, 0)
            slab(painter, QRectF(0, 0, across * unit, unit * 1.2), unit * 0.3, look.theme.well)
            for slot in range(rules.length):
                centre = QPointF(slot + 0.65, 0.6) * unit
                if code is None:
                    disc(painter, centre, unit * 0.4, look.theme.raised)
                    write(painter, QRectF(centre, centre), "?", look.theme.muted, unit * 0.42)
                else:
                    paint_peg(painter, centre, unit * 0.4, code[slot], look)
            for row in range(rows):
                top, clue = CODE_ROW + row, clues[row] if row < len(clues) else None
                for slot in range(rules.length):
                    centre = QPointF(slot + 0.65, top + 0.5) * unit
                    if clue is None:
                        paint_hole(painter, centre, unit * 0.16, look)
                    else:
                        paint_peg(painter, centre, unit * 0.4, clue.guess[slot], look)
                size = unit * 0.84
                plate = QRectF(0, 0, reply_width(rules.length, size), size)
                plate.moveTo(QPointF(rules.length + 0.32, top + 0.08) * unit)
                paint_reply(painter, plate, rules.length, clue and clue.feedback, look)
