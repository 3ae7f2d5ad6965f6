# ruff: noqa: RUF001
"""Typing the letters of each word list. tests/bundle/test_layouts.py does so with real keys."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from mastermind_qt.engine.alphabets import WORD_LISTS
from tests.player import PLAIN
from tests.ui.test_keyboard import CTRL, strike

ALT, Query = Qt.KeyboardModifier.AltModifier, Qt.InputMethodQuery


def press(text, modifiers=PLAIN, place=0):
    for character in text:
        key = ord(character.upper()[0])
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, place, place, 0, character)
        QApplication.sendEvent(QApplication.focusWindow(), event)


def compose(committed="", pending=""):
    event = QInputMethodEvent(pending, [])
    event.setCommitString(committed)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def asked(query):
    event = QInputMethodQueryEvent(query)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    return event.value(query)


def row(player):
    names = (player.name(f"slot-{slot}").rpartition(" ")[2] for slot in range(1, 6))
    return "".join(name for name in names if len(name) == 1)


def tray(player, code):
    """Its lines, as they are seen."""
    keys, lines = WORD_LISTS[code].keys, {}
    places = {key: player.find(f"tray-{n}").pos() for n, key in enumerate(keys, 1)}
    for key in sorted(keys, key=lambda key: (places[key].y(), places[key].x())):
        lines[places[key].y()] = lines.get(places[key].y(), "") + key
    return " ".join(lines.values())


def test_the_tray_is_the_keyboard_of_the_words(player):
    def trays(*codes):
        for code in codes:
            player.start("word", words=code)
            yield tray(player, code)

    assert list(trays("de", "es", "ru", "fr")) == [
        "qwertzuiopü asdfghjklöä yxcvbnm",
        "qwertyuiop asdfghjklñ zxcvbnm",
        "йцукенгшщзхъ фывапролджэ ячсмитьбю",
        "azertyuiop qsdfghjklm wxcvbn",
    ]
    player.prefer(keyboard="QWERTY")
    assert tray(player, "fr").startswith("qwerty")
    assert next(trays("de")).startswith("qwertz")


@pytest.mark.parametrize(
    ("code", "typed", "placed"),
    [
        ("de", "ÄöÜß", "ÄÖÜSS"),
        ("de", "ẞéñ", "SSEN"),
        ("es", "ñÑáÜn", "ÑÑAUN"),
        ("fr", "ŒçÈù", "OECEU"),
        ("ru", "ёЁйъЮ", "ЕЕЙЪЮ"),
    ],
)
def test_letters_fold_as_the_language_has_it(player, code, typed, placed):
    player.start("word", words=code)
    for enter in (press, compose):
        enter(typed)
        assert (row(player), player.message) == (placed, None)
        player.choose("clear-row")


@pytest.mark.parametrize(("system", "held"), [("darwin", ALT), ("win32", ALT | CTRL)])
def test_option_and_altgr_type_letters_but_alt_does_not(player, monkeypatch, system, held):
    player.start("word", words="fr")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        press("œ", held)
        press("z", ALT)
    assert row(player) == "OE"


def test_composed_letters_reach_the_board_wherever_the_focus_is(player):
    player.start("word", words="es")
    player.guess_on_tray("es", "suelo")
    for control in ("tray-3", "note-5-1", "hint", "nav-play"):
        player.find(control).setFocus()
        assert asked(Query.ImEnabled)
        compose("n\u0303")
    assert row(player) == "ÑÑÑÑ"
    player.choose("rules")
    player.activate(player.find("rules-dialog"))
    player.click("close")
    player.activate(player.window)
    player.start("classic")
    assert not asked(Query.ImEnabled)


def test_a_secret_is_neither_shown_while_it_is_composed_nor_learnt(player):
    player.start("word", "match", words="de")
    compose("küch", pending="e")
    assert row(player) == "KÜCH"
    assert Qt.InputMethodHint(asked(Query.ImHints)) & Qt.InputMethodHint.ImhSensitiveData
    assert not asked(Query.ImSurroundingText)
    compose("e")
    player.press("Return")
    compose("küche")  # too late, as the board is covered
    player.press("Return")
    assert (row(player), player.name("code")) == ("", "Code: hidden")


def test_a_russian_layout_types_russian_words_and_keeps_the_shortcuts(player):
    player.start("word", words="ru")
    strike("rybuf")
    assert row(player) == "КНИГА"
    strike("z", modifiers=CTRL)
    strike("l", modifiers=CTRL)
    assert row(player) == "КНИГ"
    assert player.find("hold-4").isChecked()


@pytest.mark.skipif(sys.platform != "linux", reason="these are its scan codes")
@pytest.mark.parametrize(("code", "placed"), [("de", "YÖÄÜ"), ("es", "YÑ")])
def test_a_russian_layout_types_latin_words_by_place(player, code, placed):
    player.start("word", words=code)
    for letter, place in zip("нжэх", (29, 47, 48, 34), strict=True):
        press(letter, place=place)
    assert row(player) == placed


@pytest.mark.skipif(sys.platform != "linux", reason="these are its scan codes")
@pytest.mark.parametrize(
    ("printed", "place", "opened"), [("б", 59, "settings-dialog"), ("'", 13, "analysis-board")]
)
def test_ctrl_comma_and_ctrl_4_work_where_the_keys_say_otherwise(player, printed, place, opened):
    press(printed, CTRL, place)
    assert player.sees(opened)


def test_a_letter_that_the_words_lack_is_explained(player):
    player.start("word", words="ru")
    press("к")
    player.press("H")  # and not taken for Hold
    assert player.message.startswith("H is a Latin letter, and these words are in Cyrillic.")
    press("і")
    assert (row(player), player.message) == ("К", "These words have no letter І.")
    press("1,")
    assert row(player) == "К"
