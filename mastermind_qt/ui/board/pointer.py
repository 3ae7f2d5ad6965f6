"""A note that lies on the board and points at a part of it. Only its cross takes a click."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance, font
from mastermind_qt.ui.paint.drawing import Align, painting, slab
from mastermind_qt.ui.paint.icons import paint_icon
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.readable import Readable

TAIL = 9  # pixels


class DismissButton(BoardButton):
    def paintEvent(self, event: QPaintEvent) -> None:
        ink = self.appearance.theme.on_accent
        with painting(self) as painter:
            fill, ring = tint(ink, 0.2 * self.hovered), ink if self.shows_focus else None
            slab(painter, self.rect(), self.width() / 2, fill, ring, 2)
            paint_icon(painter, "close", QRectF(self.rect()).center(), self.width() * 0.75, ink)


class PointerNote(Readable):
    def __init__(self, appearance: Appearance, board: QWidget) -> None:
        super().__init__(board)
        self._appearance, self._board = appearance, board
        self._bubble = self._target = QRect()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        identify(self, "pointer")
        self.dismiss = DismissButton(appearance, board)
        identify(self.dismiss, "dismiss-pointers", self.tr("Hide these pointers"))
        self.dismiss.setToolTip(self.dismiss.accessibleName())
        self.put_away()

    def point(self, words: str, target: QRect, row: QRect) -> None:
        """At `target`, and clear of `row`, which is in play."""
        em, room = self._appearance.em, self._board.rect()
        width = min(row.width(), em * 32)
        box = QRect(0, 0, width - round(em * 3.4), 0)
        high = QFontMetrics(font(em)).boundingRect(box, Qt.TextFlag.TextWordWrap, words).height()
        bubble, gap = QRect(0, 0, width, high + round(em * 1.5)), TAIL + 4
        bubble.moveLeft(min(max(target.center().x() - width // 2, row.left()), row.right() - width))
        if target.top() > row.bottom() + bubble.height() + 2 * gap:
            bubble.moveBottom(target.top() - gap)
        elif row.bottom() + gap + bubble.height() < room.bottom() - row.height() * 1.7:
            bubble.moveTop(row.bottom() + gap)
        else:
            bubble.moveBottom(row.top() - row.height() - gap)
        area = bubble.united(target).adjusted(-gap, -gap, gap, gap)
        self._bubble, self._target = (each.translated(-area.topLeft()) for each in (bubble, target))
        self.setGeometry(area)
        self.setAccessibleName(words)
        size = round(em * 1.7)
        self.dismiss.setGeometry(bubble.right() - size - 4, bubble.top() + 5, size, size)
        for part in (self, self.dismiss):
            part.raise_()
            part.show()
        self.update()

    def put_away(self) -> None:
        self.setAccessibleName("")
        self.hide()
        self.dismiss.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em, bubble = self._appearance.theme, self._appearance.em, self._bubble
        x = min(max(self._target.center().x(), bubble.left() + 2 * TAIL), bubble.right() - 2 * TAIL)
        up = self._target.center().y() < bubble.top()
        base, reach = (bubble.top() + 1, -TAIL) if up else (bubble.bottom(), TAIL)
        with painting(self) as painter:
            slab(painter, self._target.adjusted(-3, -3, 3, 3), em * 0.8, None, theme.accent, 2.5)
            slab(painter, bubble, em * 0.7, theme.accent)
            if bubble.adjusted(0, -3 * TAIL, 0, 3 * TAIL).intersects(self._target):
                painter.drawPolygon(
                    [QPoint(x - TAIL, base), QPoint(x, base + reach), QPoint(x + TAIL, base)]
                )
            painter.setFont(font(em))
            painter.setPen(theme.on_accent)
            words = bubble.adjusted(em, 0, -round(em * 2.4), 0)
            painter.drawText(
                words, Align.AlignVCenter | Qt.TextFlag.TextWordWrap, self.accessibleName()
            )
