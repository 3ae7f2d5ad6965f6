import random
from itertools import islice, product

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.misfit import Breach, find_misfit
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.protocol.deductions import Argument
from mastermind_qt.solver import Fact, Position, Step
from tests.benchmarks.deduction import reach
from tests.solver.brute_force import assert_follows, assert_worded_soundly
from tests.solving import BULLS_AND_COWS, mixed_positions

WORD = NAMED[Variant.WORD]
TECHNIQUES = {
    "no-pegs",
    "none-in-place",
    "count",
    "place",
    "compare",
    "add-up",
    "only-choice",
    "suppose",
}
BOARDS = [
    Rules(),
    Rules(repeats=False),
    Rules(2, 5),
    Rules(3, 4),
    Rules(5, 4),
    Rules(6, 3),
    Rules(5, 6, repeats=False),
    BULLS_AND_COWS,
]


def assert_sound(steps, position):
    earlier = set()
    for step in steps:
        assert set(step.given) <= earlier
        assert step.facts
        assert len(step.rows) <= (3 if step.technique == "suppose" else 2)
        clues = [position.clues[row] for row in step.rows]
        assert_follows(step.facts, position.rules, clues, step.given)
        earlier.update(step.facts)


def some_positions(rules, count):
    return islice(mixed_positions(rules, random.Random(2)), count)


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_each_step_follows_from_its_own_rows_and_given_facts(rules):
    for position in some_positions(rules, 30):
        assert_sound(position.explain(), position)


@pytest.mark.parametrize("repeats", [False, True])
def test_none_misplaced_is_one_sound_step_for_any_row_unless_the_code_may_repeat(repeats):
    rules, seen = Rules(3, 4, repeats=repeats), 0
    for guess, exact in product(product(range(4), repeat=3), (1, 2)):
        position = Position(rules).after(guess, (exact, 0))
        steps = position.deduce((), None) if position.count else ()
        assert_sound([step.step for step in steps], position)
        for step in (step for step in steps if step.argument is Argument.NONE_MISPLACED):
            assert_worded_soundly(step, position)
            assert {fact.symbols[0] for fact in step.facts} == set(guess)
            seen += 1
    assert bool(seen) != repeats


def test_steps_for_words_follow_from_the_replies_without_the_word_list():
    for position in some_positions(WORD, 5):
        assert_sound(position.explain(), position)


@pytest.mark.parametrize("rules", [*BOARDS[:2], BULLS_AND_COWS], ids=str)
def test_what_a_sentence_leans_on_is_enough_and_a_supposition_skips_no_line(rules):
    for position in some_positions(rules, 20 if rules is BULLS_AND_COWS else 60):
        for step in position.deduce((), None):
            assert sum(line.argument.technique != "read-off" for line in step.lines) <= 3
            assert_worded_soundly(step, position)


def test_every_technique_is_used_and_classic_is_nearly_always_solved():
    steps = [step for position in some_positions(Rules(), 60) for step in position.explain()]
    assert {step.technique for step in steps} == TECHNIQUES
    found, solved, supposed, _ = reach(Rules(), 200)
    assert min(found, solved) >= 0.95
    assert supposed <= 0.25


def test_the_public_values():
    [step] = Position(Rules()).after((0, 0, 2, 2), (0, 0)).explain()
    absent = tuple(Fact((symbol,), (0, 1, 2, 3), 0, 0) for symbol in (0, 2))
    assert step == Step("no-pegs", (0,), (), absent)
    assert Position(Rules()).explain() == ()
    with pytest.raises(ValueError, match="no code fits"):
        Position(Rules()).after((0, 0, 0, 0), (0, 1)).explain()


@pytest.mark.parametrize("rules", [Rules(1, 1), Rules(1, 5), Rules(19, 2), Rules(2, 1000)], ids=str)
def test_any_rules_that_the_solver_takes_can_be_explained(rules):
    rng = random.Random(1)
    secret, guess = rules.draw_secret(rng), rules.draw_secret(rng)
    steps = Position(rules).after(guess, score(secret, guess)).explain()
    assert all(fact.holds_for(secret) for step in steps for fact in step.facts)


@pytest.mark.parametrize("rules", [Rules(3, 4), Rules(3, 4, repeats=False)], ids=str)
def test_a_guess_has_a_misfit_exactly_when_it_cannot_be_the_code(rules):
    seen = set()
    for position, guess in product(some_positions(rules, 30), product(range(4), repeat=3)):
        misfit = find_misfit(rules, position.clues, guess)
        assert (misfit is None) == (guess in position.codes)
        if misfit and misfit.row is not None:
            row, reply = position.clues[misfit.row]
            would = score(guess, row)
            shared, kept = (sum(would), sum(reply)), (would.exact, reply.exact)
            has, may = kept if "KEEPS" in misfit.breach.name else shared
            assert len(misfit.slots) == has
            assert has < may if "FEW" in misfit.breach.name else has > may
            seen.add(misfit.breach)
    assert seen >= set(Breach) - {Breach.REPEATS, Breach.HAS_ABSENT, Breach.UNCOVERED}
    assert Breach.HAS_ABSENT in seen or not rules.repeats
