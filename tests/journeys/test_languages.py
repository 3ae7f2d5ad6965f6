"""Choosing a language, and what must not depend on it."""

import os
import re
import subprocess
import sys
import uuid

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMenu, QPushButton, QWidget

from mastermind_qt.engine import Rules
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.protocol.deductions import at, not_at
from mastermind_qt.protocol.questions import Derive
from mastermind_qt.text.facts import statements
from mastermind_qt.text.steps import step_in_words
from tests.archives import store_in
from tests.hinting import ask, classic
from tests.scenes import SECRET

GAME_MENUS = {"en": "Game", "de": "Spiel", "es": "Juego", "fr": "Jeu", "ru": "Игра"}
SAY_THE_LANGUAGE = """
from PySide6.QtCore import QCoreApplication, QLocale
from mastermind_qt.text.language import language_in_use, use_language
app = QCoreApplication()
use_language("system")
print(language_in_use(), QLocale().name())
"""


def first_menu(player):
    return player.window.menuBar().actions()[0].iconText()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the environment does not set it")
@pytest.mark.parametrize(
    ("language", "in_no_slot", "no_peg"),
    [
        ("de", "Rot steht weder auf Feld 1 noch auf Feld 2 noch auf Feld 4.", "weder .* noch "),
        ("es", "El rojo no está ni en la casilla 1, ni en la 2 ni en la 4.", "ser ni .* ni "),
        ("fr", "Le rouge n’est ni en case 1, ni en case 2, ni en case 4.", "être ni .*, ni "),
        ("ru", "Красный не стоит ни в ячейке 1, ни в ячейке 2, ни в ячейке 4.", "ни .*, ни "),
    ],
)
def test_a_list_that_is_denied_is_denied_part_by_part(launch, language, in_no_slot, no_peg):
    launch(language=language)
    assert statements([not_at(0, [0, 1, 3])], Rules()).spoken == in_no_slot
    position = classic("1122:10", "1144:00", "5526:02")
    *_, step = ask(Derive(Rules(), position.clues, (), (at(1, [3]),)))
    assert re.search(no_peg, step_in_words(step, Rules(), position.clues).spoken)


@pytest.mark.parametrize(
    ("wanted", "spoken"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de de_AT"),
        ({"LANG": "es_MX.UTF-8"}, "es es_MX"),
        ({"LANG": "it_IT.UTF-8"}, "en it_IT"),
        ({"LANG": "br_FR.UTF-8", "LANGUAGE": "br:fr"}, "fr br_FR"),
        ({"LANG": "C"}, "en en_US"),
    ],
)
def test_the_game_follows_the_systems_language(wanted, spoken):
    others = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))}
    command = [sys.executable, "-c", SAY_THE_LANGUAGE]
    assert subprocess.check_output(command, env=others | wanted, text=True).strip() == spoken


def test_a_language_takes_effect_at_once_and_the_game_goes_on(player):
    player.guess("1122")
    player.type("34")
    player.choose("rules", "settings")
    player.activate(player.find("settings-dialog"))
    player.switch_language("de")
    assert first_menu(player) == "Spiel"
    assert player.find("settings-dialog").windowTitle() == "Optionen"
    assert player.focus == "setting-language"
    assert not player.sees("rules-dialog")
    player.click("close")
    player.activate(player.window)
    player.type("56")
    player.press("Ctrl+Z", "6", "Return")
    player.guess(SECRET)
    player.speak("en")
    assert player.name("row-2").startswith("Guess 2: green, yellow, purple, orange.")
    assert player.ending == "Cracked in 3!"


@pytest.mark.parametrize(
    ("screen", "part"),
    [
        ("daily", "daily-classic"),
        ("learn", "lesson-1"),
        ("analyse", "row-1"),
        ("progress", "games"),
    ],
)
def test_a_change_of_language_stays_on_the_same_screen(player, screen, part):
    player.guess("1122")
    player.click(f"nav-{screen}")
    if screen == "analyse":
        player.guess("134401")
    elif screen == "progress":
        player.open_history()
    player.speak("fr")
    assert player.action(f"nav-{screen}").isChecked()
    player.speak("en")
    if screen == "progress":
        player.open_history()
    assert player.sees(part)
    if screen == "analyse":
        assert player.name(part).startswith("Guess 1: red, green, yellow, yellow.")


