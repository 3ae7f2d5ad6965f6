"""Past games: their list, their statistics, and their backup."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play.saved import Summary
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.storage.backup import read_backup, write_backup
from mastermind_qt.storage.checks import is_sound
from mastermind_qt.storage.errors import StorageError, StorageErrorKind
from mastermind_qt.storage.statistics import Statistics, by_variant
from mastermind_qt.storage.writing import Merged


class Exported(NamedTuple):
    path: Path
    games: int
    impossible: int


class Imported(NamedTuple):
    added: int
    updated: int
    known: int
    learnt: int


class Failed(NamedTuple):
    path: Path
    error: StorageError


class HistoryController(QObject):
    refreshed = Signal()
    reported = Signal(object)
    """Carries an Exported, an Imported or a Failed."""
    _finished = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.repository, self.play = session.services.repository, session.play
        self.costs = Costs(self.repository, session.services.jobs, self)
        self.games: list[Summary] = []
        self.impossible = 0
        # Python waits for this thread at exit, so an import under way is finished.
        self._worker = ThreadPoolExecutor(1)
        self._finished.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def refresh(self) -> None:
        self.play.autosave.flush()
        self.games, self.impossible = self.repository.listing()
        self.refreshed.emit()

    def statistics(self) -> dict[Rules, Statistics]:
        return by_variant(self.games)

    def preview(self, game_id: str) -> Snapshot | None:
        record = self.repository.load(game_id)
        mode = restore(record.saved) if record else None
        return mode.snapshot() if mode else None

    def delete(self, ids: list[str]) -> None:
        self.play.autosave.flush()
        error = self.repository.delete(ids)
        if error is None:
            self.play.forget(ids)
        self.refresh()
        if error is not None:
            self.reported.emit(Failed(self.repository.store.path, error))

    def export_to(self, path: Path) -> None:
        """Games that could not be saved go in too: this is the way out from a full disk."""
        self.play.autosave.flush()
        store, unsaved = self.repository.store, self.repository.unsaved_rows

        achievements = sorted(self.repository.achievements().values())

        def work() -> Exported:
            with suppress(OSError):
                if path.samefile(store.path):
                    raise StorageError(StorageErrorKind.OWN_DATABASE)
            try:
                stored = store.rows()
            except StorageError as error:
                if not (unsaved or achievements) or error.kind is StorageErrorKind.BUSY:
                    raise
                stored = []
            sound = list(filter(is_sound, stored))
            rows = {row.id: row for row in (*sound, *unsaved)}.values()
            write_backup(sorted(rows, key=lambda row: (row.started, row.id)), path, achievements)
            return Exported(path, len(rows), len(stored) - len(sound))

        self._in_background(work, path)

    def import_from(self, path: Path) -> None:
        self.play.autosave.flush()

        def work() -> Imported | Failed:
            contents = read_backup(path)
            try:
                merged = self.repository.store.merge(*contents)
            except StorageError as error:
                return Failed(self.repository.store.path, error)
            return Imported(*(merged[kind] for kind in Merged))

        self._in_background(work, path)

    def _in_background(self, work: Callable[[], object], path: Path) -> None:
        def guarded() -> object:
            try:
                return work()
            except StorageError as error:
                return Failed(path, error)

        self._worker.submit(guarded).add_done_callback(self._finished.emit)

    def _report(self, future: Future[object]) -> None:
        report = future.result()
        if isinstance(report, Imported):
            self.play.catch_up()
            self.refresh()
        self.reported.emit(report)
