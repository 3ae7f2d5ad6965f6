"""The puzzles that come with the game."""

import hashlib
import random
import runpy
from datetime import date, timedelta
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from mastermind_qt.assets import resource
from mastermind_qt.engine.riddle import Riddle, Technique
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.modes.puzzle import stock
from mastermind_qt.modes.puzzle.dealing import BOARDS
from mastermind_qt.solver import Position

MAKER = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "make_puzzles.py"))
after, likeness, measure = (MAKER[name] for name in ("after", "likeness", "measure"))
start = cache(Position)
DAILIES = [Riddle.read(text) for text in stock.dailies()]
OTHERS = [*stock.stock(), *stock.numbered().values()]


def digest(lines):
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


def test_the_numbered_puzzles_never_change():
    assert digest(resource("ladder.txt").read_text().splitlines()) == "9d365d57265e34d3"


def test_the_dailies_never_change():
    assert digest(stock.dailies()) == "47ae0df83e146199"
    assert stock.of_the_day(date(2026, 1, 1)) == DAILIES[3]  # a Thursday


def test_the_dailies_last_five_years_and_then_repeat_in_whole_weeks():
    days = [date(2026, 1, 1) + timedelta(n) for n in range(len(DAILIES))]
    assert len(days) % 7 == 0
    assert days[-4] >= date(2030, 12, 31)
    assert len({stock.of_the_day(day) for day in days}) == len(days)
    assert stock.of_the_day(days[-1] + timedelta(1)) == stock.of_the_day(days[0])


def test_no_day_of_the_week_is_ever_harder_than_the_next():
    efforts = [[] for _ in range(7)]
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(2 * len(DAILIES))):
        efforts[day.weekday()].append(stock.of_the_day(day).effort)
    assert all(max(one) <= min(following) for one, following in pairwise(efforts))
    assert 4 * max(efforts[0]) <= min(efforts[6])


def test_no_shuffle_of_another_puzzle_is_a_daily():
    rng = random.Random(0)
    assert all(likeness(each.shuffled(rng)) == likeness(each) for each in DAILIES[:50])
    assert {likeness(each.riddle) for each in OTHERS}.isdisjoint(map(likeness, DAILIES))


@pytest.mark.parametrize("board", BOARDS[:-1])
def test_every_technique_can_be_practised_on_every_board_but_words(board):
    techniques = [entry.technique for entry in stock.on_board(board)]
    assert min(map(techniques.count, Technique)) >= 40


def test_every_puzzle_has_just_its_answer():
    for riddle in (*DAILIES, *(entry.riddle for entry in OTHERS)):
        assert list(after(start(riddle.rules), riddle.clues).codes) == [riddle.answer]


@pytest.mark.parametrize("rules", WORD_GAMES.values(), ids=WORD_GAMES)
def test_a_word_puzzle_is_made_of_secrets_and_no_rarer_word_fits_it(rules):
    riddles, any_word = [e.riddle for e in stock.on_board(rules)], start(rules).among_choosable()
    secrets, remedy = set(rules.alphabet.secrets()), f"make {stock.file_for(rules)}.txt again"
    assert len({riddle.answer for riddle in riddles}) == MAKER["WORDS"]
    for riddle in riddles:
        shown = (riddle.answer, *(clue.guess for clue in riddle.clues))
        assert secrets.issuperset(map(rules.alphabet.write, shown)), remedy
        assert list(after(any_word, riddle.clues).codes) == [riddle.answer], remedy


@pytest.mark.parametrize("every", [40, pytest.param(7, marks=pytest.mark.slow)])
def test_shuffled_it_needs_every_row_and_its_technique_and_the_steps_reach_its_code(every):
    rng, measured, stated = random.Random(every), 0, 0
    for entry in (each for each in stock.stock()[::every] if each.technique):
        riddle = entry.riddle.shuffled(rng)
        board = start(riddle.rules)
        assert list(after(board, riddle.clues).codes) == [riddle.answer]
        fewer = combinations(riddle.clues, len(riddle.clues) - 1)
        assert all(after(board, clues).count > 1 for clues in fewer)
        effort, technique = measure(board, riddle)
        assert technique is entry.technique
        measured, stated = measured + effort, stated + entry.effort
    assert stated == pytest.approx(measured, rel=0.15)


@pytest.mark.slow
def test_the_steps_reach_each_numbered_one_by_its_technique():
    for entry in stock.numbered().values():
        effort, technique = measure(start(entry.riddle.rules), entry.riddle)
        assert (technique, effort >= entry.effort) == (entry.technique, True)
