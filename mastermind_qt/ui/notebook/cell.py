"""One box of the notebook's grid: a symbol in a slot, or how many there are of it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.play.notebook import Note
from mastermind_qt.ui.board import glyphs
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.drawing import painting, pen, size_to_fit, slab, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify

SHORTEST = 1.45  # in ems


class Look(NamedTuple):
    name: str = ""
    note: Note = Note.OPEN
    text: str = ""
    pencilled: bool = False
    ringed: bool = False  # the coach points at it


class Cell(BoardButton):
    """`slot` is None in the column of counts."""

    def __init__(
        self, symbol: int, slot: int | None, alphabet: Alphabet, scale: Scale, parent: QWidget
    ) -> None:
        super().__init__(scale.appearance, parent)
        self.symbol, self.slot, self.look = symbol, slot, Look()
        self._alphabet, self._scale = alphabet, scale
        identify(self, f"count-{symbol + 1}" if slot is None else f"note-{symbol + 1}-{slot + 1}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(1, self._scale.px(SHORTEST))

    def show_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self.setAccessibleName(look.name)
            self.setAccessibleDescription(self.tr("In pencil") if look.pencilled else "")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, look, box = self.appearance.theme, self.look, QRectF(self.rect())
        size = min(box.height(), box.width())
        corner = min(size * 0.2, self._scale.em * 0.5)
        ink = theme.warning if look.pencilled else theme.muted
        with painting(self) as painter:
            if self.slot is None:
                slab(painter, box, corner, None, tint(theme.text, 0.22))
                words = size_to_fit(look.text, box.width() - 4, self._scale.em, bold=True)
                colour = ink if look.pencilled else theme.text
                write(painter, box, look.text, colour, words, bold=True)
            elif look.note is Note.CERTAIN:
                slab(painter, box, corner, tint(ink if look.pencilled else theme.good, 0.18))
                radius = size * 0.4
                paint_peg(
                    painter, box.center(), radius, self.symbol, self.appearance, self._alphabet
                )
            else:
                slab(painter, box, corner, theme.well, tint(theme.text, 0.1))
                if look.note is Note.RULED_OUT:
                    reach = min(size * 0.5, self._scale.em * 0.75)
                    glyphs.paint_glyph(painter, box.center(), reach, glyphs.CROSS, ink)
            self._paint_outline(painter, box, corner)

    def _paint_outline(self, painter: QPainter, box: QRectF, corner: float) -> None:
        theme = self.appearance.theme
        if self.hovered:
            slab(painter, box, corner, tint(theme.text, 0.07))
        if self.shows_focus or self.look.ringed:
            slab(painter, box, corner, None, theme.text if self.shows_focus else theme.warning, 2)
        elif self.look.pencilled:
            dashes = pen(theme.warning, 1.2)
            dashes.setDashPattern([3, 3])
            painter.setPen(dashes)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(0.6, 0.6, -0.6, -0.6), corner, corner)
