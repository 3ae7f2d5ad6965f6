"""Counting without listing, against brute force on boards that are small enough for it."""

import random
from collections import Counter
from itertools import combinations, pairwise

import numpy as np
import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.game import Clue
from mastermind_qt.solver import Fact, Position
from mastermind_qt.solver import position as position_module
from mastermind_qt.solver.conflicts import smallest_conflict_of_any
from mastermind_qt.solver.monitor import Meter
from tests.solver.brute_force import every_code, fits, holds
from tests.solving import random_guess

PUBLISHED = {
    ("86570704", 1, 2): 10_543_632,
    ("99962283", 0, 2): 913_176,
    ("03883685", 0, 3): 109_678,
    ("95748906", 0, 3): 32_688,
    ("82883607", 0, 4): 3521,
    ("59838675", 1, 4): 83,
}


def small_rules(rng, repeats):
    while True:
        length, symbols = rng.randint(2, 8), rng.randint(2, 10)
        if symbols**length <= (7000 if repeats else 50_000) and (repeats or symbols >= length):
            return Rules(length, symbols, repeats=repeats)


def some(things, rng):
    return tuple(sorted(rng.sample(range(things), rng.randint(1, things))))


def any_reply(rules, guess, secret, rng):
    """One in five is another code's, so that some positions have no code."""
    return score(secret if rng.random() < 0.8 else rules.draw_secret(rng), guess)


def assert_agrees(position, codes, rng):
    rules, listed = position.rules, list(map(tuple, codes.tolist()))
    assert position.count == len(listed)
    assert list(position.codes) == listed
    guess = random_guess(rules, rng)
    assert position.split(guess) == Counter(score(code, guess) for code in listed)
    assert (guess in position.codes) == (guess in listed)
    symbols, slots = some(rules.symbols, rng), some(rules.length, rng)
    found = np.isin(codes[:, slots], symbols).sum(1)
    assert position.tally(symbols, slots) == tuple(np.bincount(found, minlength=len(slots) + 1))
    shown = list(map(tuple, position.pegs.T.tolist()))
    assert shown == listed if position.is_listed else shown == sorted(set(shown) & set(listed))
    if listed:
        shares = [[np.mean(slot == symbol) for symbol in range(rules.symbols)] for slot in codes.T]
        assert position.chances() == tuple(map(tuple, shares))
        held = [(slot, guess[slot]) for slot in slots]
        kept = sum(codes[:, slot] == symbol for slot, symbol in held)
        assert np.array_equal(list(position.keeping(held).codes), codes[kept == kept.max()])


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize("most_listed", [0, 40, None])
def test_counts_are_those_of_brute_force(repeats, most_listed, monkeypatch):
    """The board is counted to the end, counted at first, or listed from the start."""
    if most_listed is not None:
        monkeypatch.setattr(position_module, "can_be_listed", lambda _: False)
        monkeypatch.setattr(position_module, "MOST_LISTED", most_listed)
        monkeypatch.setattr(position_module, "SAMPLED", max(1, most_listed // 2))
    rng = random.Random(f"{repeats} {most_listed}")
    for _ in range(25):
        rules = small_rules(rng, repeats)
        position, secret = Position(rules), rules.draw_secret(rng)
        codes = every_code(rules.length, rules.symbols, repeats)
        assert position.is_listed == (most_listed is None or len(codes) <= most_listed)
        for _ in range(5):
            assert_agrees(position, codes, rng)
            if rng.random() < 0.6:
                guess = random_guess(rules, rng)
                clue = Clue(guess, any_reply(rules, guess, secret, rng))
                position, codes = position.after(*clue), codes[fits(clue, codes)]
            else:
                symbols, slots = some(rules.symbols, rng), some(rules.length, rng)
                found = sum(secret[slot] in symbols for slot in slots)
                fact = Fact(symbols, slots, rng.randint(0, found), rng.randint(found, len(slots)))
                position, codes = position.given([fact]), codes[holds(fact, codes)]


@pytest.mark.parametrize("repeats", [True, False])
def test_the_conflict_of_halves_is_a_smallest_one(repeats):
    rng, sizes = random.Random(2), set()
    for _ in range(40):
        rules = small_rules(rng, repeats)
        secret, codes = rules.draw_secret(rng), every_code(rules.length, rules.symbols, repeats)
        guesses = [random_guess(rules, rng) for _ in range(6)]
        clues = tuple(Clue(guess, any_reply(rules, guess, secret, rng)) for guess in guesses)
        fitted = np.array([fits(clue, codes) for clue in clues])
        every_set = (rows for size in range(1, 7) for rows in combinations(range(6), size))
        conflicts = [rows for rows in every_set if not fitted[list(rows)].all(0).any()] or [()]
        found = smallest_conflict_of_any(rules, clues, Meter())
        assert found in conflicts
        assert len(found) == len(conflicts[0])
        sizes.add(len(found))
    assert sizes >= {0, 2, 3}


def test_eight_pegs_of_ten_leave_the_known_counts():
    position = Position(Rules(8, 10))
    assert position.count == 100_000_000
    for (digits, *reply), left in PUBLISHED.items():
        guess = tuple(map(int, digits))
        split = position.split(guess)
        assert (split[tuple(reply)], sum(split.values())) == (left, position.count)
        position = position.after(guess, reply)
        assert position.count == left
        for code in position.codes[:: left // 20]:
            assert all(score(code, guess) == reply for guess, reply in position.clues)


def test_a_hundred_million_codes_are_a_sequence():
    codes = Position(Rules(8, 10)).codes

    def code(number):
        return tuple(map(int, f"{number:08}"))

    assert len(codes) == 10**8
    assert (codes[12_345_678], codes[-1]) == (code(12_345_678), code(10**8 - 1))
    assert list(codes[9998:10_002]) == [code(number) for number in range(9998, 10_002)]
    assert next(reversed(codes)) == code(10**8 - 1)
    falling = codes[::-7]
    assert falling.index(code(10**8 - 15)) == 2
    assert code(10**8 - 8) in falling
    assert code(10**8 - 9) not in falling
    assert (codes.count(code(5)), codes[6:].count(code(5))) == (1, 0)
    assert not any(other in codes for other in [(1, 2), "12345678", ("a",) * 8, None, (10,) * 8])
    with pytest.raises(IndexError):
        codes[10**8]
    with pytest.raises(ValueError, match="not among"):
        codes.index(code(5), 6)


def test_without_repeats_the_codes_are_permutations():
    position = Position(Rules(8, 10, repeats=False))
    assert position.count == 1_814_400
    assert (position.codes[0], position.codes[-1]) == (tuple(range(8)), tuple(range(9, 1, -1)))
    assert all(a < b and len(set(b)) == 8 for a, b in pairwise(position.codes[::999]))


def test_the_sample_is_even():
    position = Position(Rules(8, 10)).after((8, 6, 5, 7, 0, 7, 0, 4), (1, 2))
    shares = [np.bincount(slot, minlength=10) / len(slot) for slot in position.pegs]
    assert not position.is_listed
    assert np.allclose(shares, position.chances(), atol=0.01)
