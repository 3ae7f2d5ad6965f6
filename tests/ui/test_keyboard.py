import sys
from collections import defaultdict

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from tests.player import PLAIN


def send(text, modifiers=PLAIN, scan_code=0):
    key = ord(text.upper())
    event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


@pytest.mark.parametrize(("typed", "pegs"), [("&é\"'", "1234"), ("(-É&", "5621")])
def test_the_azerty_top_row_places_pegs(player, typed, pegs):
    for character in typed:
        send(character)
    assert player.draft == pegs


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS gives no scan codes")
def test_the_top_row_is_known_by_its_place_in_any_layout(player):
    first = 2 if sys.platform == "win32" else 10
    for scan_code, czech in enumerate("+ěš", start=first):
        send(czech, scan_code=scan_code)
    send("-", scan_code=first + 10)
    assert player.draft == "123."


# The keys from Q to M, row by row, and where each system says that they are.
LAYOUTS = {
    "russian": "йцукенгшщзфывапролдячсмить",
    "greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
    "thai": "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "dvorak": "',.pyfgcrlaoeuidhtn;qjkxbm",
}
QWERTY = "qwertyuiopasdfghjklzxcvbnm"
PLACES = {
    "linux": [*range(24, 34), *range(38, 47), *range(52, 59)],
    "win32": [*range(0x10, 0x1A), *range(0x1E, 0x27), *range(0x2C, 0x33)],
    "darwin": ["asdfhgzxcv.bqweryt.............ou.ip.lj.k....nm".index(key) for key in QWERTY],
}
CTRL = Qt.KeyboardModifier.ControlModifier


def strike(keys, layout="russian", modifiers=PLAIN):
    for index in map(QWERTY.index, keys):
        text, place = LAYOUTS[layout][index], PLACES[sys.platform][index]
        event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), modifiers, place, place, 0, text)
        QApplication.sendEvent(QApplication.focusWindow(), event)


def letters(player):
    return "".join(player.name(f"slot-{slot}")[-1] for slot in range(1, 6)).lower()


@pytest.mark.parametrize("system", PLACES)
def test_letters_are_typed_by_their_place_in_a_layout_that_has_none(player, monkeypatch, system):
    player.start("word")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        for layout in ("russian", "greek", "hebrew", "thai"):
            for word in ("qwert", "yuiop", "asdfg", "hjklz", "xcvbn", "major"):
                strike(word, layout)
                assert letters(player) == word, layout
                player.choose("clear-row")


def test_a_latin_layout_keeps_its_own_letters(player):
    player.start("word")
    strike("qweiozald", "dvorak")
    assert letters(player) == "crane"


def test_shortcuts_act_by_their_place_in_a_layout_with_no_latin_letters(player):
    player.type("1")
    strike("hn")
    assert player.find("hold-1").isChecked()
    assert "ruled out" in player.find("tray-1").accessibleDescription()
    player.type("2")
    strike("z", modifiers=CTRL)
    assert player.draft == "1..."


@pytest.mark.skipif(sys.platform != "linux", reason="Qt drops the Shift only on Linux")
def test_a_shortcut_keeps_its_shift_where_shift_gives_latin_capitals(player):
    modifiers, window = CTRL | Qt.KeyboardModifier.ShiftModifier, player.window.windowHandle()
    for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
        event = QKeyEvent(kind, Qt.Key.Key_N, modifiers, 57, 0, 0)
        event.ignore()
        QApplication.sendEvent(window, event)
        assert event.isAccepted()
    assert player.sees("chooser")


@pytest.mark.skipif(sys.platform == "darwin", reason="its menus have no keys")
@pytest.mark.qt_log_ignore("^This plugin does not support", extend=True)
def test_russian_menus_open_by_their_russian_letters(launch):
    player = launch(language="ru")
    game = player.window.menuBar().actions()[0]
    assert QKeySequence.mnemonic(game.text()).toString() == "Alt+И"
    strike("b", modifiers=Qt.KeyboardModifier.AltModifier)
    player.wait_until(lambda: QApplication.activePopupWidget() is game.menu(), seconds=5)
    game.menu().close()


