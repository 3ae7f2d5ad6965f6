"""Which digit or letter a key press means, in any keyboard layout."""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mastermind_qt.models.board import Face

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
DIGITS = "1234567890"
# Where the top row's keys are, whatever is printed on them.
TOP_ROW_SCAN_CODES = range(2, 12) if sys.platform == "win32" else range(10, 20)
TOP_ROW_MAC_KEYS = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
# On-screen keyboards and remote desktops may send a character and no position.
AZERTY_TOP_ROW = "&é\"'(-è_çà"
COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def symbol_for(event: QKeyEvent, face: Face) -> int | None:
    if face is not Face.LETTERS:
        digit = digit_for(event)
        return None if digit is None else int(face.value.index(str(digit)))
    # Without its accent, and in either case.
    letter = unicodedata.normalize("NFKD", event.text())[:1].lower()
    typed = letter and letter in face.value and not event.modifiers() & COMMAND_MODIFIERS
    return int(face.value.index(letter)) if typed else None


def is_enter(event: QKeyEvent) -> bool:
    """Not when the key is held down, which would press one thing after another."""
    return event.key() in ENTER_KEYS and not event.isAutoRepeat()


def is_typing(event: QKeyEvent) -> bool:
    """A key for the board, which a list beside it must not take for a search."""
    editing = event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
    return editing or (event.text().isprintable() and bool(event.text().strip()))


def digit_for(event: QKeyEvent) -> int | None:
    place = _place_in_top_row(event)
    return None if place is None else int(DIGITS[place])


def _place_in_top_row(event: QKeyEvent) -> int | None:
    if event.modifiers() & COMMAND_MODIFIERS:
        return None
    text = event.text().lower()
    if len(text) == 1 and text in DIGITS:
        return DIGITS.index(text)
    if sys.platform == "darwin":
        position, top_row = event.nativeVirtualKey(), list(TOP_ROW_MAC_KEYS)
    else:
        position, top_row = event.nativeScanCode(), list(TOP_ROW_SCAN_CODES)
    if position in top_row:
        return top_row.index(position)
    on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
    if not position and not on_keypad and len(text) == 1 and text in AZERTY_TOP_ROW:
        return AZERTY_TOP_ROW.index(text)
    return None
