"""A guess is graded by all that the player knew, wherever its grade is shown."""

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.modes.analysis.findings import Tab
from tests.analyse_scenes import turn_to
from tests.archives import record, sql, store_in


def grades(player):
    player.wait_for_coach()
    rows = (f"review-{row}" for row in range(1, 11))
    return {player.name(row).split(": ")[1] for row in rows if player.sees(row)}


def stored_costs(player):
    player.open_history()
    player.wait_until(lambda: sql(player.folder, "SELECT 1 FROM costs"))
    games = [game for (game,) in sql(player.folder, "SELECT id FROM costs")]
    return [(each.cost, each.slips) for each in store_in(player.folder).gradings(games).values()]


@pytest.mark.parametrize(("hints", "uncovered"), [("perfect", 3), ("knuth", 0)])
def test_following_the_coach_earns_every_star(launch, hints, uncovered):
    player = launch("3632")
    player.prefer(hints=hints)
    player.choose(*["uncover"] * uncovered)
    player.follow_the_coach()
    player.quit()
    player = launch()
    assert grades(player) == {"Best, cost 0.00"}
    assert player.name("result").endswith("3 of 3 stars.")
    assert stored_costs(player) == [(0, [])]


@pytest.mark.parametrize(("hints", "uncovered"), [("perfect", 2), ("knuth", 0)])
def test_analyse_gives_the_grades_of_the_review(launch, hints, uncovered):
    player = launch("3632")
    player.prefer(hints=hints)
    player.choose(*["uncover"] * uncovered)
    player.follow_the_coach()
    player.choose("analyse-game")
    player.quit()
    player = launch()
    player.click("nav-analyse")
    turn_to(player, list(Tab).index(Tab.GRADES))
    assert grades(player) == {"Best, cost 0.00"}


def test_so_it_does_in_a_game_that_did_not_note_when_help_came(launch):
    player = launch("3632")
    player.prefer(hints="knuth")
    player.choose("best-guess")
    player.guess("1122")
    player.choose("uncover", "uncover")
    player.follow_the_coach()
    player.quit()
    sql(player.folder, """UPDATE games SET details = '{"uncovered": [1, 2]}'""")
    assert grades(launch()) == {"Best, cost 0.00"}


def test_a_peg_counts_from_the_row_in_which_it_was_uncovered(player):
    player.guess("1122", "1344")
    player.choose("uncover", "uncover", "uncover")
    player.guess("4632", "3632")
    player.wait_for_coach()
    assert player.name("review-2") == "Guess 2: Good, cost 0.02"
    assert player.name("takeaway") == (
        "Before guess 3, only one code was left. What you knew was enough to work out the code. "
        "This guess could not have been the code. It has yellow in slot 1, where you uncovered "
        "another peg. It is judged with slots 1, 2 and 3 uncovered."
    )
    assert not player.action("retry").isEnabled()
    player.click("why")
    assert player.settled("step-1").startswith("You uncovered slot")
    player.click("why", "numbers", "review-3")
    assert player.name("verdict-numbers").endswith("Its reply ruled out nothing.")


def test_a_lucky_win_leaves_something_to_learn(launch):
    player = launch("1111")
    player.guess("1111")
    assert player.settled("takeaway") == (
        "Guess 1 was a lucky shot. You picked the right one, though 1,296 codes still fitted. It "
        "won by luck, but it was a weak guess. Yours could leave 625 codes, and the better guess "
        "at most 276. A better guess was red, red, blue, green."
    )


CARELESS, CAREFUL = "1122 1344 3526 3612 3632", "1123 2344 3526 3632"


@pytest.mark.parametrize(
    ("runs", "trend"),
    [
        ([(10, CARELESS, {}), (10, CAREFUL, {})], ": falling"),
        ([(10, CAREFUL, {}), (10, CARELESS, {})], ": rising"),
        ([(20, CAREFUL, {})], ": steady"),
        ([(2, CARELESS, {}), (2, CAREFUL, {})], ""),
        ([(2, CARELESS, {}), (18, CAREFUL, {})], ""),
        ([(10, CARELESS, {}), (10, CAREFUL, {"rules": Rules(rows=12)})], ""),
        ([(10, CARELESS, {}), (10, CAREFUL, {"help": frozenset(["hint"])})], ""),
        ([(10, CAREFUL, {}), (10, CARELESS, {}), (20, CAREFUL, {})], ""),
    ],
    ids=[
        "falling",
        "rising",
        "steady",
        "few games",
        "by chance",
        "two variants",
        "with help",
        "a bump",
    ],
)
def test_a_trend_needs_enough_games_that_can_be_compared(player, runs, trend):
    games = [(guesses, facts) for count, guesses, facts in runs for _ in range(count)]
    records = [record(n, "3632", rows.split(), **facts) for n, (rows, facts) in enumerate(games)]
    store_in(player.folder).save(records, None)
    player.click("nav-progress")
    player.find("history-tabs").setCurrentIndex(2)
    player.wait_until(lambda: len(sql(player.folder, "SELECT 1 FROM costs")) == len(games))
    assert player.name("habit-1") == "Forgot an earlier row" + trend