def test_a_text_field_takes_any_script_and_its_shortcuts_work(player):
    player.choose("choose-game")
    player.activate(player.find("chooser"))
    player.click("choose-match")
    name = player.find("option-player-1")
    name.setFocus()
    strike("xx")
    strike("a", modifiers=CTRL)
    strike("vfvf")
    assert name.text() == "мама"


def test_no_two_commands_share_a_key(player):
    owners = defaultdict(set)
    for action in player.window.findChildren(QAction):
        for key in action.shortcuts():
            owners[key.toString()].add(action.objectName())
    assert owners["Ctrl+N"] == {"new-game"}
    in_analyse = {"copy-rows", "paste-rows"}  # these take Copy and Paste over on that screen
    assert {key: names for key, names in owners.items() if len(names - in_analyse) > 1} == {}


def test_the_macs_menu_bar_takes_no_key_from_the_system_or_the_board(launch, monkeypatch):
    def taken(action):
        """As Qt hands it to the menu bar."""
        _, tab, key = action.text().partition("\t")
        return key if tab else action.shortcut().toString()

    launch().quit()  # so that every module is loaded as this system's
    monkeypatch.setattr(sys, "platform", "darwin")
    player = launch()
    assert open_menu(player, "place")[0] == "Red (1)"
    keys = {taken(action) for action in player.window.findChildren(QAction)}
    assert "Ctrl+Shift+M" in keys
    assert player.action("submit").iconText() == "Check"
    assert not keys & {"Ctrl+M", "Ctrl+H", "1", "Left", "Esc", "Return", "Backspace", "Del"}
    player.guess("1122")
    assert player.name("row-1").startswith("Guess 1: red")


def test_the_keypad_plays_a_whole_turn(player):
    keypad = Qt.KeyboardModifier.KeypadModifier
    for key in (Qt.Key.Key_3, Qt.Key.Key_6, Qt.Key.Key_3, Qt.Key.Key_2, Qt.Key.Key_Enter):
        QTest.keyClick(player.window.windowHandle(), key, keypad)
    assert player.ending == "Cracked in 1!"


def test_letter_keys_work_with_caps_lock(player):
    player.type("1")
    QTest.sendKeyEvent(
        QTest.KeyAction.Click, player.window.windowHandle(), Qt.Key.Key_H, "H", PLAIN
    )
    assert player.find("hold-1").isChecked()


def test_a_digit_with_no_colour_is_explained(player):
    player.type("7")
    assert (player.draft, player.message) == ("....", "The colours are on keys 1 to 6.")


def test_editing_keys(player):
    player.type("1234")
    player.press("Backspace")
    assert player.draft == "123."
    player.press("Left", "Left", "Del")
    assert (player.draft, player.focus) == ("1.3.", "slot-2")
    player.press("Right", "6")
    assert player.draft == "1.6."
    player.press("Ctrl+Backspace")
    assert player.draft == "...."


def test_undo_and_redo_stop_at_a_submitted_guess(player):
    player.guess("1122")
    player.type("34")
    player.press(*["Ctrl+Z"] * 4)
    assert player.draft == "...."
    assert player.name("row-1").startswith("Guess 1: red")
    player.press("Ctrl+Y")
    assert player.draft == "3..."


def test_holds_notes_and_copying_have_keys(player):
    player.guess("12h34")
    assert player.draft == ".2.."
    player.press("Backspace")
    assert "held" in player.message
    player.press("Ctrl+D", "N")
    assert player.draft == "1234"
    assert "ruled out" in player.find("tray-4").accessibleDescription()
    player.press("Down", "Right", "N", "N")
    assert "certain" in player.find("tray-2").accessibleDescription()


def test_a_key_acts_on_the_slot_that_was_tabbed_to(player):
    player.press("Tab", "Tab", "5")
    assert player.draft == "..5."


def test_tab_visits_every_control_in_order(player):
    player.guess("1122")
    visited = []
    while len(visited) < 32:
        if player.focus == "code" or not isinstance(QApplication.focusWidget(), QLabel):
            visited.append(player.focus)
        player.press("Tab")
    assert visited == [
        *(f"slot-{slot}" for slot in range(1, 5)),
        "check",
        *(f"tray-{peg}" for peg in range(1, 7)),
        *(
            "erase",
            *("suppose", "note-1-1", "try-row"),
            *("hint", "build", "more-help"),
            *(
                "nav-play",
                "nav-daily",
                "nav-learn",
                "nav-analyse",
                "nav-progress",
                "player",
                "sound",
                "rules",
                "settings",
            ),
            *("give-up", "choose-game", "new-game"),
            "code",
            "row-1",
        ),
    ]


