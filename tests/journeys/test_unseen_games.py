"""Only games that were shown are stored."""

import pytest

from tests.archives import sql

PUZZLE = "Classic, puzzle"


@pytest.fixture
def puzzler(player):
    player.start("classic", "puzzle")
    player.wait_for_coach()
    return player


@pytest.mark.parametrize("screen", ["nav-learn", "nav-analyse"])
def test_a_screen_with_a_board_of_its_own_deals_no_game(puzzler, screen):
    puzzler.click(screen)
    puzzler.wait_for_coach()
    puzzler.open_history()
    assert [row[0] for row in puzzler.listed()] == [PUZZLE]


def test_the_puzzle_that_replaces_a_deleted_one_is_stored_once_it_is_shown(puzzler):
    puzzler.open_history()
    puzzler.click("delete-games", "confirm")
    puzzler.wait_for_coach()
    puzzler.click("nav-daily")
    puzzler.open_history()
    assert puzzler.listed() == []
    puzzler.close_history()
    assert puzzler.sees("row-1")
    assert len(puzzler.history()) == 1


def test_a_puzzle_made_behind_another_screen_is_not_kept_at_a_quit(puzzler):
    first_row = puzzler.name("row-1")
    puzzler.action("new-game").trigger()
    puzzler.action("nav-analyse").trigger()
    puzzler.wait_for_coach()
    puzzler.play_daily()
    puzzler.click("previous-game")
    assert puzzler.name("row-1") == first_row
    puzzler.action("new-game").trigger()
    puzzler.action("nav-analyse").trigger()
    puzzler.wait_for_coach()
    puzzler.quit()
    assert sql(puzzler.folder, "SELECT count(*) FROM games") == [(1,)]


def test_rebuilding_the_screens_does_not_count_as_showing_a_puzzle(puzzler):
    puzzler.action("new-game").trigger()
    puzzler.action("nav-daily").trigger()
    puzzler.wait_for_coach()
    puzzler.prefer(text_size=115)
    puzzler.speak("de")
    assert sql(puzzler.folder, "SELECT count(*) FROM games") == [(1,)]
