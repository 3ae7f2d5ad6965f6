"""The review names a beginner's habits and shows a better guess, through the real window."""

import re

from mastermind_qt.engine.assistance import Assistance
from mastermind_qt.storage.board_format import from_text
from tests.archives import sql
from tests.journeys.test_why import marked


def test_one_colour_at_a_time_is_named_and_a_better_guess_says_what_it_tests(player):
    player.guess("1111", "3632")
    player.click("row-1")
    assert player.settled("verdict") == (
        "Guess 1 tested one colour at a time. Every peg is red, so the reply can count just one "
        "colour. A better guess tests whether blue and green are in the code. Yours could "
        "leave 625 codes, and the better guess at most 276."
    )
    assert player.name("better-guess") == "Better: red, red, blue, green"
    assert player.sees("splits")
    assert not player.sees("groups")


def test_a_dropped_peg_is_proved_and_marked_and_the_few_codes_are_shown_in_groups(launch):
    player = launch("2513")
    player.guess("1111", "1222", "1233", "1234", "1235", "2513")
    player.click("row-5")
    assert player.settled("verdict") == (
        "Guess 5 dropped a peg that was known. Rows 2, 3 and 4 show that green is in slot 4. This "
        "guess has purple there, so it could not be the code."
    )
    assert player.name("verdict-steps").endswith("So green is in slot 4.")
    assert marked(player) == ["peg-3-4", "peg-5-4"]
    assert player.name("better-guess") == "Better: blue, red, purple, green"
    yours, better = player.name("groups").split("The better guess.")
    assert "0 in place, 4 misplaced: blue, red, purple, green; blue, purple, red, green." in yours
    assert "4 in place, 0 misplaced: blue, red, purple, green." in better
    assert not player.sees("splits")


def test_a_drill_says_what_was_wrong_and_keeps_the_codes_back_until_a_second_miss(launch):
    player = launch("2513")
    player.guess("1111", "1222", "1233", "1234", "1235", "2513")
    player.click("row-5")
    player.wait_for_coach()
    player.click("retry")
    player.guess("1212")
    assert re.search("(could not|cannot) (be|have been) the code", player.settled("reason"))
    assert re.search(r"[Rr]ows? \d", player.name("reason"))
    assert not player.sees("groups")
    assert not player.sees("better-guess")
    player.press("Ctrl+Backspace")
    player.guess("3434")
    player.wait_for_coach()
    assert player.sees("groups")
    assert player.sees("better-guess")


def test_a_slip_that_is_repeated_is_graded_in_sight_once(player):
    player.guess("1122", "1344", "3526", "1462", "3662", "3332", "3631")
    player.give_up()
    player.wait_for_coach()
    rows = [player.find(f"review-{row}") for row in (5, 6, 7)]
    assert [row.label for row in rows] == ["Blunder", "Again", "Again"]
    assert player.name("review-7") == "Guess 7: Blunder, cost 1.00"
    player.click("numbers")
    assert [row.label for row in rows] == ["Blunder"] * 3


def test_the_chart_takes_the_room_of_a_large_window(launch):
    player = launch("3632", size=(1600, 1000))
    player.guess("1111", "3632")
    player.click("row-1")
    player.wait_for_coach()
    chart = player.find("splits")
    player.wait_until(lambda: chart.height() == chart.maximumHeight())
    assert chart.height() > 1.5 * chart.minimumHeight()


def test_a_guess_built_around_held_pegs_is_not_marked_down(player):
    player.type("1h1h1h")
    player.choose("build")
    player.wait_for_coach()
    while player.sees("build-next"):
        player.click("build-next")
    player.click("check")
    player.give_up()
    assert player.settled("review-1") == "Guess 1: Best, cost 0.00"
    assert player.name("takeaway").startswith(
        "Before you guess, ask what it will test. The coach helped with guess 1. It tests whether"
    )
    player.click("row-1")
    assert player.settled("verdict").startswith("Guess 1 had the coach’s help.")
    player.choose("analyse-game")
    player.quit()
    (text,) = sql(player.folder, "SELECT board FROM last_board")[0]
    assert from_text(text).sheet.assistance_for(0) == Assistance((), frozenset([0]), built=True)


def test_the_takeaway_of_a_later_built_guess_is_how_to_build_one_alone(launch):
    player = launch("4562")
    player.guess("1123")
    player.type("4h4h4h")
    player.choose("build")
    player.wait_for_coach()
    while player.sees("build-next"):
        player.click("build-next")
    player.click("check")
    player.give_up()
    assert player.settled("takeaway") == (
        "A guess that fits every row can win. The coach helped with guess 2, and it fitted every "
        "row above it. To do that yourself, pretend that your guess is the code: would each row "
        "get the same reply?"
    )
