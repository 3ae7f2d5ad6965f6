"""Eight pegs of ten colours, through the real window."""

import pytest

from mastermind_qt.engine import score
from mastermind_qt.models.board import BoardModel
from mastermind_qt.modes.analysis.findings import Tab
from tests.analyse_scenes import paste, turn_to
from tests.large_scenes import BOARD, analysing
from tests.player import code

SECRET = "36328157"


@pytest.fixture
def player(launch):
    return launch("1111", SECRET)


def in_play(player):
    player.wait_for_coach()
    return player.window.findChild(BoardModel).snapshot.draft.code()


def test_a_game_is_won_with_the_coach_reviewed_and_kept(player):
    player.start("custom", **BOARD)
    assert player.settled("codes-left") == "Codes left: 100000000"
    player.guess("99990000")
    assert player.settled("codes-left") == f"Codes left: {8**8}"
    player.choose("hint")
    player.wait_for_coach()
    player.choose("hint")
    assert "not in the code" in player.settled("fact")
    player.choose("show-codes")
    assert player.settled("codes-shown").endswith("Shown: 30,000 of 16,777,216.")
    player.choose("build")
    player.wait_for_coach()
    player.click("build-next")
    assert max(in_play(player)) < 8
    player.choose("submit")
    player.follow_the_coach()
    assert player.name("code").startswith("Code: green, orange, green, blue")
    assert "estimated cost" in player.name("review-1")
    player.choose("numbers")
    assert "Figures marked ≈ are estimates." in player.settled("account")
    assert player.history()[0][1] == "Won"


def test_the_computer_finds_a_slip_in_the_replies_and_then_the_code(player):
    player.start("custom", "making", opponent="casual", **BOARD)
    player.click("keep-in-head")
    first = score(code(SECRET), in_play(player))
    player.click("exact-7", "misplaced-0", "check")
    while player.settled("codes-left") != "Codes left: 0":
        player.guess("{}{}".format(*score(code(SECRET), in_play(player))))
    assert player.name("status") == "No code fits replies 1 and 2"
    player.click("row-1")
    player.guess("{}{}".format(*first))
    while player.sees("check"):
        player.guess("{}{}".format(*score(code(SECRET), in_play(player))))
    assert player.name("code").startswith("Code: green, orange, green, blue")


def test_analyse_says_what_it_leaves_out_and_what_it_estimates(player):
    analysing(Tab.TREE)(player)
    assert player.name("codes-left") == "Codes left: 9006384"
    assert player.name("tree-total").startswith("Too many codes fit to work out a tree.")
    assert not player.sees("strategy-tree")
    turn_to(player, Tab.CODES)
    assert player.name("codes-caption").endswith("Shown: 30,000 of 9,006,384.")
    turn_to(player, Tab.GUESSES)
    assert player.find("guesses").model().index(0, 1).data().startswith("≈")
    turn_to(player, Tab.GRADES)
    assert "estimated cost" in player.name("review-1")
    player.guess("9999000000")
    turn_to(player, Tab.DEDUCTIONS)
    assert "not in the code" in player.name("step-1")


def test_rows_that_leave_one_code_are_a_puzzle(player):
    guesses = ["11111111", "22222222", "36328175", "63328157", "36238157", "36321857"]
    rows = ("{} {} {}".format(guess, *score(SECRET, guess)) for guess in guesses)
    paste(player, "\n".join(["# 8 pegs, 10 colours", *rows]))
    if player.sees("use-rows"):
        player.click("use-rows")
    assert player.settled("codes-left") == "Codes left: 1"
    player.click("let-me-solve")
    player.choose("hint")
    assert player.settled("where-to-look")
    player.guess(SECRET)
    player.wait_for_coach()
    assert player.ending == "Solved!"
    assert player.name("known").count(" is in slot") >= 7


def test_the_dodger_plays_and_says_that_it_cannot_look_ahead(player):
    player.start("custom", "dodger", **BOARD)
    assert "cannot look ahead" in player.name("status-detail")
    player.guess("11111111")
    assert player.settled("codes-left") == f"Codes left: {9**8}"
    player.choose("choose-game")
    assert "cannot look ahead" in player.name("chooser-summary")
