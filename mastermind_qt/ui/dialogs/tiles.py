"""The chooser's options: radio buttons with a picture, a name and one line."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import Face, Variant
from mastermind_qt.modes.catalogue import Way
from mastermind_qt.ui.paint.appearance import Appearance, font
from mastermind_qt.ui.paint.drawing import Align, disc, painting, slab, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.paint.replies import paint_reply
from mastermind_qt.ui.widgets.access import identify

Picture = Callable[[QPainter, QRectF, Appearance], None]
HIDDEN = -1


def _cluster(face: Face, columns: int, *symbols: int) -> Picture:
    def paint(painter: QPainter, box: QRectF, appearance: Appearance) -> None:
        cell, lines = box.width() / columns, -(-len(symbols) // columns)
        for index, symbol in enumerate(symbols):
            line, column = divmod(index, columns)
            centre = (
                box.center() + QPointF(column - (columns - 1) / 2, line - (lines - 1) / 2) * cell
            )
            if symbol == HIDDEN:
                disc(painter, centre, cell * 0.45, appearance.theme.raised)
                write(
                    painter,
                    QRectF(centre, centre),
                    "?",
                    appearance.theme.muted,
                    cell * 0.6,
                    bold=True,
                )
            else:
                paint_peg(painter, centre, cell * 0.45, symbol, appearance, face)

    return paint


def _reply(painter: QPainter, box: QRectF, appearance: Appearance) -> None:
    paint_reply(painter, box.adjusted(2, 2, -2, -2), 4, Feedback(2, 1), appearance)


def _calendar(painter: QPainter, box: QRectF, appearance: Appearance) -> None:
    page, corner = box.adjusted(2, 2, -2, -2), box.width() * 0.16
    slab(painter, page, corner, appearance.theme.well, appearance.theme.border, 1.2)
    slab(
        painter,
        QRectF(page.topLeft(), page.size()).adjusted(0, 0, 0, -page.height() * 0.72),
        corner * 0.7,
        appearance.theme.accent,
    )
    paint_peg(
        painter,
        page.center() + QPointF(0, page.height() * 0.13),
        page.width() * 0.26,
        3,
        appearance,
        Face.COLOURS,
    )


PICTURES: dict[str, Picture] = {
    Variant.CLASSIC: _cluster(Face.COLOURS, 2, 0, 1, 2, 3),
    Variant.WORD: _cluster(Face.LETTERS, 2, 22, 14, 17, 3),
    Variant.SUPER: _cluster(Face.COLOURS, 3, *range(8)),
    Variant.BULLS_AND_COWS: _cluster(Face.DIGITS, 2, 0, 4, 7, 9),
    Variant.CUSTOM: _cluster(Face.COLOURS, 2, 6, 7, 9, HIDDEN),
    Way.BREAKING: _cluster(Face.COLOURS, 2, *[HIDDEN] * 4),
    Way.MAKING: _reply,
    Way.DAILY: _calendar,
    Way.PUZZLE: _cluster(Face.COLOURS, 1, HIDDEN),
    Way.MATCH: _cluster(Face.COLOURS, 2, 0, 1),
    Way.CHALLENGE: _cluster(Face.COLOURS, 2, 2, HIDDEN),
}


class Tile(QRadioButton):
    def __init__(self, option: str, name: str, line: str, appearance: Appearance) -> None:
        super().__init__(name)
        self._picture, self._appearance = PICTURES[option], appearance
        identify(self, f"choose-{option}")
        self.setAccessibleDescription(line)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(self._appearance.em * 2.75))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em, chosen = self._appearance.theme, self._appearance.em, self.isChecked()
        size = min(em * 3.2, self.height() - em * 0.7)
        box = QRectF(em * 0.6, (self.height() - size) / 2, size, size)
        words = QRectF(box.right() + em * 0.7, self.height() / 2 - em * 1.25, 0, em * 1.25)
        words.setRight(self.width() - em * 0.4)
        line = QFontMetricsF(font(em * 0.88)).elidedText(
            self.accessibleDescription(), Qt.TextElideMode.ElideRight, words.width()
        )
        outline = theme.border if self.underMouse() and self.isEnabled() else theme.edge
        if chosen or self.hasFocus():
            outline = theme.text if self.hasFocus() else theme.accent
        with painting(self) as painter:
            slab(
                painter,
                self.rect(),
                em * 0.7,
                theme.active if chosen else theme.card,
                outline,
                1 + chosen,
            )
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            self._picture(painter, box, self._appearance)
            write(painter, words, self.text(), theme.text, em, bold=True, align=Align.AlignLeft)
            painter.setOpacity(1)
            words.translate(0, words.height())
            write(painter, words, line, theme.muted, em * 0.88, align=Align.AlignLeft)
