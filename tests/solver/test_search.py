"""A wrong bound or symmetry gives plausible numbers, so these compare with trying everything."""

import random
from dataclasses import replace

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.solver import Position, search
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.symmetry import Symmetry
from tests.solving import BULLS_AND_COWS, SUPER, Exhaustive, random_guess, random_position

DISTINCT = {"repeats": False, "guess_repeats": False}
SMALL_GAMES = [
    Rules(1, 5),
    Rules(2, 4),
    Rules(2, 5, repeats=False),
    Rules(3, 3),
    Rules(3, 3, hard=True),
    Rules(3, 4, **DISTINCT),
    Rules(4, 2),
    Rules(5, 2),
]
SMALL_POSITIONS = [
    (Rules(), 9),
    (Rules(repeats=False), 9),
    (Rules(hard=True), 40),
    (Rules(3, 5), 14),
    (Rules(2, 7), 16),
    (Rules(4, 6, **DISTINCT), 12),
]


def named(value):
    if isinstance(value, Rules):
        return (
            f"{value.length}x{value.symbols}-{value.repeats:d}{value.guess_repeats:d}{value.hard:d}"
        )
    return None


def rebuilt(position, symmetric=True, **changes):
    fresh = Position(replace(position.rules, **changes))
    fresh.space.symmetric = symmetric
    for clue in position.clues:
        fresh = fresh.after(*clue)
    return fresh


@pytest.fixture(params=[True, False], ids=["symmetry", "no symmetry"])
def symmetric(request, monkeypatch):
    monkeypatch.setattr(search, "SYMMETRY_FROM", 3)
    return request.param


def assert_perfect(position, exhaustive, rng):
    codes, guess = tuple(position.codes), random_guess(position.rules, rng)
    best = exhaustive.total(codes)
    assert position.evaluate()[1:] == (True, best)
    assert exhaustive.total_after(codes, position.best_guess()) == best
    assert position.evaluate(guess)[1:] == (True, exhaustive.total_after(codes, guess))


@pytest.mark.parametrize("rules", SMALL_GAMES, ids=named)
def test_small_games_agree_with_an_exhaustive_search(rules, symmetric):
    assert_perfect(rebuilt(Position(rules), symmetric), Exhaustive(rules), random.Random(1))


@pytest.mark.parametrize(("rules", "at_most"), SMALL_POSITIONS, ids=named)
@pytest.mark.slow
def test_random_positions_agree_with_an_exhaustive_search(rules, at_most, symmetric):
    rng, exhaustive = random.Random(2), Exhaustive(rules)
    for _ in range(10):
        position = random_position(rules, rng, at_most=at_most)
        assert_perfect(rebuilt(position, symmetric, rows=99), exhaustive, rng)


@pytest.mark.parametrize("rules", [Rules(), Rules(3, 7), Rules(2, 8), Rules(5, 3)], ids=named)
def test_symmetry_changes_no_value_and_no_named_guess_in_large_positions(rules, monkeypatch):
    monkeypatch.setattr(search, "SYMMETRY_FROM", 3)
    monkeypatch.setattr("mastermind_qt.solver.ranking.SYMMETRY_FROM", 0)
    rng = random.Random(3)
    for _ in range(12):
        position = random_position(rules, rng, 1, at_most=260)
        plain = rebuilt(position, symmetric=False)
        assert position.evaluate() == plain.evaluate()
        assert position.best_guess("knuth") == plain.best_guess("knuth")


@pytest.mark.parametrize(
    ("rules", "openings"), [(Rules(), 5), (SUPER, 7), (Rules(4, 7, **DISTINCT), 1)]
)
def test_symmetry_leaves_one_opening_of_each_pattern(rules, openings):
    space = Position(rules).space
    assert Symmetry(space, space.secrets, Meter()).distinct(space.guesses).sum() == openings


@pytest.mark.parametrize("rows", [1, 2, 3])
@pytest.mark.parametrize("rules", [Rules(2, 7), Rules(3, 5), Rules(3, 5, hard=True)], ids=named)
@pytest.mark.slow
def test_in_the_last_rows_the_chance_of_winning_is_the_greatest(rules, rows):
    rng, exhaustive = random.Random(4), Exhaustive(rules)
    for guesses in (0, 1, 1, 1, 2, 2):
        position = rebuilt(random_position(rules, rng, guesses), rows=guesses + rows)
        codes, guess = tuple(position.codes), position.best_guess()
        most = exhaustive.winnable(codes, rows)
        assert exhaustive.winnable_after(codes, guess, rows) == position.winnable(guess) == most


def test_a_full_cache_changes_no_answer(monkeypatch):
    monkeypatch.setattr(search, "CACHE_BYTES", 5 * search.ENTRY_BYTES)
    start = Position(Rules(3, 6))
    assert start.evaluate().total == 854
    assert len(start.space.known) <= 6


def test_earlier_questions_change_no_answer():
    rng, start = random.Random(5), Position(Rules())
    for _ in range(30):
        guess = random_guess(start.rules, rng)
        warm = start.after((0, 0, 1, 2), (0, 1))
        warm.evaluate(guess)
        warm = warm.after(guess, score(rng.choice(warm.codes), guess))
        assert warm.best_guess() == rebuilt(warm).best_guess()


@pytest.mark.parametrize(
    "rules", [Rules(1, 350), Rules(2, 18), Rules(3, 7), Rules(3, 8, repeats=False)], ids=named
)
def test_games_of_up_to_350_codes_are_solved(rules):
    start = Position(replace(rules, rows=999))
    assert start.evaluate().exact
    assert start.evaluate(start.best_guess()) == start.evaluate()


@pytest.mark.slow
def test_on_a_big_board_what_is_called_exact_is_and_estimates_are_close():
    rng, kinds = random.Random(6), set()
    for at_most in (30, 80, 80, 160, 400, 400, 700):
        position = random_position(BULLS_AND_COWS, rng, at_most=at_most)
        solved = rebuilt(position)
        solved.space.solvable = True
        value, truth = position.evaluate(), solved.evaluate()
        kinds.add(value.exact)
        assert truth.guesses <= value.guesses <= truth.guesses + (0 if value.exact else 0.05)
    assert kinds == {True, False}
