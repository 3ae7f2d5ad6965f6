"""The small board in the rules on which the reader tries out the scoring."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import explain


class ScoringExample(QObject):
    changed = Signal()

    def __init__(self, alphabet: Alphabet, secret: str, guess: str, parent: QObject) -> None:
        super().__init__(parent)
        self.alphabet = alphabet
        self.symbols = Rules().symbols if alphabet.coloured else len(alphabet.keys)
        self.explanation = explain(alphabet.read(secret), alphabet.read(guess))

    def set_peg(self, in_secret: bool, slot: int, symbol: int) -> None:
        secret, guess = list(self.explanation.secret), list(self.explanation.guess)
        (secret if in_secret else guess)[slot] = symbol % self.symbols
        self.explanation = explain(tuple(secret), tuple(guess))
        self.changed.emit()
