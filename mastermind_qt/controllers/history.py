"""Past games: their list, their statistics, and their backup."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.names import same_name
from mastermind_qt.models.history import View
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play.achievement import merged
from mastermind_qt.play.saved import Summary
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.storage.backup import read_backup, write_backup
from mastermind_qt.storage.checks import is_sound
from mastermind_qt.storage.contents import Contents
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.storage.files import refuse_database
from mastermind_qt.storage.writing import Merged, with_unsaved


class Transferring(NamedTuple):
    path: Path


class Exported(NamedTuple):
    """`unread` is why the database could not be read, if the file lacks what is stored there."""

    path: Path
    games: int
    boards: int
    impossible: int
    unsaved: Contents
    unread: StorageError | None


class Imported(NamedTuple):
    added: int
    updated: int
    known: int
    learnt: int
    boards: int


class Failed(NamedTuple):
    path: Path
    error: StorageError


class Unclaimed(NamedTuple):
    """A backup that may be another player's, and so was left alone."""

    path: Path
    owner: str | None


Report = Transferring | Exported | Imported | Failed


class HistoryController(QObject):
    refreshed = Signal()
    reported = Signal()
    """There is a new `report`."""
    boards_imported = Signal()
    unclaimed = Signal(object)
    """Carries an Unclaimed."""
    _finished = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.repository, self.play = session.services.repository, session.play
        self._players = session.services.players
        self.costs = Costs(self.repository, session.services.jobs, self)
        self.games: list[Summary] = []
        self.impossible = 0
        self.view = View()
        self.report: Report | None = None
        self._exported = Contents()  # the unsaved work that the last export holds
        self._worker = ThreadPoolExecutor(1)
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    @property
    def unsaved_is_exported(self) -> bool:
        """Whether the last export holds all the unsaved work. A game's clock may have run on."""

        def timeless(work: Contents) -> Contents:
            return work._replace(rows=[row._replace(updated=0, played=0) for row in work.rows])

        return timeless(self._exported) == timeless(self.repository.unsaved)

    def refresh(self) -> None:
        self.play.autosave.flush()
        self.games, self.impossible = self.repository.listing()
        self.refreshed.emit()

    def preview(self, game_id: str) -> Snapshot | None:
        record = self.repository.load(game_id)
        mode = restore(record.saved) if record else None
        return mode.snapshot() if mode else None

    def delete(self, ids: list[str]) -> None:
        self.play.autosave.flush()
        error = self.repository.delete(ids)
        if error is None:
            self.play.forget(ids)
            self.report = None
        self.refresh()
        if error is not None:
            self._tell(Failed(self.repository.store.path, error))

    def export_to(self, path: Path) -> None:
        """Work that could not be saved goes in too: this is the way out from a full disk."""
        self.play.autosave.flush()
        self.repository.flush()
        listed = self.repository.boards.listing()
        boards = [record.row for record in listed.records]
        store, unsaved = self.repository.store, self.repository.unsaved
        owner = self._players.current.name

        def work() -> Exported:
            refuse_database(path, store.path)
            stored, unread = Contents(), listed.error
            try:
                stored = Contents(store.rows(), store.achievements(), store.spoiled())
            except StorageError as error:
                unread = error
            if unread is not None and not any(unsaved):
                raise unread
            sound = list(filter(is_sound, stored.rows))
            rows = sorted(with_unsaved(sound, unsaved.rows), key=lambda row: (row.started, row.id))
            learnt = sorted(merged([*stored.achievements, *unsaved.achievements]).values())
            marks = [*stored.spoiled, *unsaved.spoiled]
            write_backup(Contents(rows, learnt, marks, boards), path, owner)
            impossible = len(stored.rows) - len(sound)
            return Exported(path, len(rows), len(boards), impossible, unsaved, unread)

        self._in_background(work, path)

    def import_from(self, path: Path, *, anyones: bool = False) -> None:
        """Unless told to take `anyones`, it takes only a backup of the current player."""
        self.play.autosave.flush()
        self.repository.flush()
        name, alone = self._players.name_of(self._players.current), not self._players.others

        def work() -> Imported | Failed | Unclaimed:
            contents, owner = read_backup(path)
            if not (anyones or (alone if owner is None else same_name(owner, name))):
                return Unclaimed(path, owner)
            try:
                counts = self.repository.store.merge(*contents)
            except StorageError as error:
                return Failed(self.repository.store.path, error)
            return Imported(*(counts[kind] for kind in Merged))

        self._in_background(work, path)

    def wait(self) -> None:
        """Returns once any import or export under way is on the disk."""
        self._worker.submit(lambda: None).result()

    def dismiss_report(self) -> None:
        self._tell(None)

    def _in_background(self, work: Callable[[], Report | Unclaimed], path: Path) -> None:
        def guarded() -> Report | Unclaimed:
            try:
                return work()
            except StorageError as error:
                return Failed(path, error)

        self._tell(Transferring(path))
        self._worker.submit(guarded).add_done_callback(self._finished.emit)

    def _finish(self, future: Future[Report | Unclaimed]) -> None:
        report = future.result()
        if isinstance(report, Unclaimed):
            self.dismiss_report()
            self.unclaimed.emit(report)
            return
        if isinstance(report, Exported):
            self._exported = report.unsaved
        elif isinstance(report, Imported):
            self.repository.flush()
            self.repository.imported.emit()
            self.play.catch_up()
            self.refresh()
            if report.boards:
                self.boards_imported.emit()
        self._tell(report)

    def _tell(self, report: Report | None) -> None:
        self.report = report
        self.reported.emit()
