"""Puzzles on boards that have no stock, which the solver makes."""

from itertools import product

import pytest

from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.engine import Rules
from mastermind_qt.engine.limits import LENGTHS
from mastermind_qt.models.board import BoardModel
from mastermind_qt.solver import Monitor, Position
from mastermind_qt.solver.riddles import make_riddle

LARGEST = {"pegs": 8, "colours": 10}


def codes_left(rules, clues):
    position = Position(rules)
    for clue in clues:
        position = position.after(*clue)
    return list(position.codes)


def on_the_board(player):
    player.wait_for_coach()
    return player.window.findChild(BoardModel).snapshot


@pytest.mark.parametrize(("symbols", "repeats"), list(product((2, 3, 7, 10), (True, False))))
def test_the_rows_leave_the_answer_alone_and_room_to_give_it(symbols, repeats):
    for length in (each for each in LENGTHS if repeats or each <= symbols):
        rules = Rules(length, symbols, 20, repeats)
        riddle = make_riddle(Position(rules), length, Monitor())
        assert codes_left(rules, riddle.clues) == [riddle.answer]
        assert riddle.answer not in (clue.guess for clue in riddle.clues)
        assert len(riddle.clues) < rules.rows


@pytest.mark.parametrize(
    "board", [LARGEST, {"pegs": 4, "colours": 6, "alphabet": "colours-and-hole", "rows": 1}]
)
def test_one_is_kept_solved_and_followed_by_another(launch, board):
    player = launch()
    player.start("custom", "puzzle", **board)
    posed = on_the_board(player)
    assert posed.rules.length == board["pegs"]
    player.quit()
    player = launch()
    assert on_the_board(player).clues == posed.clues
    [answer] = codes_left(posed.rules, posed.clues)
    player.guess(posed.rules.alphabet.write(answer))
    assert player.ending == "Solved!"
    assert player.settled("step-1")
    assert not player.sees("steps-end")
    player.click("play-again")
    following = on_the_board(player)
    assert following.rules == posed.rules
    assert following.clues not in ((), posed.clues)


@pytest.mark.painted
def test_while_it_is_made_the_board_says_so_takes_nothing_and_is_not_kept(player, monkeypatch):
    monkeypatch.setattr(player.window.findChild(Jobs), "want", lambda *arguments: None)
    player.start("custom", "puzzle", **LARGEST)
    player.guess("12345678")
    player.window.grab()
    assert "The coach is making a puzzle…" in set(player.texts())
    assert not player.window.findChild(BoardModel).snapshot.clues
    assert player.history() == []
