"""Which digit or letter a key press means, in any keyboard layout."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QMenuBar, QWidget

from mastermind_qt.engine.alphabets import Alphabet, WordList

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


def words_typed_at(widget: QWidget) -> WordList | None:
    """The list whose letters are typed while this has the focus.

    A widget that takes pegs from the keyboard, or a window that does, has a `typed_alphabet`.
    """
    if isinstance(widget, QMenuBar) or takes_text(widget):
        return None
    taker = widget if hasattr(widget, "typed_alphabet") else widget.window()
    alphabet = getattr(taker, "typed_alphabet", None)
    return alphabet if isinstance(alphabet, WordList) else None


def takes_text(widget: QWidget) -> bool:
    return widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def keys_for(event: QKeyEvent, alphabet: Alphabet) -> str:
    """What was typed, as the alphabet writes it: ß is two keys. A letter that it lacks is kept."""
    if (digit := digit_for(event)) is not None and str(digit) in alphabet.keys:
        return str(digit)
    if event.modifiers() & COMMAND_MODIFIERS and not _is_third_level(event):
        return ""
    if isinstance(alphabet, WordList):
        return "".join(filter(str.isalpha, alphabet.fold(event.text())))
    return "".join(key for key in event.text().lower() if key in alphabet.keys)


def _is_third_level(event: QKeyEvent) -> bool:
    """Such as œ, typed with Option on macOS or with AltGr, which on Windows is Ctrl and Alt."""
    alt, ctrl = Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ControlModifier
    chooser = {"darwin": alt, "win32": alt | ctrl}.get(sys.platform)
    return event.modifiers() & COMMAND_MODIFIERS == chooser and not event.text().isascii()


def is_enter(event: QKeyEvent) -> bool:
    """An Enter that is held down does not count: it would press one thing after another."""
    return event.key() in ENTER_KEYS and not event.isAutoRepeat()


def on_escape(widget: QWidget, run: Callable[[], None]) -> None:
    """It holds while the focus is within the widget."""
    QShortcut(Qt.Key.Key_Escape, widget, run, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)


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
