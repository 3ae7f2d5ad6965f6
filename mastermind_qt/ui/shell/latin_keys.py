"""Under a layout with no Latin letters, a letter key stands for the one at its place on QWERTY."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from mastermind_qt.text.language import language_in_use
from mastermind_qt.ui.widgets.keys import COMMAND_MODIFIERS, place_of

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
ALT = Qt.KeyboardModifier.AltModifier
PRESSES = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
QWERTY = "qwertyuiopasdfghjklzxcvbnm"
PC_PLACES = (*range(16, 26), *range(30, 39), *range(44, 51))
MAC_PLACES = (
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46),
)
# What the Greek, Hebrew and Bulgarian layouts have in place of these letters.
PUNCTUATION = {"q": ";/,", "w": "'"}


def _letter_for(event: QKeyEvent) -> str | None:
    places = MAC_PLACES if sys.platform == "darwin" else PC_PLACES
    if place_of(event) not in places or not 0 < event.key() <= sys.maxunicode:
        return None
    letter, typed = QWERTY[places.index(place_of(event))], chr(event.key())
    # Indian and Thai vowels are marks, not letters.
    of_a_script = unicodedata.category(typed)[0] in "LM"
    foreign = of_a_script and not unicodedata.name(typed, "").startswith("LATIN")
    # Hebrew has Latin capitals on Shift, so on Linux Qt would take Ctrl+Shift+N for Ctrl+N.
    shifted = sys.platform == "linux" and event.modifiers() == CTRL | SHIFT
    capital = shifted and typed == letter.upper()
    return letter if foreign or capital or typed in PUNCTUATION.get(letter, "") else None


class LatinKeys(QObject):
    """Sends such a key again as its Latin letter, for the board, shortcuts and menus alike."""

    def watch(self, window: QWindow | None) -> None:
        if window is not None:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in PRESSES or not isinstance(event, QKeyEvent):
            return False
        letter = _letter_for(event)
        target = (
            QApplication.activePopupWidget()
            or QApplication.focusWidget()
            or QApplication.activeWindow()
        )
        if letter is None or target is None or _is_menu_key(event, target):
            return False
        # A text field takes any script.
        takes_text = target.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if takes_text and not _is_command(event):
            return False
        event.accept()
        if event.type() is QEvent.Type.ShortcutOverride:
            return True  # Qt then matches no shortcut, and sends the press
        key, modifiers = ord(letter.upper()), event.modifiers()
        text = "" if modifiers & CTRL else letter
        latin = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text, event.isAutoRepeat())
        QApplication.sendEvent(target, latin)
        return True


def _is_menu_key(event: QKeyEvent, target: QWidget) -> bool:
    """Where the menus are themselves in another script, so are their keys."""
    for_a_menu = isinstance(target, QMenu | QMenuBar) or event.modifiers() == ALT
    return for_a_menu and QLocale(language_in_use()).script() is not QLocale.Script.LatinScript


def _is_command(event: QKeyEvent) -> bool:
    """Alt with a letter may be typing: it is Option on macOS, and half of AltGr on Windows."""
    held = event.modifiers() & COMMAND_MODIFIERS
    return held == CTRL or (bool(held) and sys.platform == "linux")
