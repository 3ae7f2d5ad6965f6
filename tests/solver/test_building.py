"""Built guesses, checked against every code by plain Python."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from mastermind_qt.engine import Feedback, Rules, score
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.protocol.building import Forced, Sorting
from mastermind_qt.protocol.deductions import at
from mastermind_qt.protocol.questions import BuildGuess
from mastermind_qt.solver import Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.fitting import best_fitting_guess
from mastermind_qt.solver.monitor import Monitor
from tests.solving import (
    BULLS_AND_COWS,
    OTHER_LISTS,
    SUPER,
    WORD,
    Exhaustive,
    of_words,
    questions_to_build,
    random_position,
    total_of,
    wins_by_row,
)

# Each with the number of positions in a quick run.
BOARDS = {
    "classic": (Rules(), 120),
    "no repeats": (Rules(repeats=False), 40),
    "hard": (Rules(hard=True), 30),
    "two pegs": (Rules(2, 3), 30),
    "two colours": (Rules(6, 2), 60),
    "long": (Rules(6, 3), 60),
    "every colour": (Rules(5, 5, repeats=False), 40),
    "digits": (BULLS_AND_COWS, 15),
    "words": (WORD, 30),
}


@cache
def every_code(rules):
    if of_words(rules):
        return list(map(rules.alphabet.read, rules.alphabet.secrets()))
    codes = product(range(rules.symbols), repeat=rules.length)
    return [code for code in codes if rules.repeats or len(set(code)) == len(code)]


def fitting(codes, clues):
    for guess, reply in clues:
        codes = [code for code in codes if score(code, guess) == reply]
    return codes


def obeying(codes, marks):
    for mark in marks:
        codes = list(filter(mark.holds_for, codes))
    return codes


def having(codes, pegs):
    return obeying(codes, (at(symbol, [slot]) for slot, symbol in pegs))


def check_build(question, build):
    rules, clues = question.rules, question.clues
    marked = having(every_code(rules), question.uncovered)
    left = fitting(marked, clues)
    assert build.guess in left
    check_held(question.held, build, left)
    assert len(build.lines) <= len(clues) + 2
    assert [None in line.pegs for line in build.lines] == [True] * (len(build.lines) - 1) + [False]
    assert build.lines[-1].pegs == build.guess
    rows = [line.row for line in build.lines if line.row is not None]
    assert len(set(rows)) == len(rows)
    placed = set()
    for line in build.lines:
        assert line.choice == (obeying(left, line.marks) != left)
        placed |= {(m.slots[0], m.symbols[0]) for m in line.marks if m.least == len(m.slots) == 1}
        assert placed == {peg for peg in enumerate(line.pegs) if peg[1] is not None}
        if isinstance(line.work, Sorting):
            check_sorting(line, clues, marked)
        left, marked = obeying(left, line.marks), obeying(marked, line.marks)
        if line.row is not None:  # whoever takes over from here cannot spoil that row
            assert fitting(marked, [clues[line.row]]) == marked
    assert left == [build.guess]


def check_held(held, build, codes):
    kept = [peg for peg in held if peg[0] not in build.released]
    assert having([build.guess], kept)
    assert not any(having(codes, more) for more in combinations(held, len(kept) + 1))
    if held:
        released = build.lines[0].work.released
        assert tuple(each.slot for each in released) == build.released
        for slot, symbol, alone, _ in released:
            assert alone == (not having(codes, [(slot, symbol)]))


def check_sorting(line, clues, marked):
    """What is said to be forced needs no rows but those that its sentences name."""
    work, reply = line.work, clues[line.row].feedback
    assert len(work.in_place + work.kept) == reply.exact
    assert len(work.elsewhere + work.moved) == reply.misplaced
    seen = fitting(marked, [clues[row] for row in {line.row, *(c.row for c in work.crosses)}])
    if work.forced >= Forced.KEEPS:
        assert having(seen, work.kept) == seen
    if work.forced >= Forced.MOVES:
        moving = [symbol for _, symbol in work.moved]
        assert all(code.count(s) >= line.pegs.count(s) for code in seen for s in moving)
    if not line.choice:
        assert not (line.clashes and work.forced is Forced.SLOTS)
        seen = fitting(seen, [clues[row] for row in line.clashes])
        assert obeying(seen, line.marks) == seen


def check_board(rules, count, seed):
    answerer, kinds = Answerer(), set()
    for question in questions_to_build(rules, random.Random(seed), count):
        build = answerer.answer(question, Monitor())
        check_build(question, build)
        kinds |= {line.choice for line in build.lines}
    assert kinds == {True, False}


@pytest.mark.parametrize("board", BOARDS)
def test_what_follows_does_and_every_choice_had_an_alternative(board):
    check_board(*BOARDS[board], seed=1)


@pytest.mark.parametrize("words", OTHER_LISTS)
def test_the_same_on_every_word_list(words):
    check_board(WORD_GAMES[words], 6, seed=1)


@pytest.mark.slow
def test_the_same_in_many_more_positions():
    for rules, count in (*BOARDS.values(), (SUPER, 4)):
        check_board(rules, 6 * count, seed=2)


def built(rules, *rows, **given):
    clues = tuple(Clue(rules.alphabet.read(guess), Feedback(*reply)) for guess, *reply in rows)
    return Answerer().answer(BuildGuess(rules, clues, **given), Monitor())


def test_nothing_is_built_when_no_code_fits():
    assert built(Rules(), ("1111", 0, 0), ("1111", 1, 0)) is None


def test_the_opening_is_the_best_one():
    build = built(Rules())
    assert (build.guess, len(build.lines)) == ((0, 0, 1, 2), 1)


def test_a_row_with_no_choice_comes_first_and_then_the_one_with_most_small_pegs():
    build = built(SUPER, ("12222", 0, 1), ("34561", 1, 2), ("77777", 0, 0))
    assert [(line.row, line.choice) for line in build.lines[:2]] == [(2, False), (1, True)]


def test_a_guess_is_built_on_the_largest_board():
    rules, rows = Rules(6, 10, 20), [("112233", 1, 1), ("456789", 0, 3)]
    build = built(rules, *rows, held=((0, 9),))
    assert build.guess[0] == 9
    assert [(g, *score(build.guess, rules.alphabet.read(g))) for g, *_ in rows] == rows


def test_three_rows_from_the_end_a_large_board_is_not_searched_whole():
    build = built(Rules(6, 10, 4), ("111111", 1, 0))
    assert build.guess.count(0) == 1


def test_the_best_guess_that_fits_is_the_best_for_a_player_whose_guesses_all_fit():
    rules, rng = Rules(), random.Random(1)
    exhaustive = Exhaustive(replace(rules, hard=True))
    for _ in range(20):
        position = random_position(rules, rng, at_most=30)
        codes, guess = tuple(position.codes), best_fitting_guess(position)
        assert guess in codes
        assert exhaustive.total_after(codes, guess) == exhaustive.total(codes)


def test_guesses_that_fit_reach_their_known_optimum_and_leave_perfect_play_alone():
    start = Position(Rules())
    assert total_of(wins_by_row(start, best_fitting_guess)) == 5660
    assert total_of(wins_by_row(start, Position.best_guess)) == 5625
