"""Where the coach sees only a sample of the codes, all that it says is still true of every one."""

import random
from itertools import islice

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol.deductions import Fact, at, not_at
from mastermind_qt.protocol.questions import BuildGuess, FillNotebook, FindHint
from mastermind_qt.solver import Monitor, Position
from mastermind_qt.solver import position as position_module
from mastermind_qt.solver.answering import Answerer
from tests import hinting
from tests.hinting import ask, ladder, random_notebook
from tests.solver.test_building import check_build
from tests.solver.test_hints import assert_ladder_holds
from tests.solving import mixed_positions, questions_to_build

SMALL = [Rules(4, 5), Rules(4, 6, repeats=False)]
LARGEST = Rules(8, 10, 20)
SLOTS = tuple(range(8))


@pytest.fixture
def see_little(monkeypatch):
    """From its call on, a small board is counted, and its sample is two codes, which mislead."""

    def begin():
        monkeypatch.setattr(position_module, "can_be_listed", lambda _: False)
        monkeypatch.setattr(position_module, "MOST_LISTED", 2)
        monkeypatch.setattr(position_module, "SAMPLED", 2)
        monkeypatch.setattr(hinting, "COACH", Answerer())

    return begin


def test_hints_and_filled_notebooks_agree_with_the_whole_list(see_little):
    rules, rng = Rules(4, 4), random.Random(2)
    positions = list(islice(mixed_positions(rules, rng), 8))
    filled = [ask(FillNotebook(rules, position.clues)) for position in positions]
    see_little()
    hints = []
    for position, marks in zip(positions, filled, strict=True):
        assert ask(FillNotebook(rules, position.clues)) == marks
        first, second = (rng.choice(position.codes) for _ in range(2))
        hunches = tuple(at(rng.choice([first, second])[slot], [slot]) for slot in range(4))
        for notebook in (random_notebook(position, rng), hunches):
            hints += assert_ladder_holds(position, notebook, ())
    kinds = {(bool(hint.wrong), hint.clash) for hint in hints}
    assert kinds == {(False, False), (True, False), (True, True)}


@pytest.mark.parametrize("rules", SMALL, ids=str)
def test_built_lines_agree_with_the_whole_list(rules, see_little):
    questions = list(questions_to_build(rules, random.Random(1), 25))
    see_little()
    lines = []
    for question in questions:
        check_build(question, build := ask(question))
        lines += build.lines
    assert any(line.clashes for line in lines)


def after_rows(count):
    """The first has nothing in place, and the others are random."""
    rng, position = random.Random(3), Position(LARGEST)
    secret = LARGEST.draw_secret(rng)
    first = tuple((symbol + 1) % 10 for symbol in secret)
    for guess in (first, *(LARGEST.draw_secret(rng) for _ in range(count - 1))):
        position = position.after(guess, score(secret, guess))
    return position


@pytest.mark.parametrize("rows", [2, 8])
def test_at_8_by_10_hints_and_built_lines_are_borne_out_by_counts(rows):
    position = after_rows(rows)
    told = [fact for hint, _ in islice(ladder(position), 2) for fact in hint.facts]
    assert told
    assert position.given(told).count == position.count
    build, left = ask(BuildGuess(LARGEST, position.clues)), position
    for line in build.lines:
        before, left = left, left.given(line.marks)
        assert line.choice == (left.count < before.count)
    assert list(left.codes) == [build.guess]


def test_a_mark_that_one_code_in_millions_bears_out_is_not_called_wrong():
    clues = (Clue((0, 0, 0, 0, 1, 1, 1, 1), score((2,) * 8, (0, 0, 0, 0, 1, 1, 1, 1))),)

    def wrong(*marks):
        return Answerer().answer(FindHint(LARGEST, clues, (), marks), Monitor()).wrong

    all_alike = [at(5, [slot]) for slot in SLOTS]
    assert not wrong(Fact((5,), SLOTS, 8, 8))
    assert not wrong(*all_alike)
    assert wrong(*all_alike, not_at(5, [7])) == (at(5, [7]), not_at(5, [7]))
    assert wrong(at(0, [7])) == (at(0, [7]),)
