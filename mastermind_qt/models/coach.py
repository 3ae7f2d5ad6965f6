"""What the coach has to show for the position on the board."""

from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt, Signal

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.variants import Face, face_of
from mastermind_qt.models.board import ROOT, Index
from mastermind_qt.models.names import pegs_name
from mastermind_qt.protocol.answers import Fact, Strategy, Suggestion, Tally, Verdict


class Coaching(NamedTuple):
    """None stands for what is not wanted, or not worked out yet."""

    shown: bool = False
    counts: tuple[int | None, ...] = ()  # the codes left after each row
    tally: Tally | None = None
    fact: Fact | None = None
    suggestion: Suggestion | None = None
    conflict: tuple[int, ...] | None = None
    verdicts: tuple[Verdict | None, ...] = ()
    rival: Strategy | None = None
    rival_rows: tuple[Clue, ...] | None = None
    account: tuple[tuple[int, Fact], ...] = ()  # what each row of a puzzle leaves and shows
    failed: bool = False


class CodesModel(QAbstractListModel):
    """The codes that still fit. It keeps their bytes, and makes a code only for a row on view."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pegs, self._length, self._face = b"", 1, Face.COLOURS

    def show_codes(self, pegs: bytes, rules: Rules) -> None:
        if pegs is not self._pegs:
            self.beginResetModel()
            self._pegs, self._length, self._face = pegs, rules.length, face_of(rules)
            self.endResetModel()

    def code(self, row: int) -> Code:
        return tuple(self._pegs[row * self._length : (row + 1) * self._length])

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._pegs) // self._length

    def data(self, index: Index, role: int = 0) -> str | None:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return pegs_name(self.code(index.row()), self._face)
        return None


class CoachModel(QObject):
    changed = Signal()
    progressed = Signal(object)
    """A share from 0 to 1 while the player has been kept waiting, and then None."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.coaching = Coaching()
        self.codes = CodesModel(self)

    def show(self, coaching: Coaching) -> None:
        self.coaching = coaching
        self.changed.emit()
