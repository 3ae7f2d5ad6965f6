"""The small board in the rules on which the reader tries out the scoring."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import explain


def example_board(rules: Rules) -> Rules:
    """Examples have six colours, or all the digits or letters, whatever the board in play has."""
    alphabet = rules.alphabet
    symbols = Rules().symbols + rules.holes if alphabet.coloured else len(alphabet.keys)
    return replace(rules, symbols=symbols, repeats=True, guess_repeats=True)


class ScoringExample(QObject):
    changed = Signal()

    def __init__(self, rules: Rules, secret: str, guess: str, parent: QObject) -> None:
        super().__init__(parent)
        board = example_board(rules)
        self.alphabet, self.symbols = board.alphabet, board.symbols
        self.explanation = explain(self.alphabet.read(secret), self.alphabet.read(guess))

    def set_peg(self, in_secret: bool, slot: int, symbol: int) -> None:
        secret, guess = list(self.explanation.secret), list(self.explanation.guess)
        (secret if in_secret else guess)[slot] = symbol % self.symbols
        self.explanation = explain(tuple(secret), tuple(guess))
        self.changed.emit()
