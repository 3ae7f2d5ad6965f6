"""The game on a board, as its views may see it."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.play.events import Began, Event, events_between
from mastermind_qt.play.snapshot import Snapshot


class BoardModel(QObject):
    changed = Signal()
    """After every new snapshot."""
    happened = Signal(object)
    """Carries a tuple of Events. It follows `changed`, if there was a change."""

    def __init__(self, snapshot: Snapshot, parent: QObject) -> None:
        super().__init__(parent)
        self.snapshot = snapshot

    def begin(self, snapshot: Snapshot) -> None:
        self.show(snapshot, Began())

    def advance(self, snapshot: Snapshot, *, by_player: bool) -> None:
        if snapshot.board_rules != self.snapshot.board_rules:
            self.begin(snapshot)
        else:
            self.show(snapshot, *(events_between(self.snapshot, snapshot) if by_player else ()))

    def show(self, snapshot: Snapshot, *events: Event) -> None:
        self.snapshot = snapshot
        self.changed.emit()
        self.tell(*events)

    def tell(self, *events: Event) -> None:
        self.happened.emit(events)
