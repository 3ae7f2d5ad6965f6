"""The small board in the rules on which the reader tries out the scoring."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import explain
from mastermind_qt.engine.variants import Face

# The cases that are most often mistaken for a fault in the scoring.
OPENINGS = {
    Face.COLOURS: ("1123", "1222"),
    Face.LETTERS: ("apple", "panda"),
    Face.DIGITS: ("0472", "0729"),
}


class ScoringExample(QObject):
    changed = Signal()

    def __init__(self, face: Face, parent: QObject) -> None:
        super().__init__(parent)
        self.face = face
        self.symbols = Rules().symbols if face is Face.COLOURS else len(face.value)
        self.explanation = explain(*map(face.read, OPENINGS[face]))

    def set_peg(self, in_secret: bool, slot: int, symbol: int) -> None:
        secret, guess = list(self.explanation.secret), list(self.explanation.guess)
        (secret if in_secret else guess)[slot] = symbol % self.symbols
        self.explanation = explain(tuple(secret), tuple(guess))
        self.changed.emit()
