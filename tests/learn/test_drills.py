import random

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.learn.drills import Turn, begun_turns, typical_turns
from tests.learn.answers import position_of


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
