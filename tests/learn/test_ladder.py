import hashlib
import random
import runpy
from pathlib import Path

import pytest
from mastermind_qt.learn.ladder import ladder

from mastermind_qt.assets import resource
from mastermind_qt.engine import Rules
from mastermind_qt.learn.drills import Turn, begun_turns, typical_turns
from mastermind_qt.solver.deduction.solution import solve
from tests.learn.answers import position_of

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "make_ladder.py"))


def test_the_first_120_puzzles_never_change():
    lines = resource("ladder.txt").read_text().splitlines()[:120]
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16] == "9d365d57265e34d3"


def test_each_has_one_answer_that_the_steps_reach_and_they_get_harder():
    order = []
    for _, grade, exercise in ladder():
        position = position_of(exercise)
        steps, complete, _ = solve(exercise.rules, position.deduce((), None))
        assert (position.count, complete) == (1, True)
        assert max(SCRIPT["GRADES"].get(step.argument.technique, 0) for step in steps) == grade
        order.append((grade, exercise.rules.secret_count))
    assert order == sorted(order)


@pytest.mark.parametrize("turn", typical_turns())
def test_a_shuffled_turn_is_as_hard_as_the_real_one(turn):
    shuffled = [position_of(turn.exercise(random.Random(seed))) for seed in range(3)]
    assert len({each.clues for each in shuffled}) == 3
    assert {each.evaluate().total for each in shuffled} == {position_of(turn).evaluate().total}
    assert list(begun_turns({turn.achievement: None})) == [turn]


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "4 6 10",
        "4 6 10 1100 1127:10",
        "4 6 10 1100 1122:50",
        "9 9 9 1100",
        "4 6 1 1100 1122:10",
        "4 6 10 1100 1122",
    ],
)
def test_a_stored_turn_that_makes_no_sense_is_passed_over(rest):
    sound = Turn(Rules(), ())
    assert list(begun_turns({f"turn {rest}": None, sound.achievement: None})) == [sound]
