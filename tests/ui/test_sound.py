import pytest

from mastermind_qt.ui.paint.motion import REPLY_PEG_MS
from tests.player import misses


def heard(player):
    """Since the last time of asking."""
    cues, player.ear.cues = player.ear.cues, []
    return [cue.sound for cue in cues]


def test_a_peg_is_heard_going_in_and_coming_out(player):
    player.press("1")
    player.drag("tray-2", "slot-3")
    assert heard(player) == ["placed", "placed"]
    player.press("Backspace")
    assert heard(player) == ["removed"]


def test_pegs_that_move_together_make_one_sound(player):
    player.guess("1122")
    heard(player)
    player.choose("copy", "clear-row")
    assert heard(player) == ["placed", "removed"]
    player.press("1")
    player.drag("slot-1", "slot-4")
    assert heard(player) == ["placed", "placed"]


@pytest.mark.parametrize(
    ("guess", "sounds"),
    [
        ("6332", ["exact", "exact", "misplaced", "misplaced"]),
        ("2111", ["misplaced"]),
        ("1111", ["empty-reply"]),
        ("3632", ["exact", "exact", "exact", "exact", "won"]),
    ],
)
def test_a_replys_pegs_land_one_after_another(player, guess, sounds):
    player.type(guess)
    heard(player)
    player.press("Return")
    assert player.ear.cues == [(each, turn * REPLY_PEG_MS) for turn, each in enumerate(sounds)]


def test_a_refusal_is_heard(player):
    player.press("Return")
    assert heard(player) == ["refused"]


def test_running_out_of_rows_and_giving_up_end_alike(player):
    player.guess(*misses(10))
    sounds = heard(player)
    assert sounds.index("lost") == len(sounds) - 1
    player.choose("new-game")
    player.guess("1122")
    heard(player)
    player.give_up()
    assert heard(player) == ["lost"]


def test_opening_a_game_makes_no_sound(player, launch):
    player.guess("1122", "3632")
    player.choose("new-game")
    player.guess("1122")
    player.type("12")
    player.quit()
    again = launch()
    assert again.draft == "12.."
    again.open_history()
    games = again.find("games")
    games.setCurrentIndex(games.model().index(games.model().rowCount() - 1, 1))
    games.setFocus()
    again.press("Return")
    assert again.name("code") == "Code: green, orange, green, blue"
    assert heard(again) == []


def test_muting_stops_the_sound_and_is_remembered(player, launch):
    player.prefer(theme="dark")
    assert not player.ear.hushed
    player.press("F8")
    assert player.ear.hushed
    player.guess("1122")
    player.quit()
    again = launch()
    again.press("1")
    assert heard(player) == heard(again) == []
    again.press("F8", "2")
    assert heard(again) == ["placed"]


def test_the_rail_has_the_mute(player):
    assert player.name("sound") == "Sound: on"
    player.click("sound")
    player.press("1")
    assert (player.name("sound"), heard(player)) == ("Sound: muted", [])
