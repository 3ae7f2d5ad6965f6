"""Keeps the game on the board saved, and times it."""

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.controllers.clock import Stopwatch
from mastermind_qt.controllers.lock import GameLock
from mastermind_qt.controllers.services import Services
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.saved import Record

DRAFT_DELAY_MS = 400


class Autosave(QObject):
    """Only its `lock` may be used before `begin` has given it a game."""

    clock_changed = Signal()
    """The stopwatch was started, stopped or exchanged."""

    def __init__(self, services: Services, main: bool, parent: QObject) -> None:
        super().__init__(parent)
        self._repository, self._clock, self._rng = services.repository, services.clock, services.rng
        self._main = main
        self.lock = GameLock(self._repository.store.path.parent)
        self._kept: Record | None = None
        self._fixed_id: str | None = None
        self._attended = False
        self.stopwatch = Stopwatch(self._clock)
        self._timer = QTimer(self, singleShot=True, interval=DRAFT_DELAY_MS)
        self._timer.timeout.connect(self.flush)

    @property
    def game_id(self) -> str | None:
        """A game has no id while it is untouched, and so not kept."""
        return self._kept.id if self._kept else None

    @property
    def destined_id(self) -> str | None:
        """Returns the game's id, or the one that it is bound to get."""
        return self.game_id or self._fixed_id

    def begin(self, mode: Mode, record: Record | None, fixed_id: str | None = None) -> None:
        """Another game takes the board. Whatever was not flushed of the last one is dropped."""
        self._timer.stop()
        # As the mode itself would save it, so that merely looking at a game changes nothing.
        self._keep(record._replace(saved=mode.saved()) if record else None)
        self._mode, self._fixed_id = mode, fixed_id
        self.stopwatch = Stopwatch(self._clock, record.played if record else 0)
        if record is None or record.saved.game.over:
            self.lock.release()
        self._time()
        self.clock_changed.emit()

    def follow(self, mode: Mode) -> None:
        """A move is on the disk when this returns; a change to the draft, soon after."""
        before, self._mode = self._mode, mode
        self._time()
        if mode.saved().commitments != before.saved().commitments:
            self.flush()
        elif not self._timer.isActive():
            self._timer.start()

    def attend(self, attended: bool) -> None:
        """The clock runs only while the board is on screen and active."""
        self._attended = attended
        self._time()
        if not attended:
            self.flush()

    def flush(self) -> None:
        self._timer.stop()
        mode, kept = self._mode, self._kept
        if not mode.worth_keeping:
            if kept is not None:
                self._repository.discard(kept.id)
                self.begin(mode, None, kept.id)
            return
        saved, played, now = mode.saved(), self.stopwatch.elapsed, self._clock.now()
        if kept is None:
            game_id = self._fixed_id or f"{self._rng.getrandbits(128):032x}"
            kept = Record(game_id, saved, now, now, played)
            self.lock.claim(kept.id)
        elif (saved, played) == (kept.saved, kept.played):
            return
        elif saved.game.over and saved.game == kept.saved.game:
            now = kept.updated  # which is when it ended
        self._keep(Record(kept.id, saved, kept.started, now, played))
        self._repository.save(self._kept)

    def close(self) -> None:
        self.attend(False)
        self._repository.close()
        self.lock.release()

    def _keep(self, record: Record | None) -> None:
        self._kept = record
        if self._main:
            self._repository.on_board = self.game_id

    def _time(self) -> None:
        playing = self._mode.worth_keeping and not self._mode.saved().game.over
        if (playing and self._attended) != self.stopwatch.running:
            self.stopwatch.toggle()
            self.clock_changed.emit()
