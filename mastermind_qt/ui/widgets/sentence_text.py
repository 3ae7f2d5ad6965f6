"""A label that draws the pegs, replies and bold row names of a sentence."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPaintEvent, QTextCharFormat, QTextLayout

from mastermind_qt.controllers.setting_table import Marks
from mastermind_qt.text.sentences import Pegs, Piece, Reply, RowName, Sentence, Words, joined
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.replies import paint_reply, reply_width
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.widgets.labels import Text

LINE = 1.5  # the height of a line, in ems
IN_A_LINE = Spacing(radius=0.44, reply=0.9)
NO_BREAK, MAY_BREAK = "\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE}"


class SentenceText(Text):
    """Its `text`, which screen readers are given, is the spoken form of its `sentence`.

    A picture is painted over a widened no-break space. After an inline image, Qt would break the
    line even before a full stop.
    """

    def __init__(self, appearance: Appearance, role: str = "body", *, stop: bool = True) -> None:
        self._appearance, self.sentence = appearance, Sentence()
        self._shaped: object = None
        super().__init__(role=role, stop=stop)
        appearance.changed.connect(self._refresh)

    def setText(self, text: Words) -> None:
        if (sentence := joined([text])) != self.sentence:
            self.sentence = sentence
            super().setText(sentence.spoken)
            self._refresh()

    def heightForWidth(self, width: int) -> int:
        self._shape()
        if width not in self._lines_at:  # nested layouts ask the same many times
            self._lines_at[width] = self.wrapped(width).lineCount()
        return self._lines_at[width] * self._line

    def wrapped(self, width: int) -> QTextLayout:
        self._shape()
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            middle = (line.lineNumber() + 0.5) * self._line
            line.setPosition(QPointF(0, round(middle - line.height() / 2)))
        self._layout.endLayout()
        return self._layout

    def paintEvent(self, event: QPaintEvent) -> None:
        layout, look, cell = self.wrapped(self.width()), self._appearance, self._line
        with painting(self) as painter:
            painter.translate(0, max(0, self.height() - layout.lineCount() * cell) // 2)
            layout.draw(painter, QPointF())
            for place, piece in self._pictures:
                line = layout.lineForTextPosition(place)
                x, _ = cast(tuple[float, int], line.cursorToX(place))
                left = QPointF(x, (line.lineNumber() + 0.5) * cell)
                if isinstance(piece, Pegs):
                    pegs, alphabet = piece.symbols, piece.rules.alphabet
                    paint_row(painter, left, cell, pegs, alphabet, look, None, IN_A_LINE)
                else:
                    size = cell * IN_A_LINE.reply
                    plate = QRectF(0, -size / 2, self._width_of(piece), size).translated(left)
                    paint_reply(painter, plate, piece.length, piece.feedback, look)

    def _refresh(self) -> None:
        self.updateGeometry()
        self.update()

    def _shape(self) -> None:
        self.ensurePolished()
        if self._shaped == (state := (self.sentence, self.font(), self._appearance.marks)):
            return
        self._shaped, self._line = state, round(self.fontInfo().pixelSize() * LINE)
        self._lines_at: dict[int, int] = {}
        self._pictures: list[tuple[int, Pegs | Reply]] = []
        text, runs, space = "", [], QFontMetricsF(self.font()).horizontalAdvance(NO_BREAK)
        for piece in self._pieces():
            run, style = QTextLayout.FormatRange(), QTextCharFormat()
            run.start, words = _length(text), piece.spoken.replace("\n", "\N{LINE SEPARATOR}")
            if isinstance(piece, RowName):
                words = words.replace(" ", NO_BREAK, 1)
                style.setFontWeight(QFont.Weight.DemiBold)
            elif isinstance(piece, Pegs | Reply):
                words = NO_BREAK
                style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
                style.setFontLetterSpacing(self._width_of(piece) - space)
                self._pictures.append((run.start, piece))
            run.length, run.format, text = _length(words), style, text + words
            runs.append(run)
        self._layout = QTextLayout(text, self.font())
        self._layout.setFormats(runs)
        self._layout.setCacheEnabled(True)

    def _pieces(self) -> Iterator[Piece]:
        """Yields one piece for each picture. Only a list longer than a guess can wrap."""
        plain = self._appearance.marks is Marks.NONE
        for piece in self.sentence.pieces:
            if isinstance(piece, Pegs) and len(piece.symbols) > piece.rules.length:
                first, *rest = (replace(piece, symbols=(symbol,)) for symbol in piece.symbols)
                yield from (first, *(each for peg in rest for each in (Piece(MAY_BREAK), peg)))
            elif isinstance(piece, Reply) and not piece.spoken:  # it follows its row's name
                yield from (Piece(NO_BREAK), piece)
            else:
                yield piece
            if plain and isinstance(piece, Pegs) and piece.rules.alphabet.coloured:
                yield Piece(NO_BREAK + piece.spoken)  # or only its hue would tell a colour

    def _width_of(self, piece: Pegs | Reply) -> float:
        if isinstance(piece, Pegs):
            return len(piece.symbols) * self._line
        return reply_width(piece.length, self._line * IN_A_LINE.reply)


def _length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2