def test_arrows_reach_the_pegs_of_past_rows(player):
    player.guess("1234", "5566")
    player.press("Up", "Up", "Right", "Right", "Space")
    assert player.draft == ".2.."
    player.press("Down", "Space")
    assert (player.draft, player.focus) == ("5566", "check")


def test_enter_presses_a_focused_button_instead_of_checking(player):
    player.type("1122")
    player.find("give-up").setFocus()
    player.press("Return", "Left", "Return")
    assert player.ending == "Here is the code"
    assert player.name("row-1") == "Guess 1: not played"


def test_shift_and_an_arrow_carry_a_peg_along_the_row(player):
    player.type("1234h")
    player.press("Shift+Left", "Shift+Left")
    assert (player.draft, player.focus) == ("1423", "slot-2")
    assert player.find("hold-2").isChecked()
    player.press("Shift+Left", "Shift+Left", "Shift+Right")
    assert player.draft == "1423"
    player.press("Ctrl+Z")
    assert player.draft == "4123"


def open_menu(player, name):
    menu = player.window.findChild(QMenu, name)
    assert menu.menuAction().isEnabled()
    menu.aboutToShow.emit()  # the offscreen platform cannot pop one up
    return [action.text() for action in menu.actions()]


def test_any_past_guess_can_be_copied_from_a_menu(player):
    assert not player.window.findChild(QMenu, "copy-any").menuAction().isEnabled()
    player.guess("1122", "1344")
    assert open_menu(player, "copy-any") == [
        "1: red, red, blue, blue",
        "2: red, green, yellow, yellow",
    ]
    player.choose("copy-1")
    assert player.draft == "1122"


def test_the_menus_of_pegs_follow_the_game(player):
    texts = ["Red (1)", "Orange (6)"] if sys.platform == "darwin" else ["Red\t1", "Orange\t6"]
    assert open_menu(player, "place")[::5] == texts
    player.start("word")
    assert open_menu(player, "place")[::25] == ["A", "Z"]
    player.choose("place-26")
    assert player.name("slot-1") == "Slot 1: Z"
    player.find("tray-26").setFocus()
    player.choose("note")
    assert "ruled out" in player.find("tray-26").accessibleDescription()


@pytest.mark.parametrize("control", ["give-up", "row-1", "peg-1-1", "hint"])
def test_enter_on_another_control_spends_no_row(player, control):
    player.guess("1122")
    player.type("3456")
    player.find(control).setFocus()
    player.press("Return")
    assert player.name("row-2") == "Guess 2: not played"


def test_a_used_hint_is_checked_by_the_next_enter(player):
    player.choose("best-guess")
    player.wait_for_coach()
    player.find("use-hint").setFocus()
    player.press("Return", "Return")
    assert player.name("row-1").startswith("Guess 1: red, red, blue, green.")


def test_the_list_takes_the_focus_lets_pegs_by_and_gives_the_focus_back(player):
    player.press("Ctrl+K")
    player.wait_for_coach()
    assert (player.focus, player.find("code-list").currentIndex().row()) == ("code-list", 0)
    player.type("3")
    assert player.draft == "3..."
    player.find("code-list").setFocus()
    player.press("Ctrl+K")
    assert player.focus == "slot-2"


def test_only_the_slot_that_takes_the_next_key_looks_chosen(player):
    def picture(slot):
        return player.find(f"slot-{slot}").grab().toImage()

    def middle(image):
        return image.pixelColor(image.rect().center())

    marked, plain = middle(picture(1)), middle(picture(2))
    player.press("Tab", "Tab")
    assert marked != plain
    assert [middle(picture(slot)) for slot in (1, 3)] == [plain, marked]


def test_escape_leaves_full_screen(player):
    player.choose("full-screen")
    assert player.window.isFullScreen()
    player.press("Esc")
    assert not player.window.isFullScreen()
