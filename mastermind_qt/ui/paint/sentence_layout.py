"""Lays out and draws a sentence with its pegs, replies and bold row names, on any painter."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontInfo, QFontMetricsF, QPainter, QTextCharFormat, QTextLayout

from mastermind_qt.controllers.setting_table import Marks
from mastermind_qt.text.sentences import Pegs, Piece, Reply, RowName, Sentence
from mastermind_qt.ui.paint.peg_style import PegStyle
from mastermind_qt.ui.paint.replies import paint_reply, reply_width
from mastermind_qt.ui.paint.rows import Spacing, paint_row

LINE = 1.5  # the height of a line, in ems
IN_A_LINE = Spacing(radius=0.44, reply=0.9)
NO_BREAK, MAY_BREAK = "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE}"


class SentenceLayout:
    """A picture is painted over a widened no-break space. After an inline image, Qt would break
    the line even before a full stop."""

    def __init__(self, sentence: Sentence, font: QFont, style: PegStyle) -> None:
        self._style, self._line = style, round(QFontInfo(font).pixelSize() * LINE)
        self._heights: dict[int, int] = {}
        self._pictures: list[tuple[int, Pegs | Reply]] = []
        text, runs, space = "", [], QFontMetricsF(font).horizontalAdvance(NO_BREAK)
        for piece in _pieces(sentence, style.marks):
            run, form = QTextLayout.FormatRange(), QTextCharFormat()
            run.start, words = _length(text), piece.spoken.replace("\n", "\N{LINE SEPARATOR}")
            if isinstance(piece, RowName):
                words = words.replace(" ", NO_BREAK, 1)
                form.setFontWeight(QFont.Weight.DemiBold)
            elif isinstance(piece, Pegs | Reply):
                words = NO_BREAK
                form.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
                form.setFontLetterSpacing(self._width_of(piece) - space)
                self._pictures.append((run.start, piece))
            run.length, run.format, text = _length(words), form, text + words
            runs.append(run)
        self._layout = QTextLayout(text, font)
        self._layout.setFormats(runs)
        self._layout.setCacheEnabled(True)

    def height_at(self, width: int) -> int:
        if width not in self._heights:  # nested layouts ask the same many times
            self._heights[width] = self.wrapped(width).lineCount() * self._line
        return self._heights[width]

    def wrapped(self, width: int) -> QTextLayout:
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            middle = (line.lineNumber() + 0.5) * self._line
            line.setPosition(QPointF(0, round(middle - line.height() / 2)))
        self._layout.endLayout()
        return self._layout

    def paint(self, painter: QPainter, width: int) -> None:
        """Draws from the painter's origin, and the words with its pen."""
        layout, style, cell = self.wrapped(width), self._style, self._line
        layout.draw(painter, QPointF())
        for place, piece in self._pictures:
            line = layout.lineForTextPosition(place)
            x, _ = cast(tuple[float, int], line.cursorToX(place))
            left = QPointF(x, (line.lineNumber() + 0.5) * cell)
            if isinstance(piece, Pegs):
                pegs, alphabet = piece.symbols, piece.rules.alphabet
                paint_row(painter, left, cell, pegs, alphabet, style, None, IN_A_LINE)
            else:
                size = cell * IN_A_LINE.reply
                plate = QRectF(0, -size / 2, self._width_of(piece), size).translated(left)
                paint_reply(painter, plate, piece.length, piece.feedback, style)

    def _width_of(self, piece: Pegs | Reply) -> float:
        if isinstance(piece, Pegs):
            return len(piece.symbols) * self._line
        return reply_width(piece.length, self._line * IN_A_LINE.reply)


def _pieces(sentence: Sentence, marks: Marks) -> Iterator[Piece]:
    """Yields one piece for each picture. Only a list longer than a guess can wrap."""
    for piece in sentence.pieces:
        if isinstance(piece, Pegs) and len(piece.symbols) > piece.rules.length:
            first, *rest = (replace(piece, symbols=(symbol,)) for symbol in piece.symbols)
            yield from (first, *(each for peg in rest for each in (Piece(MAY_BREAK), peg)))
        elif isinstance(piece, Reply) and not piece.spoken:  # it follows its row's name
            yield from (Piece(NO_BREAK), piece)
        else:
            yield piece
        if marks is Marks.NONE and isinstance(piece, Pegs) and piece.rules.alphabet.coloured:
            yield Piece(NO_BREAK + piece.spoken)  # or only its hue would tell a colour


def _length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
