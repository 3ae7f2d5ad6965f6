"""The bases of the board's painted buttons. Each is a real widget, so screen readers see it."""

from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.play.notebook import Note
from mastermind_qt.ui.board import glyphs
from mastermind_qt.ui.board.geometry import PEG_RADIUS
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Colour, disc
from mastermind_qt.ui.paint.pegs import paint_empty_place, paint_faded_peg, paint_peg
from mastermind_qt.ui.widgets.keys import is_enter

Reason = Qt.FocusReason
TAB_REASONS = (Reason.TabFocusReason, Reason.BacktabFocusReason)


class BoardButton(QAbstractButton):
    builds_the_row = False  # then Enter checks the row, and does not press this
    steps_with: tuple[Qt.Key, ...] = ()  # the arrows that move the focus back and on

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.appearance = appearance
        self._reached_by_keyboard = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def shows_focus(self) -> bool:
        return self.hasFocus() and self._reached_by_keyboard

    @property
    def hovered(self) -> bool:
        return self.underMouse() and self.isEnabled()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() not in (Reason.ActiveWindowFocusReason, Reason.PopupFocusReason):
            self._reached_by_keyboard = event.reason() in TAB_REASONS
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape, and arrows that it does not step with, are left to the board."""
        if event.key() == Qt.Key.Key_Space:
            super().keyPressEvent(event)
        elif is_enter(event) and not self.builds_the_row:
            self.click()
        elif event.key() in self.steps_with:
            self.focusNextPrevChild(event.key() in (Qt.Key.Key_Right, Qt.Key.Key_Down))
        else:
            event.ignore()


class Pointer(Protocol):
    """Decides whether a press on a peg becomes a click or a drag."""

    def press(self, peg: "PegButton", event: QMouseEvent) -> None: ...
    def move_to(self, event: QMouseEvent) -> None: ...
    def release(self, event: QMouseEvent) -> None: ...


class BoardContext(NamedTuple):
    """What all the parts of one board share."""

    appearance: Appearance
    alphabet: Alphabet
    pointer: Pointer


class PegButton(BoardButton):
    """A place for one peg, which can be clicked, right-clicked and dragged from."""

    secondary_clicked = Signal()

    def __init__(self, context: BoardContext, parent: QWidget) -> None:
        super().__init__(context.appearance, parent)
        self.alphabet, self._pointer = context.alphabet, context.pointer
        self.symbol: int | None = None
        self.marked = False

    @property
    def centre(self) -> QPointF:
        return QRectF(self.rect()).center()

    @property
    def radius(self) -> float:
        return self.height() * PEG_RADIUS

    def paint_place(
        self, painter: QPainter, radius: float, fill: Colour | None, outline: Colour, width: float
    ) -> None:
        paint_empty_place(painter, self.centre, radius, fill, self.alphabet, outline, width)

    def paint_symbol(
        self, painter: QPainter, radius: float, symbol: int, *, faded: bool = False
    ) -> None:
        paint = paint_faded_peg if faded else paint_peg
        paint(painter, self.centre, radius, symbol, self.appearance, self.alphabet)

    def paint_note(self, painter: QPainter, note: Note) -> None:
        if note is not Note.OPEN:
            theme, size, certain = self.appearance.theme, self.radius * 0.42, note is Note.CERTAIN
            badge = self.centre + QPointF(0.72, -0.72) * self.radius
            disc(
                painter, badge, size, theme.good if certain else theme.text, theme.well, size * 0.2
            )
            glyph = glyphs.TICK if certain else glyphs.CROSS
            glyphs.paint_glyph(painter, badge, size, glyph, theme.well)

    def paint_rings(self, painter: QPainter) -> None:
        """Rings a peg that the coach points at, and one that has the focus."""
        if self.marked:
            width, ink = max(2, self.radius * 0.12), self.appearance.theme.warning
            self.paint_place(painter, self.radius * 1.14, None, ink, width)
        if self.shows_focus:
            width = max(2, self.radius * 0.11)
            reach, ink = self.radius + width * 0.9, self.appearance.theme.text
            self.paint_place(painter, reach, None, ink, width)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer.press(self, event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move_to(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pointer.release(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Keyboard:
            self.secondary_clicked.emit()
