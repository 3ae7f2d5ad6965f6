"""The local search for guesses, checked against ranking them all."""

import random

import numpy as np
import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.solver import Cancelled, Monitor, Position, planning
from mastermind_qt.solver.climbing import promising_guesses
from mastermind_qt.solver.costs import likely_badness
from mastermind_qt.solver.monitor import Meter
from tests.solving import SUPER, random_position, total_of, wins_by_row

LITTLE = 10_000_000


def climbed(rules, pegs, meter=None):
    return list(
        zip(*promising_guesses(rules, pegs, meter or Meter(), LITTLE).tolist(), strict=True)
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_first_guess_splits_nearly_as_well_as_the_best_of_all(seed):
    position = random_position(SUPER, random.Random(seed), 2, 500)
    space = position.space
    splits = space.splits(position.secrets, space.guesses, Meter())
    points = np.concatenate([likely_badness(sizes) for sizes in splits])
    assert points[space.number(climbed(SUPER, position.pegs)[0])] <= 1.005 * points.min()


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("count", [1, 2, 40, 5000])
@pytest.mark.parametrize("length", [1, 8])
def test_guesses_are_legal_different_and_the_same_each_time(length, count, repeats):
    rules, rng = Rules(length, 10, repeats=repeats, guess_repeats=repeats), random.Random(1)
    pegs = np.array(sorted({rules.draw_secret(rng) for _ in range(count)}), np.uint8).T
    guesses = climbed(rules, pegs)
    assert [rules.check_guess(guess) for guess in guesses] == guesses == climbed(rules, pegs)
    assert len(set(guesses)) == len(guesses) > 0


def test_hard_mode_gets_only_codes_that_fit():
    position = random_position(Rules(5, 8, hard=True), random.Random(1), 1)
    assert set(climbed(position.rules, position.pegs)) <= set(position.codes)


def test_it_keeps_to_its_budget_and_can_be_cancelled():
    pegs, meter = random_position(SUPER, random.Random(1), 1).pegs, Meter(Monitor())
    climbed(SUPER, pegs, meter)
    assert LITTLE / 2 < meter.spent <= LITTLE
    meter.monitor.cancel()
    with pytest.raises(Cancelled):
        climbed(SUPER, pegs, meter)


@pytest.mark.parametrize(
    ("rules", "opening"),
    [
        (Rules(6, 10), (0, 0, 1, 2, 3, 4)),
        (Rules(6, 10, repeats=False, guess_repeats=False), (0, 1, 2, 3, 4, 5)),
    ],
)
def test_six_by_ten_opens_with_the_lowest_guess_of_the_best_pattern(rules, opening):
    assert Position(rules).advise() == (opening, False)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("at_most", [300, 100_000])
def test_six_by_ten_is_planned_with_a_third_of_the_usual_work(at_most, hard):
    position = random_position(Rules(6, 10, hard=hard), random.Random(3), 1, at_most)
    space, meter = position.space, Meter()
    plan = planning.plan(space, position.secrets, meter)
    assert meter.spent < space.tuning.planning_budget / 3
    assert not hard or plan.guess in position.secrets
    assert hard or not plan.exact


def test_play_at_six_by_ten_reaches_the_total_that_its_search_promised():
    position = random_position(Rules(6, 10, 20), random.Random(3), 1, 60)
    promised = planning.plan(position.space, position.secrets, Meter()).total
    assert 2 * position.count < total_of(wins_by_row(position, Position.best_guess)) <= promised


def test_with_two_rows_left_six_by_ten_plays_for_the_most_replies():
    position = random_position(Rules(6, 10, 6), random.Random(5), 4)
    space, advice = position.space, position.advise()
    splits = space.splits(position.secrets, space.guesses[::10], Meter())
    most = max(np.count_nonzero(sizes, axis=0).max() for sizes in splits)
    assert position.count > position.winnable(advice.guess) >= most
    assert not advice.exact
