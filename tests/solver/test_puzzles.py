import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.engine.variants import NAMED
from mastermind_qt.modes.puzzle import Puzzle
from mastermind_qt.protocol.questions import Difficulty, MakePuzzle, Solve
from mastermind_qt.solver import Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.puzzles import make_puzzle

STARTS = [Position(NAMED[variant]) for variant in Puzzle.spec.variants]


def after(position, clues):
    for clue in clues:
        position = position.after(*clue)
    return position


@settings(max_examples=40)
@given(st.sampled_from(STARTS), st.integers(0, 2**30))
def test_puzzles_have_one_answer_no_spare_row_and_rising_difficulty(start, seed):
    measures = []
    for difficulty in Difficulty:
        game = make_puzzle(start.space, difficulty, random.Random(seed), Meter())
        assert list(after(start, game.clues).codes) == [game.secret]
        assert not game.over
        fewer = combinations(game.clues, len(game.clues) - 1)
        assert all(after(start, clues).count > 1 for clues in fewer)
        measures.append(min(after(start, pair).count for pair in combinations(game.clues, 2)))
    assert measures[0] < measures[1] < measures[2]


@pytest.mark.parametrize("start", STARTS, ids=Puzzle.spec.variants)
def test_the_solution_of_a_puzzle_leads_all_the_way_to_its_code(start):
    coach = Answerer()
    for seed in range(6):
        game = coach.answer(MakePuzzle(start.rules, (), (), Difficulty.HARD, seed), Monitor())
        solution = coach.answer(Solve(start.rules, game.clues), Monitor())
        by_words = start.rules.words and solution.words_left[-1:] == ((game.secret,),)
        assert solution.complete or by_words
