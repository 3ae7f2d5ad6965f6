"""Hints from random notebooks, right and wrong, checked against every code."""

import random
from itertools import islice, product

import numpy as np
import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.protocol.deductions import Argument, Ending, Fact, Hint, at, not_at
from mastermind_qt.protocol.questions import FillNotebook, FindHint
from mastermind_qt.solver import Position
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.hinting.census import common
from tests.benchmarks.hints import share_with_a_fact
from tests.hinting import (
    ALL,
    BLUE,
    GREEN,
    ORANGE,
    RED,
    YELLOW,
    ask,
    classic,
    ladder,
    random_notebook,
    words,
)
from tests.solver.brute_force import assert_follows, assert_worded_soundly, cells, holds
from tests.solving import BULLS_AND_COWS, WORD, mixed_positions, of_words

BOARDS = [Rules(), Rules(repeats=False), Rules(2, 5), Rules(3, 4), Rules(5, 4), BULLS_AND_COWS]
MOST_HINTS = 100


def hint_for(position, *marks):
    return ask(FindHint(position.rules, position.clues, (), marks))


def all_hold(facts, codes):
    return np.all([np.ones(len(codes), bool), *(holds(fact, codes) for fact in facts)], axis=0)


def dimmed(position):
    rules = position.rules
    empty = (guess for guess, reply in position.clues if of_words(rules) and not any(reply))
    return [not_at(symbol, range(rules.length)) for guess in empty for symbol in guess]


def grid(marks, rules):
    """The cells and counts that some plain marks show, by the notebook's own few rules."""
    slots, symbols = range(rules.length), range(rules.symbols)
    marks = [cell for mark in marks if len(mark.symbols) == 1 for cell in cells(mark, rules.length)]
    certain = set(product(symbols, slots))
    certain = {(s, slot) for s, slot in certain if at(s, [slot]) in marks}
    counts, open_cells = [], set()
    for symbol in symbols:
        own = [m for m in marks if m.symbols == (symbol,) and len(m.slots) == rules.length]
        held = sum(s == symbol for s, _ in certain)
        least = max([held, *(mark.least for mark in own)])
        most = min([rules.length if rules.repeats or least else 1, *(mark.most for mark in own)])
        taken = {slot for s, slot in certain if s != symbol}
        room = [s for s in slots if most and s not in taken and not_at(symbol, [s]) not in marks]
        open_cells |= {(symbol, slot) for slot in room}
        counts.append((least, most if room else 0))
    return certain, open_cells, counts


def assert_steps_hold(hint, position, granted):
    rules, earlier = position.rules, set()
    for step in hint.steps:
        if step.argument.technique == "list":
            assert step.listed == position.count
            assert all(code in position.codes for code in step.examples)
        elif step.argument is not Argument.UNCOVERED:
            for fact in set(step.given) - earlier:
                assert any(fact in mark.parts(rules.length) for mark in granted)
            clues = [position.clues[row] for row in step.rows]
            supposed = () if step.facts else step.supposed
            assert_follows(step.facts, rules, clues, (*step.given, *supposed))
            assert_worded_soundly(step, position)
        earlier.update(step.facts)
    if hint.facts:
        assert_follows(hint.facts, rules, [], [*earlier, *granted])
    for number, step in enumerate(hint.steps[:-1]):
        used = {fact for later in hint.steps[number + 1 :] for fact in later.given}
        about = {fact.symbols for fact in hint.facts}
        assert any(fact in used or fact.symbols in about or hint.wrong for fact in step.facts)


def assert_ladder_holds(position, marks, uncovered):
    """Returns the hints."""
    rules, codes = position.rules, position.pegs.T
    hints = list(islice(ladder(position, marks, uncovered), MOST_HINTS))
    assert len(hints) < MOST_HINTS
    for hint, marks in hints:
        assert all_hold(hint.facts, codes).all()
        assert set(hint.wrong) <= set(marks)
        assert bool(hint.wrong) == (not all_hold(marks, codes).any())
        assert hint.clash == (bool(hint.wrong) and all(holds(m, codes).any() for m in marks))
        if hint.clash:
            assert not all_hold(hint.wrong, codes).any()
            assert all(all_hold(set(hint.wrong) - {m}, codes).any() for m in hint.wrong)
        else:
            assert not any(holds(mark, codes).any() for mark in hint.wrong)
        shown = [*marks, *dimmed(position), *(at(s, [slot]) for slot, s in uncovered)]
        for fact in () if hint.wrong else hint.facts:
            assert fact not in shown
            for cell in cells(fact, rules.length) if fact.parts(rules.length) else ():
                assert grid([*shown, cell], rules) != grid(shown, rules)
        parts = (part for mark in (*marks, *dimmed(position)) for part in mark.parts(rules.length))
        assert_steps_hold(hint, position, [part for part in parts if holds(part, codes).all()])
    return [hint for hint, _ in hints]


