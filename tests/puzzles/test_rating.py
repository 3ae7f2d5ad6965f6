"""The rating, and the choice of puzzles, with no window."""

from datetime import date, timedelta
from itertools import pairwise
from statistics import mean

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.riddle import Technique
from mastermind_qt.modes.puzzle import stock
from mastermind_qt.modes.puzzle.dealing import BOARDS
from mastermind_qt.modes.puzzle.rating import chance, rating_of
from mastermind_qt.play.achievement import Achievement, merged
from tests.puzzles.solvers import SKILLS, Memory, career, true_rating, with_a_limit, with_slips

TODAY = date(2026, 12, 23)


@pytest.mark.parametrize(
    ("solves", "error"), [(with_a_limit, 60), pytest.param(with_slips, 125, marks=pytest.mark.slow)]
)
def test_the_rating_orders_solvers_and_settles_within_20_puzzles(solves, error):
    """Each skill is 200 points above the last, and all begin at 1,200."""
    careers = [[career(solves, skill, seed, 35) for seed in range(12)] for skill in SKILLS]
    at_20 = [[each[19][1] for each in alike] for alike in careers]
    assert all(mean(strong) - mean(weak) > 75 for weak, strong in pairwise(at_20))
    errors = [
        abs(r - true_rating(s)) for s, alike in zip(SKILLS, at_20, strict=True) for r in alike
    ]
    assert mean(errors) < error
    later = (success for alike in careers for each in alike for success, _ in each[20:])
    assert mean(later) == pytest.approx(0.75, abs=0.05)


def test_each_puzzle_is_new_and_likely_but_not_sure_to_be_solved():
    memory, seen = Memory(), set()
    for success in [True, True, False, True] * 15:
        deal = memory.dealer().next()
        assert 0.68 < chance(memory.rating, rating_of(deal.mode.effort)) < 0.82
        seen.add((memory.solve if success else memory.give_up)(deal).riddle)
    assert len(seen) == 60


def test_a_skipped_puzzle_costs_what_a_miss_does_until_it_is_solved():
    skipper, misser = Memory(), Memory()
    misser.give_up(misser.dealer().next())
    first = skipper.dealer().next()
    skipped = skipper.keep(first)
    assert (skipper.rating, skipper.dealer().next().id) == (1200, first.id)
    skipper.keep(skipper.dealer().after(skipped))
    assert skipper.rating == misser.rating < 1200
    assert list(skipper.dealer().failed()) == [skipped.riddle]
    skipper.solve(first)
    assert (skipper.rating > 1200, list(skipper.dealer().failed())) == (True, [])


def test_a_daily_or_a_numbered_one_does_not_skip_the_puzzle_that_waits():
    memory = Memory()
    waiting = memory.dealer().next()
    for deal in (waiting, memory.dealer().daily(TODAY), memory.dealer().numbered(7)):
        memory.keep(deal)
    assert (memory.rating, memory.dealer().next().id) == (1200, waiting.id)


def test_a_miss_in_one_copy_is_not_covered_by_a_success_in_another():
    desk, laptop = Memory(), Memory()
    desk.give_up(desk.dealer().numbered(5))
    after_the_miss = desk.rating
    laptop.solve(laptop.dealer().numbered(5))
    desk.achieved = merged([*laptop.achieved.values(), *desk.achieved.values()])
    assert desk.rating == after_the_miss < 1200


def test_a_daily_is_never_offered_again():
    memory, days = Memory(), [TODAY + timedelta(n) for n in range(3)]
    memory.give_up(memory.dealer(days[0]).daily(days[0]))
    for day in days[1:]:
        memory.keep(memory.dealer(day).daily(day))
    memory.give_up(memory.dealer().pasted(stock.of_the_day(days[0])._replace(effort=0)))
    assert list(memory.dealer().failed()) == []
    assert memory.dealer().next().mode.riddle not in map(stock.of_the_day, days)


@pytest.mark.parametrize("technique", Technique)
def test_practice_keeps_to_its_technique_and_its_board_and_is_not_rated(technique):
    memory = Memory()
    efforts = {e.effort for e in stock.on_board(BOARDS[2]) if e.technique is technique}
    deal = memory.dealer().practice(technique, BOARDS[2])
    for _ in range(3):
        puzzle = memory.solve(deal)
        assert (puzzle.riddle.rules, puzzle.technique) == (BOARDS[2], technique)
        assert puzzle.effort in efforts
        deal = memory.dealer().after(puzzle)
    assert memory.achieved == {}


def test_a_board_with_no_stock_waits_for_an_unrated_one_from_the_solver():
    puzzle = Memory().dealer().next(Rules(6, 9)).mode
    assert (puzzle.awaited.rules, puzzle.rated) == (Rules(6, 9, 20), False)


@pytest.mark.parametrize(
    "name",
    [
        *("rated", "rated next medium", "rated next medium 0 1 2", "rated soon medium 5 1 2"),
        *("rated next medium 5 nonsense", "again ", "again 5", "puzzle 999"),
        "again 5 111 3 4 10 1100 124:01 441:20",
    ],
)
def test_an_entry_that_makes_no_sense_is_passed_over(name):
    memory = Memory()
    memory.achieved = {name: Achievement(name, 0, 0)}
    assert (memory.rating, list(memory.dealer().failed())) == (1200, [])
    assert memory.dealer().next().mode.rated
