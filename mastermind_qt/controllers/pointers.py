"""How far a new player has got with the pointers that lead through their first two guesses."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import MODE, POINTERS
from mastermind_qt.models.board import Update
from mastermind_qt.modes import catalogue
from mastermind_qt.play import events
from mastermind_qt.play.snapshot import Task

REPLIES_EXPLAINED = 2


class Pointers(QObject):
    switched = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._settings = session, session.services.settings
        newcomer = self._settings[POINTERS] and session.services.repository.has_fewer_than(1)
        self._first_row = 0 if newcomer else None
        session.board.updated.connect(self._follow)

    @property
    def guesses(self) -> int | None:
        """The number played since the pointers began, or None if there is nothing to point at."""
        if self._first_row is None or not self._guessing:
            return None
        return self._rows - self._first_row

    def begin(self) -> None:
        if not self._guessing:
            self._session.play.start(self._settings.choices.having(MODE, catalogue.USUAL.spec.name))
        self._first_row = self._rows
        self.switched.emit()

    def stop(self) -> None:
        self._first_row = None
        self.switched.emit()

    def stop_for_good(self) -> None:
        self._settings.choose(POINTERS, False)
        self.stop()

    @property
    def _rows(self) -> int:
        return len(self._session.board.snapshot.clues)

    @property
    def _guessing(self) -> bool:
        snapshot = self._session.board.snapshot
        posed = snapshot.rows_shown is not None  # a pointer would cover the rows that are given
        return snapshot.task is Task.GUESS and not (posed or snapshot.over)

    def _follow(self, update: Update) -> None:
        if self._first_row is None:
            return
        if events.Began() in update.events:
            self._first_row = self._rows
        if events.Ended() in update.events or self._rows > self._first_row + REPLIES_EXPLAINED:
            self.stop_for_good()
