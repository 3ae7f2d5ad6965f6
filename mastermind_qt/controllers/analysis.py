"""Runs the analysis board, in a session of its own."""

from collections.abc import Iterator
from contextlib import suppress

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.controllers.autosave import DRAFT_DELAY_MS
from mastermind_qt.controllers.boards import BoardListing
from mastermind_qt.controllers.puzzles import play_puzzle
from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.sheet import AssistedGame, Sheet
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.modes.analysis.findings import (
    AnalysisFindings,
    Tab,
    Unfinished,
    analyse,
    as_puzzle,
)
from mastermind_qt.modes.analysis.intents import Load, Reopen, Unveil
from mastermind_qt.modes.analysis.mode import Analysis, AnalysisDetail, Moment
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play import intents
from mastermind_qt.play.findings import Inquiry
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.storage.boards import BoardRecord
from mastermind_qt.storage.errors import StorageError

HELP_NAME = "analysis"  # in a stored game


class AnalysisController(QObject):
    def __init__(self, main: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._main, self._repository = main, main.services.repository
        self._unfinished: tuple[Unfinished, ...] = ()
        self.page, self.panel_shown = Tab.GUESSES, True
        self._in_sight = False
        self._boards = self._repository.boards
        last = self._boards.last_shown() or BoardRecord(Board.of(Sheet()), 0, 0)
        self._kept = last.board, self._boards.take_up(last)
        self._write_soon = QTimer(self, singleShot=True, interval=DRAFT_DELAY_MS)
        self._write_soon.timeout.connect(self._repository.flush)
        self.session = Session(main.services, Analysis(Moment.of(*self._kept)), self._find)
        self.session.setParent(self)
        self.send = self.session.play.send
        self.session.board.updated.connect(self._keep)

    @property
    def detail(self) -> AnalysisDetail:
        return self.session.board.snapshot.detail_as(AnalysisDetail)

    @property
    def findings(self) -> AnalysisFindings:
        return self.session.board.update.findings.as_kind(AnalysisFindings)

    def enter(self) -> None:
        """Games may have gone on while the screen was out of sight."""
        self._main.play.autosave.flush()
        self._unfinished = tuple(self._find_unfinished())
        self.session.services.jobs.try_again()
        self._in_sight = True
        self.session.coach.refresh()

    def look_at(self, page: Tab) -> None:
        self.page = page
        self.session.coach.refresh()

    def leave(self) -> None:
        self._in_sight = False
        self.session.coach.refresh()
        self._repository.flush()

    def earlier_boards(self) -> BoardListing:
        records, error = self._boards.listing()
        return BoardListing([each for each in records if each.board != self.detail.board], error)

    def reopen(self, record: BoardRecord) -> None:
        self.send(Reopen(record.board, self._boards.take_up(record)))

    def delete(self, record: BoardRecord) -> None:
        """May raise StorageError, and then the board is still there."""
        self._repository.flush()
        self._boards.delete(record.board)

    def catch_up(self) -> None:
        """An import may have carried the board on show further, or have one for a blank board."""
        board, listed = self.detail.board, self._boards.listing().records
        if listed and all(record.board != board for record in listed):
            started = self._boards.started(self.detail.identity)
            later = (record for record in listed if board.blank or record.started == started)
            if (record := next(later, None)) is not None:
                self.reopen(record)

    def load_game(self, game: Snapshot) -> None:
        assisted = AssistedGame(game.clues, game.assistance) if any(game.assistance) else None
        self.send(Load(Sheet(game.rules, game.clues, game.code, game=assisted)))

    def solve_it(self) -> None:
        """Puts a pasted puzzle on the main board. Here its answer stays veiled."""
        riddle = as_puzzle(self.detail.editor.sheet, self.session.services.jobs.answer)
        if riddle is not None:
            play_puzzle(self._main, lambda known: known.pasted(riddle))

    def would_help(self, sheet: Sheet) -> bool:
        return any(game.is_on(sheet) for game in self._unfinished)

    def take_help(self) -> None:
        """Each unfinished game whose rows are on the board is marked as helped."""
        for game in self.findings.helped:
            if (record := self._repository.load(game.id)) is not None:
                saved = record.saved._replace(help=record.saved.help | {HELP_NAME})
                self._repository.save(record._replace(saved=saved))
        self._main.play.catch_up()
        self.send(Unveil())
        self.enter()

    def _find(self, inquiry: Inquiry) -> AnalysisFindings:
        """The solver is left in peace while the screen is out of sight."""
        if not self._in_sight:
            return AnalysisFindings()
        editor = inquiry.snapshot.detail_as(AnalysisDetail).editor
        if helped := tuple(game for game in self._unfinished if game.is_on(editor.sheet)):
            return AnalysisFindings(helped=helped)
        return analyse(editor, self.page, inquiry.ask)

    def _keep(self) -> None:
        """A change to the rows is on the disk when this returns; to the row in play, soon after."""
        (board, identity), detail = self._kept, self.detail
        self._kept = detail.board, detail.identity
        if self._kept != (board, identity):
            self._boards.note(detail.identity, detail.board, self._main.services.clock.now())
            if (detail.board.sheet, detail.identity) == (board.sheet, identity):
                self._write_soon.start()
            else:
                self._repository.flush()

    def _find_unfinished(self) -> Iterator[Unfinished]:
        ids = [row.id for row in self._repository.unsaved_rows]
        with suppress(StorageError):
            ids += self._repository.store.unaided_and_unfinished()
        for record in filter(None, map(self._repository.load, dict.fromkeys(ids))):
            mode, game = restore(record.saved), record.saved.game
            guessing = mode is not None and mode.snapshot().allows(intents.GiveUp)
            if guessing and game.clues and not record.saved.help:
                yield Unfinished(record.id, game.rules, game.clues)
