"""Texts and pictures that Tab visits, so that a screen reader reads them."""

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from mastermind_qt.ui.widgets.access import bring_into_view

RING_ROOM = QMargins(5, 3, 5, 3)


class FocusRing(QFrame):
    """Lies on the window, as a label has no room of its own for a ring."""

    def __init__(self, target: QWidget) -> None:
        super().__init__(target.window())
        self._target = target
        self.setProperty("role", "ring")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        target.destroyed.connect(self.deleteLater)
        # A label that moves, grows or is scrolled into view is painted again.
        target.installEventFilter(self)

    def appear(self) -> None:
        self._follow()
        self.raise_()
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint and self.isVisible():
            self._follow()
        return False

    def _follow(self) -> None:
        seen = self._target.visibleRegion().boundingRect()
        corner = self._target.mapTo(self.window(), seen.topLeft())
        self.setGeometry(QRect(corner, seen.size()) + RING_ROOM)


class Readable(QLabel):
    """A Tab stop whenever it has a text or a name."""

    stop = True  # False where the name of another stop holds its words
    _ring: FocusRing | None = None

    def setText(self, text: str) -> None:
        super().setText(text)
        self._offer_stop()

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(name)
        self._offer_stop()

    def _offer_stop(self) -> None:
        stop = self.stop and (self.text() or self.accessibleName())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if stop else Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        opening = event.reason() is Qt.FocusReason.ActiveWindowFocusReason and not self._ring
        if opening and (control := self._first_control()):
            control.setFocus()  # a dialog opens on its first control, not on the words above it
        elif self.hasFocus():
            bring_into_view(self)
            self._ring = self._ring or FocusRing(self)
            self._ring.appear()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self._ring is not None:
            self._ring.hide()

    def _first_control(self) -> QWidget | None:
        for widget in self.window().findChildren(QWidget):
            usable = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.isEnabled()
            if usable and widget.isVisible() and not isinstance(widget, Readable):
                return widget
        return None
