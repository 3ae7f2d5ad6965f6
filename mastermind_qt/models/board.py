"""The game on a board, as its views may see it."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.play.events import Began, Event, Judged, Replied, events_between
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
        if (
            snapshot.board_rules != self.snapshot.board_rules
            or len(snapshot.clues) > len(self.snapshot.clues) + 1
        ):
            self.begin(snapshot)
        else:
            happened = tuple(events_between(self.snapshot, snapshot))
            # Of what the solver brings about, only its reply to the player is news.
            news = by_player or any(isinstance(each, Replied | Judged) for each in happened)
            self.show(snapshot, *(happened if news else ()))

    def show(self, snapshot: Snapshot, *events: Event) -> None:
        self.snapshot = snapshot
        self.changed.emit()
        self.tell(*events)

    def tell(self, *events: Event) -> None:
        self.happened.emit(events)
