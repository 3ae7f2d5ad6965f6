import random
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.engine import Feedback, Rules, score
from mastermind_qt.solver import Cancelled, Monitor, Position
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.strategies import BUDGET, choose
from tests.solving import BULLS_AND_COWS, SUPER, random_guess, random_position

STRATEGIES = ["perfect", "knuth", "expected-size", "entropy", "most-parts"]


@settings(max_examples=40)
@given(st.integers(1, 5), st.integers(1, 5), st.booleans(), st.integers(0, 999))
def test_codes_splits_and_chances_agree_with_the_engine(length, symbols, repeats, seed):
    rules, rng = Rules(length, symbols, repeats=repeats or symbols < length), random.Random(seed)
    position = random_position(rules, rng, seed % 3)
    fitting = [
        code
        for code in product(range(symbols), repeat=length)
        if (rules.repeats or len(set(code)) == length)
        and all(score(code, guess) == feedback for guess, feedback in position.clues)
    ]
    assert list(position.codes) == fitting
    guess = random_guess(rules, rng)
    assert position.split(guess) == Counter(score(code, guess) for code in fitting)
    last_slot = Counter(code[-1] for code in fitting)
    assert position.chances()[-1] == tuple(last_slot[s] / len(fitting) for s in range(symbols))


def test_a_position_is_not_changed_by_going_on_from_it():
    start = Position(Rules())
    start.after((0, 0, 1, 1), Feedback(1, 0))
    assert (start.count, start.clues) == (1296, ())
    with pytest.raises(AttributeError):
        start.count = 1


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda p: p.after((0, 0, 1), (0, 0)), "length 4, not 3"),
        (lambda p: p.after((0, 0, 1, 6), (0, 0)), "symbol 6"),
        (lambda p: p.after((0, 0, 1, 1), (3, 2)), "cannot give 3 exact and 2"),
        (lambda p: p.after((0, 0, 1, 1), (-1, 0)), "cannot give -1"),
        (lambda p: p.after((0, 0, 1, 1), "10"), "two whole numbers"),
        (lambda p: p.best_guess("luck"), "unknown strategy 'luck'"),
        (lambda p: p.evaluate("1122"), "sequence of integers"),
        (lambda p: p.after((0, 0, 0, 0), (0, 1)).best_guess(), "no code fits"),
        (lambda p: p.after((0, 1, 2, 3), (3, 1)).evaluate(), "no code fits"),
        (lambda p: Position(BULLS_AND_COWS).split((0, 0, 1, 2)), "no repeats"),
        (lambda p: Position(Rules(9, 10)), "too many.* 8 pegs of 10 symbols.* 1,000,000 codes"),
        (lambda p: Position("classic"), "needs Rules"),
    ],
)
def test_bad_arguments_name_their_cause(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask(Position(Rules()))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(5, 10),
        Rules(6, 10, repeats=False, guess_repeats=False),
        Rules(6, 10, 7, hard=True),
        Rules(6, 6, 4, repeats=False),
        Rules(12, 2),
        Rules(3, 1),
    ],
    ids=lambda rules: f"{rules.length}x{rules.symbols}",
)
@pytest.mark.slow
def test_hints_are_legal_and_crack_the_code_on_any_board(rules):
    secret, position = rules.draw_secret(random.Random(1)), Position(rules)
    for _ in range(10):
        guess = rules.check_guess(position.best_guess())
        if rules.hard:
            assert all(score(guess, earlier) == reply for earlier, reply in position.clues)
        if guess == secret:
            return
        position = position.after(guess, score(secret, guess))
    pytest.fail("the code was never cracked")


@pytest.mark.parametrize("strategy", STRATEGIES)
@pytest.mark.slow
def test_a_strategy_that_samples_says_so_and_always_gives_the_same_answer(strategy):
    first, second = (random_position(Rules(6, 10), random.Random(2), 2) for _ in range(2))
    advice = first.advise(strategy)
    assert advice == second.advise(strategy)
    assert not advice.exact


def test_an_estimate_says_so_and_is_near_the_published_value():
    value = Position(Rules(4, 7)).evaluate()
    assert not value.exact
    assert value.guesses == pytest.approx(11228 / 2401, abs=0.15)


@pytest.mark.parametrize("rules", [Rules(), SUPER])
def test_work_reports_progress_and_can_be_cancelled_without_harm(rules):
    def fresh():
        position = Position(rules).after((0, 1, 2, 3, 4)[: rules.length], (0, 2))
        return position if rules.length == 4 else position.after((1, 1, 5, 5, 2), (1, 1))

    shares = []
    answer = fresh().best_guess(monitor=Monitor(shares.append))
    assert len(shares) > 3
    assert shares == sorted(set(shares))
    assert shares[-1] == 1
    position, monitor = fresh(), Monitor(lambda share: monitor.cancel())
    with pytest.raises(Cancelled):
        position.best_guess(monitor=monitor)
    assert position.best_guess() == answer


def test_the_solver_loads_no_qt():
    check = "import sys, mastermind_qt.solver; sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: score(None, None),
        lambda: score({1, 2}, {1, 2}),
        lambda: Monitor(5),
        lambda: Position(Rules()).best_guess(monitor=print),
        lambda: Position(Rules()).evaluate(monitor=print),
    ],
)
def test_an_argument_of_the_wrong_kind_is_a_value_error(call):
    with pytest.raises(ValueError, match=", not "):
        call()


@pytest.mark.parametrize("rules", [Rules(19, 2), Rules(2, 1000)])
def test_a_board_of_an_odd_shape_is_sampled_in_little_work(rules):
    position, meter = Position(rules), Meter()
    _, complete = choose(position.space, position.space.secrets, "knuth", meter)
    assert not complete
    assert meter.spent < BUDGET / 4
