"""Under a layout with no Latin letters, a letter key stands for the one at its place on QWERTY."""

import sys
import unicodedata

from PySide6.QtCore import QEvent, QLocale, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.text.language import language_in_use
from mastermind_qt.text.letters import is_latin
from mastermind_qt.ui.widgets.keys import (
    COMMAND_MODIFIERS,
    DIGITS,
    MAC_TOP_ROW,
    PC_TOP_ROW,
    place_of,
    takes_text,
    words_typed_at,
)

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier
ALT = Qt.KeyboardModifier.AltModifier
PRESSES = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)
QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm,.")  # Ctrl+comma is a shortcut too
# The three lines of a keyboard, with the keys to the right of the Latin letters.
PC_PLACES = (range(16, 28), range(30, 41), range(44, 53))
MAC_PLACES = (
    (12, 13, 14, 15, 17, 16, 32, 34, 31, 35, 33, 30),
    (0, 1, 2, 3, 5, 4, 38, 40, 37, 41, 39),
    (6, 7, 8, 9, 11, 45, 46, 43, 47),
)
# What the Greek, Hebrew and Bulgarian layouts have in place of these letters.
PUNCTUATION = {"q": ";/,", "w": "'"}


def _letter_at(place: int, words: WordList | None) -> str | None:
    """Letters that QWERTY lacks, such as Ñ, are where the list's own keyboard has them."""
    lines = MAC_PLACES if sys.platform == "darwin" else PC_PLACES
    own = words.keyboard("qwerty") if words and words.keyboards else QWERTY
    for places, latin, others in zip(lines, QWERTY, own, strict=True):
        letters = latin + "".join(letter for letter in others if not letter.isascii())
        if place in places[: len(letters)]:
            return letters[places.index(place)]
    return None


def _digit_for(event: QKeyEvent) -> str | None:
    """AZERTY has its digits on Shift, which Ctrl+1 should not need."""
    top_row = MAC_TOP_ROW if sys.platform == "darwin" else PC_TOP_ROW
    if event.modifiers() != CTRL or place_of(event) not in top_row:
        return None
    digit = DIGITS[top_row.index(place_of(event))]
    return None if event.key() == ord(digit) else digit


def _letter_for(event: QKeyEvent, words: WordList | None) -> str | None:
    letter = _letter_at(place_of(event), words)
    if letter is None or not 0 < event.key() <= sys.maxunicode:
        return None
    typed = chr(event.key())
    # Indian and Thai vowels are marks, not letters.
    of_a_script = unicodedata.category(typed)[0] in "LM"
    foreign = of_a_script and not is_latin(typed)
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
        target = (
            QApplication.activePopupWidget()
            or QApplication.focusWidget()
            or QApplication.activeWindow()
        )
        if target is None or _is_menu_key(event, target):
            return False
        words = None if event.modifiers() & COMMAND_MODIFIERS else words_typed_at(target)
        # A text field takes any script, and words in another script take their own.
        as_typed = takes_text(target) or (words is not None and not is_latin(words.keys[0]))
        letter = _letter_for(event, words) or _digit_for(event)
        if letter is None or (as_typed and not _is_command(event)):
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
