"""Which digit or letter a key press means, in any keyboard layout."""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mastermind_qt.engine.alphabets import Alphabet

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
DIGITS = "1234567890"
# Where the top row's keys are, whatever is printed on them.
PC_TOP_ROW = tuple(range(2, 12))
MAC_TOP_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
# On-screen keyboards and remote desktops may send a character and no position.
AZERTY_TOP_ROW = "&é\"'(-è_çà"
COMMAND_MODIFIERS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def symbol_for(event: QKeyEvent, alphabet: Alphabet) -> int | None:
    """A letter counts in either case, and without an accent that the alphabet lacks."""
    digit, typed = digit_for(event), event.text()[:1].lower()
    meant = [] if digit is None else [str(digit)]
    if typed and not typed.isdigit() and not event.modifiers() & COMMAND_MODIFIERS:
        meant += [typed, *filter(str.isalpha, unicodedata.normalize("NFKD", typed)[0].lower())]
    return next((alphabet.keys.index(key) for key in meant if key in alphabet.keys), None)


def is_enter(event: QKeyEvent) -> bool:
    """An Enter that is held down does not count: it would press one thing after another."""
    return event.key() in ENTER_KEYS and not event.isAutoRepeat()


def is_typing(event: QKeyEvent) -> bool:
    """A key for the board, which a list beside it must not take for a search."""
    editing = event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
    return editing or (event.text().isprintable() and bool(event.text().strip()))


def place_of(event: QKeyEvent) -> int:
    """A Mac's virtual key, or a PC's scan code, to which X11 and Wayland add 8. Else 0."""
    if sys.platform == "darwin":
        return event.nativeVirtualKey()
    return max(event.nativeScanCode() - (0 if sys.platform == "win32" else 8), 0)


def digit_for(event: QKeyEvent) -> int | None:
    place = _place_in_top_row(event)
    return None if place is None else int(DIGITS[place])


def _place_in_top_row(event: QKeyEvent) -> int | None:
    if event.modifiers() & COMMAND_MODIFIERS:
        return None
    text = event.text().lower()
    if len(text) == 1 and text in DIGITS:
        return DIGITS.index(text)
    position, top_row = place_of(event), MAC_TOP_ROW if sys.platform == "darwin" else PC_TOP_ROW
    if position in top_row:
        return top_row.index(position)
    on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier
    if not position and not on_keypad and len(text) == 1 and text in AZERTY_TOP_ROW:
        return AZERTY_TOP_ROW.index(text)
    return None
