"""The method card beside a game, and what it costs."""

import pytest
from PySide6.QtWidgets import QScrollArea, QScrollBar

from mastermind_qt.learn.method import SECOND_GUESSES
from tests.archives import sql
from tests.ui.reading import name_of, tab_stops


def lit(player):
    """The heading of the part that is to be followed now."""
    player.wait_for_coach()
    headings = [each for n in range(1, 5) for each in player.all(f"method-heading-{n}")]
    [heading] = [each for each in headings if each.accessibleDescription()]
    assert not heading.visibleRegion().isEmpty()
    return heading.text()


def stored_help(player):
    player.window.navigation.workspace.save()
    return [used for (used,) in sql(player.folder, "SELECT help FROM games ORDER BY started")]


@pytest.mark.parametrize("size", [(640, 480), (1080, 720)])
def test_it_leads_through_a_game_beside_the_board_and_the_notebook(launch, size, announcements):
    player = launch("3632", size=size)
    player.press("Ctrl+I")
    assert lit(player) == "Open with a pair and two singles"
    assert announcements[-1] == (
        "Method card: Open with a pair and two singles. Play red, red, blue, green. "
        "Playing with the card open counts as help."
    )
    player.guess("1123")
    assert lit(player) == "Look up your second guess"
    turn = "After 0 in place, 2 misplaced, play blue, green, yellow, purple."
    assert player.name("method-turn") == turn
    assert any(turn in said for said in announcements)
    player.guess("2345")
    assert (lit(player), player.name("method-turn")) == ("Make it fit", "43 codes fit now.")
    player.click("note-6-4")
    assert player.name("note-6-4") == "orange, slot 4: ruled out"
    player.click("tray-3", "tray-6", "tray-1", "tray-2", "check")
    assert lit(player) == "With six codes or fewer, tell them apart"
    assert sum(bar.isVisible() for bar in player.window.findChildren(QScrollBar)) == 1
    player.guess("3632")
    assert "With help" in player.badges
    assert not player.sees("method")
    assert stored_help(player) == ["card"]


def test_reading_it_before_the_first_guess_is_no_help(player):
    player.choose("method-card")
    player.click("close-card")
    player.guess("1123", "3632")
    assert stored_help(player) == [""]


def test_a_win_at_the_first_guess_beside_it_had_help(launch):
    player = launch("1123")
    player.choose("method-card")
    player.guess("1123")
    assert stored_help(player) == ["card"]


def test_in_the_middle_of_a_game_it_asks_first_and_then_counts_at_once(player):
    player.guess("1123")
    player.choose("method-card")
    assert player.name("question") == "Open the method card? It counts as help in this game."
    player.click("cancel")
    assert (player.sees("method"), stored_help(player)) == (False, [""])
    assert not player.action("method-card").isChecked()
    player.choose("method-card")
    player.click("confirm")
    assert player.action("method-card").isChecked()
    player.choose("method-card")
    assert (player.sees("method"), stored_help(player)) == (False, ["card"])


def test_it_stays_open_for_the_next_game_and_after_a_restart(launch):
    player = launch("3632", "1111", size=(640, 480))
    player.choose("method-card")
    player.guess("3632")
    player.click("play-again")
    assert player.name("method-price") == "Playing with the card open counts as help."
    player.guess("1123")
    player.quit()
    player = launch()
    assert lit(player) == "Look up your second guess"
    assert stored_help(player) == ["card", "card"]


def test_it_follows_the_player_into_no_daily_and_no_game_under_way(player):
    player.guess("1122")
    player.choose("new-game", "method-card", "previous-game")
    assert not player.sees("method")
    player.choose("new-game", "method-card")
    player.play_daily()
    assert not player.sees("method")
    player.guess("1122")
    assert stored_help(player) == ["", ""]
    player.choose("method-card")
    assert "streak" in player.name("question")


def test_folding_the_panel_away_closes_it(launch):
    player = launch("3632", size=(640, 480))
    player.choose("method-card", "panel")
    player.guess("1123")
    assert stored_help(player) == [""]


@pytest.mark.parametrize("mode", ["match", "puzzle"])
def test_a_match_and_a_puzzle_have_no_card(player, mode):
    player.choose("method-card")
    player.start("classic", mode)
    if mode == "match":
        player.guess("3632")
        player.press("Return")
    player.choose("method-card")
    assert player.message == "The card stays closed here. This one is for you to work out."
    assert not (player.sees("method"))
    assert not (player.sees("method-dialog"))


def test_it_makes_way_for_a_hint_and_stands_beside_the_list(player):
    player.choose("method-card")
    player.guess("1123", "2345")
    player.choose("hint")
    assert not player.sees("method")
    player.choose("show-codes")
    assert lit(player) == "Make it fit"
    player.choose("go-to-notebook")
    assert (player.focus, player.sees("method")) == ("note-1-1", True)


def test_it_needs_no_coach(player):
    player.prefer(coach=False)
    player.choose("method-card")
    player.guess("1123", "2345", "3612")
    assert lit(player) == "With six codes or fewer, tell them apart"


def test_after_another_opening_there_is_no_second_guess_to_look_up(player):
    player.choose("method-card")
    player.guess("1122")
    assert lit(player) == "Make it fit"


@pytest.mark.parametrize(
    ("variant", "options", "advice"),
    [
        ("super", {}, "different colours"),
        ("word", {}, "different letters"),
        ("classic", {"repeats": False}, None),
        ("bulls-and-cows", {}, None),
    ],
)
def test_on_other_boards_it_keeps_to_what_is_true_there(player, variant, options, advice):
    player.start(variant, **options)
    player.choose("method-card")
    assert lit(player) == "Make it fit"
    assert "are for Classic with repeats" in player.name("method-note")
    assert not (player.sees("method-1"))
    assert not (player.sees("second-guess-0-0"))
    said = player.name("method-3")
    assert advice in said if advice else "different" not in said


def test_away_from_a_game_it_is_read_whole_and_leads_to_one(player):
    player.guess("1122")
    player.choose("nav-daily", "method-card")
    dialog = player.find("method-dialog")
    player.activate(dialog)
    assert dialog.isModal()
    assert not dialog.findChild(QScrollArea).verticalScrollBar().isVisible()
    heard = [name_of(stop) for stop in tab_stops(player, dialog)]
    assert sum(words.startswith("After ") for words in heard) == len(SECOND_GUESSES) == 13
    assert "After 3 in place, 0 misplaced, play red, yellow, blue, green." in heard
    assert "4.46 guesses" in player.name("method-promise")
    player.click("play-with-card")
    assert lit(player) == "Open with a pair and two singles"
    assert stored_help(player) == [""]
    assert player.action("previous-game").isEnabled()
