"""The board as a Qt model, and the value types that its views may see."""

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.variants import face_of
from mastermind_qt.models.names import row_name
from mastermind_qt.play.snapshot import Snapshot

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class BoardModel(QAbstractListModel):
    """One item for each row of the board. It is reset when another game takes the board."""

    changed = Signal()
    """After every new snapshot."""
    advanced = Signal(object)
    """After `changed`, if the game is the same one. Carries the snapshot from before."""

    def __init__(self, snapshot: Snapshot, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._snapshot = snapshot

    @property
    def snapshot(self) -> Snapshot:
        return self._snapshot

    def clue(self, row: int) -> Clue | None:
        clues = self._snapshot.clues
        return clues[row] if row < len(clues) else None

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._snapshot.board_rules.rows

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        textual = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
        if index.isValid() and role in textual:
            return row_name(index.row(), self.clue(index.row()), face_of(self._snapshot.rules))
        return None

    def begin(self, snapshot: Snapshot) -> None:
        self.beginResetModel()
        self._snapshot = snapshot
        self.endResetModel()
        self.changed.emit()

    def advance(self, snapshot: Snapshot) -> None:
        before, self._snapshot = self._snapshot, snapshot
        if snapshot.board_rules != before.board_rules:
            self.begin(snapshot)
            return
        if snapshot.clues != before.clues:
            self.dataChanged.emit(self.index(0), self.index(self.rowCount() - 1))
        self.changed.emit()
        self.advanced.emit(before)
