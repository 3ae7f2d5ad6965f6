"""Loads every file of puzzles."""

from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.modes.puzzle import stock
from mastermind_qt.self_test.checks import require


def check_puzzles() -> None:
    require(stock.stock() and stock.numbered() and stock.dailies(), "the puzzles load")
    for code, rules in WORD_GAMES.items():
        require(stock.on_board(rules), f"{code} has its puzzles")