def test_the_choice_is_kept_and_the_flag_overrides_it_for_one_run(launch):
    player = launch()
    player.speak("ru")
    player.quit()
    player = launch(language="es")
    assert first_menu(player) == GAME_MENUS["es"]
    player.choose("sound")
    player.quit()
    assert first_menu(launch(language=None)) == GAME_MENUS["ru"]


@pytest.mark.parametrize(
    ("language", "cancel"),
    [("de", "Abbrechen"), ("es", "Cancelar"), ("fr", "Annuler"), ("ru", "Отмена")],
)
def test_qts_own_dialogs_are_translated(launch, language, cancel):
    def words_in(language):
        player = launch(language=language)
        player.choose("import")
        dialog = player.window.findChild(QFileDialog)
        parts = [*dialog.findChildren(QLabel), *dialog.findChildren(QPushButton)]
        words = {part.text().replace("&", "") for part in parts}
        player.quit()
        return words

    assert cancel in words_in(language)
    assert words_in(language) & words_in("en") == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_entries_of_a_menu_have_the_same_key(launch, language):
    window = launch(language=language).window
    for menu in [window.menuBar(), *window.findChildren(QMenu)]:
        texts = [action.text() for action in menu.actions()]
        # Not by QKeySequence.mnemonic, which finds none on macOS.
        keys = [text.partition("&")[2][0].upper() for text in texts if "&" in text]
        assert len(keys) == len(set(keys)), texts
        assert menu is window.menuBar() or max(menu.sizeHint().toTuple()) < 640


def test_games_codes_and_identifiers_are_the_same_in_every_language(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(uuid, "uuid4", lambda: uuid.UUID(int=7))  # a game code holds some of the id

    def left_by(language):
        player = launch(SECRET, folder=tmp_path / language, language=language)
        player.guess("1122", "1344", SECRET)
        player.wait_for_coach()
        player.choose("share")
        game_code = QApplication.clipboard().text().split("MM1")[1].split()[0]
        names = {each.accessibleIdentifier() for each in player.window.findChildren(QWidget)}
        player.quit()
        store = store_in(player.folder)
        return game_code, names, [store.load(game.id).saved for game in store.listing()[0]]

    english = left_by("en")
    assert len(english[2]) == 1
    for language in ("de", "es", "fr", "ru"):
        assert left_by(language) == english


def test_numbers_and_dates_follow_the_language_where_the_system_names_no_region(launch):
    player = launch(SECRET, language="de")
    assert player.find("codes-left").text() == "1.296"
    player.guess("1122", SECRET)
    player.choose("numbers")
    assert "4,34" in player.settled("account")
    player.open_history()
    assert player.find("games").model().index(0, 0).data().startswith("23.12.26")


def keys_of(player):
    """As they are drawn, from the top left."""
    pegs = [player.find(f"tray-{number}") for number in range(1, 27)]
    pegs.sort(key=lambda peg: (peg.y(), peg.x()))
    return "".join(peg.accessibleName() for peg in pegs).lower()


@pytest.mark.parametrize(
    ("language", "keys"),
    [
        ("de", "qwertzuiopasdfghjklyxcvbnm"),
        ("fr", "azertyuiopqsdfghjklmwxcvbn"),
        ("es", "qwertyuiopasdfghjklzxcvbnm"),
        ("ru", "qwertyuiopasdfghjklzxcvbnm"),
    ],
)
def test_english_words_are_played_on_the_languages_keyboard(launch, language, keys):
    player = launch(language=language)
    player.start("word", words="en")
    assert keys_of(player) == keys
    player.guess("plant")
    assert player.ending


def test_another_keyboard_can_be_chosen_in_the_middle_of_a_word(player):
    player.start("word")
    player.type("pla")
    player.prefer(keyboard="AZERTY")
    assert keys_of(player).startswith("azerty")
    player.find("tray-1").setFocus()
    player.press("Tab")
    assert player.focus == "tray-26"
    player.press("Down")
    assert player.name(player.focus) == "S"
    player.click("tray-14", "tray-20", "enter")
    assert player.ending == "Cracked in 1!"
