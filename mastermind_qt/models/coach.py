"""What the coach has to show for the position on the board."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol.answers import Fact, Strategy, Suggestion, Tally, Verdict


class Coaching(NamedTuple):
    """None stands for what is not wanted, or not worked out yet."""

    shown: bool = False
    counts: tuple[int | None, ...] = ()  # the codes left after each row
    tally: Tally | None = None
    fact: Fact | None = None
    suggestion: Suggestion | None = None
    codes: bytes = b""  # those that fit, one byte to a peg
    verdicts: tuple[Verdict | None, ...] = ()
    rival: Strategy | None = None
    rival_rows: tuple[Clue, ...] | None = None
    failed: bool = False


class CoachModel(QObject):
    changed = Signal()
    progressed = Signal(object)
    """A share from 0 to 1 while the player has been kept waiting, and then None."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.coaching = Coaching()

    def show(self, coaching: Coaching) -> None:
        self.coaching = coaching
        self.changed.emit()
