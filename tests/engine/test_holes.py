"""The hole is one more symbol, the last of its board."""

from dataclasses import replace

import pytest

from mastermind_qt.engine import Feedback, Rules
from mastermind_qt.engine.alphabets import DIGITS
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.solver import Position

BOX = Rules(4, 7, holes=True)


def test_the_colours_keep_their_keys_on_a_board_of_any_size():
    for symbols in range(2, 11):
        rules = replace(BOX, symbols=symbols)
        assert rules.alphabet.write(range(symbols)) == "123456789"[: symbols - 1] + "0"
        assert (rules.holes, rules.alphabet.hole) == (True, symbols - 1)
    assert not Rules(4, 7).holes
    assert Rules(4, 7) != BOX


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"symbols": 11}, "from 2 to 10 symbols, the hole among them"),
        ({"alphabet": DIGITS}, "holes go with colours"),
        ({"length": 5, "symbols": 26, "words": True}, "holes go with colours"),
        ({"holes": "yes"}, "True or False"),
    ],
)
def test_a_board_that_cannot_have_holes_says_why(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**{"holes": True} | arguments)


def test_the_solver_takes_it_as_any_other_symbol():
    holed, plain = (Position(each).after((0, 6, 6, 1), (1, 2)) for each in (BOX, Rules(4, 7)))
    assert list(holed.codes) == list(plain.codes) != []
    assert holed.best_guess("knuth") == plain.best_guess("knuth")


def sheet(rules, keys):
    code = rules.alphabet.read(keys)
    clues = (Clue(code, Feedback(1, 0)),)
    return Sheet(rules, clues, code, (clues,))


@pytest.mark.parametrize(
    ("before", "after", "keys", "kept"),
    [
        (Rules(), BOX, "1126", True),
        (BOX, Rules(), "1126", True),
        (BOX, Rules(4, 9, holes=True), "1020", True),
        (BOX, Rules(4, 4, holes=True), "1020", True),
        (BOX, Rules(4, 7), "1020", False),
        (Rules(4, 7), BOX, "1127", False),
        (Rules(4, 10), Rules(4, 10, holes=True), "1020", False),
    ],
)
def test_on_another_board_a_hole_stays_a_hole_and_no_peg_becomes_one(before, after, keys, kept):
    assert sheet(before, keys).under(after) == (sheet(after, keys) if kept else Sheet(after))
