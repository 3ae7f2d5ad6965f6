import pytest
from PySide6.QtCore import QSize

from mastermind_qt.controllers import setting_table
from mastermind_qt.controllers.notices import Notices
from mastermind_qt.controllers.setting_table import MARKS, REPEATS, THEME, chosen_mode, chosen_rules
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.catalogue import MODES
from mastermind_qt.modes.match import FIRST_PLAYER
from mastermind_qt.play.setting import Choices, Setting


def test_choices_and_geometry_outlive_the_window(launch):
    chosen = {
        "theme": "Dark",
        "marks": "Digits",
        "reply_style": "Green and silver",
        "motion": "Off",
    }
    first = launch(size=(700, 560))
    first.prefer(**chosen)
    first.start(repeats=False)
    first.quit()
    second = launch(size=None)
    assert {name: second.preferred(name) for name in chosen} == chosen
    assert "no repeats" in second.name("subtitle")
    assert second.window.size() == QSize(700, 560)


def test_with_no_file_every_choice_is_its_default(qapp, tmp_path):
    assert Settings(tmp_path / "preferences.ini", Notices()).choices == Choices()


def read(tmp_path, lines):
    path = tmp_path / "preferences.ini"
    path.write_text(f"[General]\n{lines}\n")
    return Settings(path, Notices())


def test_a_senseless_value_spoils_no_other(qapp, tmp_path):
    settings = read(tmp_path, "theme=Dark\nmarks=1, 2\nrepeats=perhaps\ngeometry=wide\nway=flying")
    assert (settings[THEME], settings[MARKS], settings[REPEATS]) == ("dark", "shapes", True)
    assert chosen_mode(settings.choices) is Breaking


def test_a_name_typed_with_a_comma_is_kept(qapp, tmp_path):
    assert read(tmp_path, "first_player=Smith, Jo")[FIRST_PLAYER] == "Smith, Jo"


def test_every_released_key_reads_as_it_did(qapp, tmp_path):
    released = {
        "repeats": False,
        "motion": "false",
        "coach": False,
        "clock": True,
        "hard": True,
        "vet": True,
        "hints": "knuth",
        "opponent": "casual",
        "way": "match",
        "rounds": 6,
        "variant": "custom",
        "pegs": 5,
        "colours": 7,
        "rows": 13,
        "difficulty": "easy",
        "first_player": "red",
        "second_player": "blue",
        "theme": "light",
        "marks": "none",
        "reply_style": "green-silver",
    }
    settings = read(tmp_path, "\n".join(f"{k}={str(v).lower()}" for k, v in released.items()))
    declared = [each for each in vars(setting_table).values() if isinstance(each, Setting)]
    declared += [option for mode in MODES for option in mode.spec.options]
    assert {each.key: settings[each] for each in declared if each.key in released} == released
    assert chosen_rules(settings.choices, ENGLISH) == Rules(5, 7, 13, repeats=False, hard=True)


@pytest.mark.parametrize("state", ["Maximized", "FullScreen"])
def test_a_window_that_was_closed_large_opens_so_again(launch, state):
    first = launch()
    first.guess("1122")
    getattr(first.window, f"show{state}")()
    first.quit()
    second = launch()
    assert getattr(second.window, f"is{state}")()
    assert second.name("row-1").startswith("Guess 1: red, red, blue, blue.")
