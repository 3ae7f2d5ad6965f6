"""Keeps the analysis board in a file of its own."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QDir, QObject, QSaveFile, QTimer, Signal

from mastermind_qt.controllers.autosave import DRAFT_DELAY_MS
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.modes.analysis.desk import Desk
from mastermind_qt.play.draft import Draft
from mastermind_qt.storage.desk import from_json, to_json
from mastermind_qt.storage.files import set_aside

LARGEST_FILE = 1_000_000


class DeskFile(QObject):
    saved = Signal(bool)
    """Whether it could be."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.path = folder / "analysis.json"
        self.set_aside_as: Path | None = None
        self._kept = self._latest = self._load()
        self._timer = QTimer(self, singleShot=True, interval=DRAFT_DELAY_MS)
        self._timer.timeout.connect(self.flush)

    @property
    def desk(self) -> Desk:
        return Desk(*self._latest)

    def follow(self, desk: Desk) -> None:
        """A change to the rows is on the disk when this returns; to the row in play, soon after."""
        aside = desk.open_row is not None or desk.setting_code
        before = self._latest
        self._latest = desk.sheet, Desk.of(desk.sheet).draft if aside else desk.draft
        if desk.sheet != before[0]:
            self.flush()
        elif self._latest != before:
            self._timer.start()

    def flush(self) -> None:
        self._timer.stop()
        if self._latest == self._kept:
            return
        QDir().mkpath(str(self.path.parent))
        file = QSaveFile(str(self.path))
        if file.open(QSaveFile.OpenModeFlag.WriteOnly):
            file.write(to_json(*self._latest).encode())
            if file.commit():
                self._kept = self._latest
        self.saved.emit(self._kept == self._latest)

    def _load(self) -> tuple[Sheet, Draft]:
        with suppress(OSError):
            try:
                with self.path.open("rb") as file:
                    data = file.read(LARGEST_FILE)
                return from_json(data)
            except ValueError:
                self.set_aside_as = set_aside(self.path)
        return Desk.of(Sheet())[:2]
