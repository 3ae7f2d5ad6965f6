import random
from functools import cache
from itertools import islice, product

import numpy as np
import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.misfit import Breach, find_misfit
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.deductions import Argument
from mastermind_qt.solver import Fact, Monitor, Position, Step
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.deduction.knowledge import Knowledge
from tests.benchmarks.deduction import reach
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


@cache
def every_code(length, symbols, repeats):
    codes = np.indices((symbols,) * length, np.uint8).reshape(length, -1).T
    return codes if repeats else codes[[len(set(code)) == length for code in codes.tolist()]]


def holds(fact, codes):
    count = np.isin(codes[:, fact.slots], fact.symbols).sum(1)
    return (fact.least <= count) & (count <= fact.most)


def fits(clue, codes):
    guess, (exact, misplaced) = clue
    shared = sum(np.minimum((codes == s).sum(1), guess.count(s)) for s in set(guess))
    return ((codes == guess).sum(1) == exact) & (shared == exact + misplaced)


def allowed_by(rules, clues, facts):
    """Every string of symbols that these admit. Of the letters that none of them names, one
    stands for all."""
    codes = every_code(rules.length, rules.symbols, rules.repeats) if not rules.words else None
    if rules.words:
        named = {s for guess, _ in clues for s in guess} | {s for f in facts for s in f.symbols}
        letters = sorted(named | set(islice(sorted(set(range(26)) - named), 1)))
        codes = np.array(letters, np.uint8)[every_code(5, len(letters), True)]
    for clue in clues:
        codes = codes[fits(clue, codes)]
    return codes


def assert_follows(facts, rules, clues, given):
    codes = allowed_by(rules, clues, [*given, *facts])
    for fact in given:
        codes = codes[holds(fact, codes)]
    assert all(holds(fact, codes).all() for fact in facts) if facts else not len(codes)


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


def test_steps_for_words_follow_from_the_replies_without_the_word_list():
    for position in some_positions(WORD, 5):
        assert_sound(position.explain(), position)


@pytest.mark.parametrize("rules", BOARDS[:2], ids=str)
def test_what_a_sentence_leans_on_is_enough_and_so_is_each_line_of_a_supposition(rules):
    for position in some_positions(rules, 60):
        for step in position.deduce((), None):
            assert len(step.lines) <= 3
            for line in step.lines or [step]:
                clues = [position.clues[row] for row in line.rows]
                assert_follows(line.facts, rules, clues, line.premises)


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


def hints_of(position, uncovered=()):
    coach = Answerer()
    for number in range(100):
        question = questions.FindHint(position.rules, position.clues, uncovered, number)
        hint = coach.answer(question, Monitor())
        yield hint
        if not hint.facts:
            return


def reaches(steps, goals, rules):
    known = Knowledge(rules)
    for step in steps:
        for fact in step.facts if all(map(known.knows, step.premises)) else ():
            known.learn(fact)
    return all(map(known.knows, goals))


def test_a_hint_has_the_steps_that_it_needs_and_no_others():
    for position in some_positions(Rules(), 25):
        *hints, last = hints_of(position)
        assert len({hint.facts for hint in hints}) == len(hints)
        for facts, steps, _ in hints:
            assert_sound([each.step for each in steps], position)
            assert reaches(steps, facts, Rules())
            for spared in steps:
                assert not reaches([each for each in steps if each is not spared], facts, Rules())
        told = [fact for hint in hints for fact in hint.facts]
        codes = every_code(4, 6, True)
        codes = codes[np.all([holds(fact, codes) for fact in told], axis=0)] if told else codes
        if not last.stops_short:
            assert [set(slot) for slot in codes.T] == [set(slot) for slot in position.pegs]


def test_an_uncovered_peg_is_a_step_and_never_a_hint():
    position = Position(Rules()).after((0, 0, 1, 1), (1, 0))
    first, *others = hints_of(position, ((0, 0),))
    assert first.steps[0].argument is Argument.UNCOVERED
    assert all(Fact((0,), (0,), 1, 1) not in hint.facts for hint in (first, *others))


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
