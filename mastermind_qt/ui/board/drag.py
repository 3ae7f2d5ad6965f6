"""Clicks, long presses and drags of pegs.

QDrag is not used: it blocks in a loop of its own, and does nothing on some platforms.
"""

from PySide6.QtCore import QObject, QPoint, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QInputDevice, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.board.buttons import PegButton
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.pegs import paint_peg

LONG_PRESS_DEVICES = (QInputDevice.DeviceType.TouchScreen, QInputDevice.DeviceType.Stylus)


class FloatingPeg(QWidget):
    def __init__(self, source: PegButton, symbol: int) -> None:
        super().__init__(source.window())
        self._radius = source.radius * 1.1
        self._peg = (symbol, source.appearance, source.alphabet)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(round(self._radius * 2.5), round(self._radius * 2.5))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_peg(painter, QRectF(self.rect()).center(), self._radius, *self._peg)


class PegDrag(QObject):
    """Positions in its signals are global."""

    moved = Signal(object, QPoint)
    dropped = Signal(object, QPoint)
    ended = Signal()
    """A peg is no longer in the air, whether it was dropped or not."""
    gesture_done = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._source: PegButton | None = None
        self._start = QPoint()
        self._floating: FloatingPeg | None = None
        self._long_press = QTimer(self, singleShot=True)
        self._long_press.setInterval(QGuiApplication.styleHints().mousePressAndHoldInterval())
        self._long_press.timeout.connect(self._secondary_click)

    @property
    def under_way(self) -> bool:
        return self._source is not None

    def press(self, peg: PegButton, event: QMouseEvent) -> None:
        if self._source is not None and event.button() is not Qt.MouseButton.LeftButton:
            self.cancel()
        elif event.button() is Qt.MouseButton.RightButton:
            self._source = peg
            self._secondary_click()
        elif event.button() is Qt.MouseButton.LeftButton:
            self.cancel()
            self._source, self._start = peg, event.globalPosition().toPoint()
            peg.setDown(True)
            if event.deviceType() in LONG_PRESS_DEVICES:
                self._long_press.start()

    def move_to(self, event: QMouseEvent) -> None:
        source, position = self._source, event.globalPosition().toPoint()
        if source is None or source.symbol is None:
            return
        if self._floating is None:
            if not self._far_from_start(position):
                return
            self._long_press.stop()
            self._floating = FloatingPeg(source, source.symbol)
            QGuiApplication.setOverrideCursor(Qt.CursorShape.ClosedHandCursor)
        floating = self._floating
        floating.move(source.window().mapFromGlobal(position) - floating.rect().center())
        floating.show()
        self.moved.emit(source, position)

    def release(self, event: QMouseEvent) -> None:
        source, position = self._source, event.globalPosition().toPoint()
        if source is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        self.cancel()
        # A hand that wobbles during a click has still clicked.
        on_source = source.rect().contains(source.mapFromGlobal(position))
        if on_source or not self._far_from_start(position):
            source.click()
        elif source.symbol is not None:
            self.dropped.emit(source, position)
        self.gesture_done.emit()

    def cancel(self) -> None:
        self._long_press.stop()
        if self._source is not None:
            self._source.setDown(False)
            self._source = None
        if self._floating is not None:
            self._floating.hide()
            self._floating.deleteLater()
            self._floating = None
            QGuiApplication.restoreOverrideCursor()
            self.ended.emit()

    def _far_from_start(self, position: QPoint) -> bool:
        distance = (position - self._start).manhattanLength()
        return distance >= QGuiApplication.styleHints().startDragDistance()

    def _secondary_click(self) -> None:
        source = self._source
        self.cancel()
        if source is not None:
            source.secondary_clicked.emit()
            self.gesture_done.emit()