def check_random_notebooks(rules, count, seed):
    rng, seen = random.Random(seed), []
    for position in islice(mixed_positions(rules, rng), count):
        slot = rng.randrange(rules.length)
        uncovered = ((slot, rng.choice(position.codes)[slot]),) if rng.random() < 0.15 else ()
        position = position.knowing(*uncovered[0]) if uncovered else position
        seen += assert_ladder_holds(position, random_notebook(position, rng), uncovered)
    return seen


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_every_hint_is_true_new_and_explained_from_the_marks_that_follow(rules):
    hints = check_random_notebooks(rules, 8 if rules is BULLS_AND_COWS else 20, seed=1)
    assert any(hint.wrong for hint in hints)
    assert any(hint.facts and not hint.wrong for hint in hints)


@pytest.mark.parametrize("words", ["en", "en-4", pytest.param("ru", marks=pytest.mark.slow)])
def test_so_is_every_hint_about_words(words):
    assert any(hint.facts for hint in check_random_notebooks(WORD_GAMES[words], 4, seed=1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "count"),
    [(Rules(), 150), (Rules(5, 6, repeats=False), 30), (BULLS_AND_COWS, 15), (WORD, 6)],
    ids=str,
)
def test_many_more_notebooks(rules, count):
    assert any(hint.wrong for hint in check_random_notebooks(rules, count, seed=2))


def test_unless_it_says_that_it_stops_short_the_ladder_rules_out_every_cell_that_it_can():
    for position in islice(mixed_positions(Rules(), random.Random(2)), 25):
        *_, (last, marks) = ladder(position)
        possible = {(symbol, slot) for code in position.codes for slot, symbol in enumerate(code)}
        assert (grid(marks, Rules())[1] != possible) == (last.ending is Ending.STOPS_SHORT)
        assert position.count == 1 or last.ending is not Ending.SOLVED


def test_the_facts_of_one_technique_come_together_and_later_steps_start_from_them():
    position = classic("1122:00", "3333:00", "4456:02")
    first, second = (hint for hint, _ in islice(ladder(position), 2))
    assert (first.facts, first.rows) == (tuple(not_at(s, ALL) for s in (RED, BLUE, GREEN)), (0, 1))
    assert all(step.argument is not Argument.NO_PEGS for step in second.steps)


def test_a_hunch_is_not_told_again_and_is_never_leant_on():
    position = classic("1122:10")
    hunch = at(RED, [0])
    hints = [hint for hint, _ in ladder(position, (hunch,))]
    assert not any(hint.wrong for hint in hints)
    assert not any(hunch in step.given for hint in hints for step in hint.steps)
    assert not_at(BLUE, ALL) not in [fact for hint in hints for fact in hint.facts]


def test_a_wrong_mark_comes_first_with_the_row_that_shows_it():
    wrong = (at(RED, [2]), Fact((BLUE,), ALL, 1, 4))
    hint = hint_for(classic("3456:11", "1111:00"), not_at(GREEN, [0]), *wrong)
    assert (hint.wrong, hint.facts, hint.rows) == (wrong[:1], (not_at(RED, ALL),), (1,))


def test_marks_that_cannot_all_be_right_are_pointed_out_together():
    marks = (at(RED, [0]), not_at(ORANGE, [3]), at(BLUE, [1]))
    hint = hint_for(classic("1234:11"), *marks)
    assert (hint.wrong, hint.clash, hint.rows) == (marks[::2], True, (0,))


def test_a_mark_that_no_steps_refute_is_still_wrong():
    mark = at(ENGLISH.read("qqqqq")[0], [4])
    hint = hint_for(words("plant", "crane"), mark)
    assert (hint.wrong, hint.facts) == ((mark,), (not_at(*mark.symbols, [4]),))
    assert [step.argument for step in hint.steps] == [Argument.EVERY_WORD]


