"""Figures from the literature and from independent solvers. Colours are written from 1."""

import math

import pytest

from mastermind_qt.engine import Feedback, Rules
from mastermind_qt.solver import Position
from tests.player import code
from tests.solving import SUPER, total_of, wins_by_row

# Clues; codes left; best total; a guess and its total; codes winnable in two rows.
POSITIONS = [
    ("6332:02", 222, 772, "1444", 822, 14),
    ("2152:01 5521:10", 129, 412, "5243", 429, 14),
    ("4444:00 2664:11 1631:02", 24, 59, "5454", 70, 12),
    ("4521:04", 9, 23, "5145", 24, 4),
    ("1115:01 5231:02", 68, 198, "3416", 214, 13),
    ("6445:00 1656:01 4113:12", 6, 12, "1253", 15, 5),
    ("1235:20", 96, 310, "6155", 314, 12),
    ("4451:11 3126:10", 22, 54, "5111", 60, 11),
    ("6111:02 3145:11 5163:02", 5, 10, "5522", 12, 5),
    ("3224:11", 230, 798, "4246", 812, 14),
    ("3135:21 5316:12", 9, 19, "3536", 23, 8),
    ("4651:01 6246:10 1651:10", 4, 8, "2543", 9, 4),
    ("4164:20", 105, 340, "5536", 348, 12),
    ("5562:10 2555:01", 75, 224, "3624", 240, 13),
    ("6434:02 5533:11 5553:11", 17, 39, "4532", 43, 11),
    ("3256:12", 132, 443, "4566", 446, 11),
    ("2461:02 4362:12", 38, 103, "6222", 117, 11),
    ("1564:02 5165:01 5564:02", 62, 176, "2116", 199, 13),
]


def after(clues, rules=None):
    position = Position(rules or Rules())
    for clue in clues.split():
        position = position.after(code(clue[:4]), Feedback(int(clue[5]), int(clue[6])))
    return position


def playing(strategy):
    return lambda position: position.best_guess(strategy)


@pytest.mark.parametrize(("clues", "count", "best", "guess", "total", "winnable"), POSITIONS)
def test_positions_with_known_values(clues, count, best, guess, total, winnable):
    position = after(clues)
    assert position.count == count
    assert position.evaluate() == (best / count, True, best)
    assert position.evaluate(position.best_guess()).total == best
    assert position.evaluate(code(guess)) == (total / count, True, total)
    cornered = after(clues, Rules(rows=len(position.clues) + 2))
    assert len(cornered.split(cornered.best_guess())) == winnable


@pytest.mark.parametrize(
    ("strategy", "opening", "total", "wins"),
    [
        ("knuth", "1122", 5801, [1, 6, 62, 533, 694]),
        ("entropy", "1234", 5722, [1, 4, 71, 612, 596, 12]),
        ("expected-size", "1123", 5696, [1, 10, 54, 645, 583, 3]),
        ("most-parts", "1123", 5668, [1, 12, 72, 635, 569, 7]),
    ],
)
def test_named_strategies(strategy, opening, total, wins):
    start = Position(Rules())
    assert start.advise(strategy) == (code(opening), True)
    played = wins_by_row(start, playing(strategy))
    assert (total_of(played), played) == (total, dict(enumerate(wins, start=1)))


def test_perfect_play_totals_5625():
    start = Position(Rules())
    assert start.best_guess() == code("1123")
    assert total_of(wins_by_row(start, playing("perfect"))) == start.evaluate().total == 5625


def test_knuths_second_guesses_and_his_example():
    replies = "00 01 02 03 04 10 11 12 20 21 22 30"
    positions = [after(f"1122:{reply}") for reply in replies.split()]
    assert [each.count for each in positions] == [256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20]
    seconds = "3345 2344 2344 1213 2211 1344 1134 1213 1234 1223 1213 1223"
    assert [each.best_guess("knuth") for each in positions] == [*map(code, seconds.split())]
    assert after("1122:10 1344:01").best_guess("knuth") == code("3526")
    assert after("1122:10 1344:01 3526:12").best_guess("knuth") == code("1462")
    assert list(after("1122:10 1344:01 3526:12 1462:11").codes) == [code("3632")]


@pytest.mark.parametrize(
    ("opening", "largest", "bits", "total", "knuths_worst"),
    [
        ("1111", 625, 1.498, 6318, 6),
        ("1112", 317, 2.693, 5791, 6),
        ("1122", 256, 2.885, 5702, 5),
        ("1123", 276, 3.044, 5625, 6),
        ("1234", 312, 3.057, 5673, 6),
    ],
)
def test_openings(opening, largest, bits, total, knuths_worst):
    start, guess = Position(Rules()), code(opening)
    sizes = start.split(guess).values()
    assert max(sizes) == largest
    assert round(sum(size / 1296 * math.log2(1296 / size) for size in sizes), 3) == bits
    relabelled = [5 - peg for peg in reversed(guess)]
    assert start.evaluate(guess).total == start.evaluate(relabelled).total == total
    played = wins_by_row(start, lambda each: each.best_guess("knuth") if each.clues else guess)
    assert max(played) == knuths_worst


@pytest.mark.parametrize(
    ("rules", "total"),
    [
        (Rules(2, 6), 132),
        (Rules(3, 4), 206),
        (Rules(3, 6), 854),
        (Rules(4, 3), 246),
        (Rules(4, 4), 905),
        (Rules(5, 2), 97),
        (Rules(5, 3), 816),
        (Rules(repeats=False, guess_repeats=False), 1446),
        (Rules(repeats=False), 1435),
    ],
)
def test_other_sizes(rules, total):
    start = Position(rules)
    assert start.evaluate()[1:] == (True, total)
    assert total_of(wins_by_row(start, playing("perfect"))) == total


def test_without_repeats_a_repeating_opening_is_still_best():
    start = Position(Rules(repeats=False))
    assert (start.best_guess(), start.evaluate(code("1234")).total) == (code("1123"), 1439)


@pytest.mark.slow
def test_knuths_rule_from_11223_on_the_big_board():
    def choose(position):
        advice = position.advise("knuth")
        assert advice.exact
        return advice.guess if position.clues else code("11223")

    assert total_of(wins_by_row(Position(SUPER), choose)) == 183775
