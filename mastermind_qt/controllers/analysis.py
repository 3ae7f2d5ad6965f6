"""Runs the analysis board, in a session of its own."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFile, QFileInfo, QObject, QTextStream

from mastermind_qt.controllers.desk_file import DeskFile
from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.notation.sheets import LARGEST_BYTES, read_sheet
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.modes.analysis.intents import Load, LookAt, Tab, Unfinished
from mastermind_qt.modes.analysis.mode import Analysis, Study
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.storage.errors import StorageError

HELP_NAME = "analysis"  # in a stored game


class AnalysisController(QObject):
    def __init__(self, main: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._main, self._repository = main, main.services.repository
        self._unfinished: tuple[Unfinished, ...] = ()
        self.file = DeskFile(self._repository.store.path.parent, self)
        self.session = Session(main.services, Analysis(self.file.desk))
        self.session.setParent(self)
        self.send = self.session.play.send
        self.session.board.changed.connect(self._keep)

    @property
    def study(self) -> Study:
        return self.session.board.snapshot.detail_as(Study)

    def enter(self, page: Tab) -> None:
        """Games may have gone on while the screen was out of sight."""
        self._main.play.autosave.flush()
        self._unfinished = tuple(self._find_unfinished())
        self.session.services.jobs.try_again()
        self.look_at(page)

    def look_at(self, page: Tab) -> None:
        self.send(LookAt(page, self._unfinished))

    def leave(self) -> None:
        self.send(LookAt(None))
        self.file.flush()

    def load_game(self, game: Snapshot) -> None:
        self.send(Load(Sheet(game.rules, game.clues, game.code)))

    def read_text(self, text: str, colours: Mapping[str, str]) -> None:
        """Or a NotationError, and then the board is as it was."""
        self.send(Load(read_sheet(text, self.study.desk.sheet.rules, colours)))

    def read_file(self, path: Path, colours: Mapping[str, str]) -> None:
        file = QFile(str(path))
        # A pipe or a device might never answer.
        if not QFileInfo(file).isFile() or not file.open(QFile.OpenModeFlag.ReadOnly):
            raise NotationError(NotationErrorKind.UNREADABLE)
        data = file.read(LARGEST_BYTES + 1)
        file.close()
        if data.size() > LARGEST_BYTES:
            raise NotationError(NotationErrorKind.TOO_LARGE)
        self.read_text(QTextStream(data).readAll(), colours)

    def take_help(self) -> None:
        """Each unfinished game whose rows are on the board is marked as helped."""
        study = self.study
        for game in study.helped:
            if (record := self._repository.load(game.id)) is not None:
                saved = record.saved._replace(help=record.saved.help | {HELP_NAME})
                self._repository.save(record._replace(saved=saved))
        self._main.play.catch_up()
        self.enter(study.page or Tab.GUESSES)

    def _keep(self) -> None:
        self.file.follow(self.study.desk)

    def _find_unfinished(self) -> Iterator[Unfinished]:
        ids = [row.id for row in self._repository.unsaved_rows]
        with suppress(StorageError):
            ids += self._repository.store.unaided_and_unfinished()
        for record in filter(None, map(self._repository.load, dict.fromkeys(ids))):
            mode, game = restore(record.saved), record.saved.game
            guessing = mode is not None and mode.snapshot().allows(intents.GiveUp)
            if guessing and game.clues and not record.saved.help:
                yield Unfinished(record.id, game.rules, game.clues)
