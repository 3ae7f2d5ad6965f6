"""Lets dead keys, Compose and input methods type words, wherever the focus is."""

import unicodedata

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.ui.widgets.keys import words_typed_at

Query, Hint = Qt.InputMethodQuery, Qt.InputMethodHint
# A word may be a secret, which must not be learnt and then suggested to whoever is to guess it.
# ImhHiddenText would switch IBus off, and its dead keys with it.
HINTS = Hint.ImhSensitiveData | Hint.ImhNoPredictiveText | Hint.ImhNoAutoUppercase


class InputMethods(QObject):
    """Qt composes text only for a widget that asks for it, so this asks for the focused one.

    What is committed is sent on as key presses. What is still being composed is never shown.
    """

    _composing = False

    def follow_focus(self) -> None:
        focused, was_composing = QApplication.focusWidget(), self._composing
        if focused is None or (window := QApplication.focusWindow()) is None:
            return
        self._composing = words_typed_at(focused) is not None
        if self._composing:
            focused.installEventFilter(self)
        if self._composing or was_composing:
            window.focusObjectChanged.emit(focused)  # Qt has asked it already, and now asks again

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QInputMethodEvent | QInputMethodQueryEvent):
            return False
        if not isinstance(watched, QWidget) or words_typed_at(watched) is None:
            return False
        if isinstance(event, QInputMethodEvent):
            _type(event.commitString(), watched)
        else:
            event.setValue(Query.ImEnabled, True)
            event.setValue(Query.ImHints, HINTS.value)
            event.setValue(Query.ImCursorRectangle, watched.rect())
        event.accept()
        return True


def _type(text: str, widget: QWidget) -> None:
    for character in unicodedata.normalize("NFC", text):
        press = QKeyEvent(
            QEvent.Type.KeyPress, Qt.Key.Key_unknown, Qt.KeyboardModifier.NoModifier, character
        )
        QApplication.sendEvent(QApplication.focusWidget() or widget, press)  # each letter moves it
