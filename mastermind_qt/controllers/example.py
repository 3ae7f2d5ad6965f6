"""The small board in the rules on which the reader tries out the scoring."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import pair_up
from mastermind_qt.modes.snapshot import Explanation


def explain(secret: Code, guess: Code) -> Explanation:
    return Explanation(secret, guess, pair_up(secret, guess))


class ScoringExample(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.symbols = Rules().symbols
        # The case that is most often mistaken for a scoring fault: two spare blues earn nothing.
        self.explanation = explain((0, 0, 1, 2), (0, 1, 1, 1))

    def set_peg(self, in_secret: bool, slot: int, symbol: int) -> None:
        secret, guess = list(self.explanation.secret), list(self.explanation.guess)
        (secret if in_secret else guess)[slot] = symbol % self.symbols
        self.explanation = explain(tuple(secret), tuple(guess))
        self.changed.emit()