def test_either_or_facts_are_told_once():
    told = [fact for hint, _ in ladder(classic("1122:10", "3344:01")) for fact in hint.facts]
    assert told.count(Fact((RED, BLUE), ALL, 1, 1)) == 1
    assert told.count(Fact((GREEN, YELLOW), ALL, 1, 1)) == 1


def test_an_uncovered_peg_is_a_step_and_never_a_hint():
    hints = [hint for hint, _ in ladder(classic("1122:10"), uncovered=((0, RED),))]
    assert hints[0].steps[0].argument is Argument.UNCOVERED
    assert all(at(RED, [0]) not in hint.facts for hint in hints)


def test_where_no_code_fits_there_is_nothing_to_tell_or_fill():
    position = classic("1111:01")
    assert hint_for(position, at(RED, [0])) == Hint()
    assert ask(FillNotebook(position.rules, position.clues)) == ()


def test_a_fact_about_words_rules_out_a_tenth_of_them_and_no_fewer_than_any_one_cell_or_count():
    secrets = Position(WORD).pegs.T
    for position in islice(mixed_positions(WORD, random.Random(4)), 4):
        counts = (common(position.pegs, (symbol,), tuple(range(5))) for symbol in range(26))
        plain = [*ask(FillNotebook(WORD, position.clues)), *counts]
        for hint, marks in ladder(position):
            allowed = secrets[all_hold([*marks, *dimmed(position)], secrets)]
            parts = (part for mark in plain for part in mark.parts(5))
            rival = max((~holds(part, allowed)).sum() for part in parts)
            if hint.facts and len(allowed) > 1:
                assert (~all_hold(hint.facts, allowed)).sum() >= max(rival, len(allowed) / 10)
            elif not hint.facts:
                assert rival < len(allowed) / 10


def test_a_hint_about_words_restates_no_reply_and_lists_no_cross_that_a_row_shows():
    repeating = (words("slant", "speed"), words("plant", "puppy"), words("crane", "eerie"))
    for position in (words("plane", "house"), words("chant", "mouse", "crisp"), *repeating):
        shown = Knowledge(WORD, (fact for step in position.explain() for fact in step.facts))
        for hint, _ in ladder(position):
            assert all(len(fact.symbols) <= 3 for fact in hint.facts)
            if hint.facts and hint.steps[-1].argument is Argument.EVERY_WORD:
                crosses = (fact for fact in hint.facts if not fact.most and len(fact.slots) < 5)
                assert not any(shown.knows(cell) for fact in crosses for cell in cells(fact, 5))


def test_the_hints_spell_out_the_only_word_that_fits():
    position = words("plant", "crane", "slant", "plank")
    *_, (last, marks) = ladder(position)
    assert (position.count, last.ending) == (1, Ending.SOLVED)
    assert grid(marks, WORD)[0] == {(s, slot) for slot, s in enumerate(ENGLISH.read("plant"))}


@pytest.mark.slow
def test_four_word_positions_in_five_have_a_new_fact():
    assert share_with_a_fact(WORD, 30)[0] >= 0.8


@pytest.mark.parametrize("rules", [*BOARDS, *WORD_GAMES.values()], ids=str)
def test_a_filled_notebook_shows_all_that_the_codes_share_and_can_spare_no_mark(rules):
    for position in islice(mixed_positions(rules, random.Random(3)), 3 if of_words(rules) else 15):
        marks, codes = ask(FillNotebook(rules, position.clues)), position.codes
        possible = {(symbol, slot) for code in codes for slot, symbol in enumerate(code)}
        certain = {(s, slot) for s, slot in possible if all(code[slot] == s for code in codes)}
        counts = ([code.count(symbol) for code in codes] for symbol in range(rules.symbols))
        ranges = [(min(each), max(each)) for each in counts]
        if of_words(rules):  # a letter gets no limit, unless that settles its count
            ranges = [(least, most if most == least else rules.length) for least, most in ranges]
        truth = (certain, possible, ranges)
        assert grid(marks, rules) == truth
        assert all(grid(set(marks) - {mark}, rules) != truth for mark in marks)
