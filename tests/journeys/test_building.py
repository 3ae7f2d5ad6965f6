"""Build a guess, and Try my row against the others. The secret is 3632."""

import pytest
from PySide6.QtWidgets import QApplication

from tests.journeys.test_notebook import described, line, lines


@pytest.fixture
def building(player):
    player.guess("1123", "1344", "5136")
    player.click("build")
    player.wait_for_coach()
    return player


def finish(player):
    player.wait_for_coach()
    while player.sees("build-next"):
        player.click("build-next")


def test_each_line_is_pencilled_in_and_can_be_taken_back(announcements, building):
    first, place = (building.draft, lines(building)), building.point("build-next")
    assert "." in building.draft != "...."
    assert described(building, "build-1") == "This is a choice."
    building.click("build-next")
    assert lines(building) != first[1]
    assert building.name("build-2") in announcements[-1]
    assert building.point("build-next") == place
    building.click("build-back")
    assert (building.draft, lines(building)) == first
    assert not building.sees("build-2")


def test_back_stays_clear_of_where_next_was(building):
    place = building.point("build-back")
    finish(building)
    QApplication.processEvents()
    assert building.point("build-back") == place


def test_the_guess_fits_and_its_pencil_marks_go_when_it_is_checked(building):
    finish(building)
    building.choose("try-row")
    assert building.name("trial") == "Your row fits every reply, so it could be the code."
    building.press("Return")
    assert lines(building) == ["...."] * 6
    assert building.name("help-note") == "This game has had help."


def test_taking_over_keeps_the_pegs_and_the_pencil(building):
    before = building.draft, lines(building)
    assert not building.sees("keep-pencil")
    assert not building.action("keep-pencil").isEnabled()
    building.click("take-over")
    assert not building.sees("build-1")
    assert (building.draft, lines(building)) == before


def test_leaving_gives_back_the_players_own_pencil_which_alone_is_stored(launch):
    player = launch("3632")
    player.guess("1123")
    player.click("note-6-1", "suppose", "note-5-1")
    own = lines(player)
    for leave in (lambda: player.click("build"), player.quit):
        player.click("build")
        player.wait_for_coach()
        assert lines(player) != own
        leave()
    assert lines(launch()) == own


def test_a_held_peg_is_kept(player):
    player.guess("1123")
    player.type("6")
    player.click("hold-1", "build")
    finish(player)
    assert player.draft[0] == "6"
    assert player.find("hold-1").isChecked()


@pytest.mark.parametrize("variant", ["classic", "bulls-and-cows", "word"])
def test_built_guesses_alone_win_and_are_never_marked_down(launch, variant):
    player = launch()
    player.start(variant)
    while player.sees("check"):
        player.choose("build")
        finish(player)
        player.press("Return")
    assert player.settled("result").startswith("Cracked")
    assert player.name("result").endswith("3 of 3 stars.")


def test_show_me_how_builds_at_that_turn_and_leads_back(player):
    player.guess("1122", "1344", "5566", "3632")
    player.click("row-3")
    player.wait_for_coach()
    player.click("show-me-how")
    assert player.name("row-2").startswith("Guess 2: red, green, yellow, yellow.")
    assert player.name("row-3") == "Guess 3: not played"
    finish(player)
    player.press("Return")
    assert player.settled("task") == "Right!"
    player.press("Return")
    assert player.name("code") == "Code: green, orange, green, blue"


def test_puzzles_matches_and_lessons_have_a_notebook_and_no_such_help(player):
    def has_only_the_notebook():
        player.wait_for_coach()
        helps = ("try-row", "fill-notebook", "build", "best-guess")
        return player.sees("notebook") and not any(player.action(n).isEnabled() for n in helps)

    player.start("classic", "match")
    player.guess("1234", "", "1122")
    assert has_only_the_notebook()
    player.start("classic", "puzzle")
    assert has_only_the_notebook()
    player.give_up()
    player.click("show-me-how")
    finish(player)
    assert "." not in player.draft
    player.click("back", "nav-learn", "lesson-5", "to-exercises")
    assert has_only_the_notebook()


def test_each_row_says_whether_the_row_in_play_fits_it(player, announcements):
    player.guess("1122", "1344")
    player.click("try-row")
    player.type("125")
    player.wait_for_coach()
    assert player.name("help-note") == "A win with help sets no record."
    player.type("6")
    assert "1 in place, 1 misplaced" in described(player, "row-1")
    assert "1 in place, 0 misplaced" in described(player, "row-2")
    assert player.name("trial").startswith("Your row cannot be the code. It has red (slot 1)")
    assert player.name("trial") in announcements[-1]
    assert player.settled("help-note") == "This game has had help."
    player.choose("clear-row")
    player.type("3526")
    assert described(player, "row-1").startswith("Your row fits this one.")


def test_the_switch_lasts_for_one_game(launch):
    player = launch("3632", "1111")
    player.guess("1122")
    player.click("try-row")
    player.quit()
    player = launch()
    assert player.find("try-row").isChecked()
    player.choose("new-game")
    assert not player.action("try-row").isChecked()


def test_the_preference_starts_it_on_except_in_a_daily_which_asks_first(player):
    player.prefer(vet=True)
    player.choose("new-game")
    assert player.action("try-row").isChecked()
    player.play_daily()
    player.guess("1122")
    player.click("try-row")
    assert not player.find("try-row").isChecked()
    player.click("confirm")
    assert player.find("try-row").isChecked()


def test_hard_modes_refusal_looks_the_same_and_is_no_help(launch):
    player = launch("3632", "3632")
    player.start(hard=True)
    player.guess("1122", "4413")
    assert "it would get 0 in place, 1 misplaced" in described(player, "row-1")
    assert player.name("trial").startswith("Your row cannot be the code.")
    assert player.settled("help-note") == "A win with help sets no record."
    player.press("Backspace")
    assert not player.sees("trial")
    assert line(player, 1) == "...."
