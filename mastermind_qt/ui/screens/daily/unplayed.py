"""Keeps count of today's dailies that are still to be played, also past midnight."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.words import chosen_words
from mastermind_qt.models.board import Update
from mastermind_qt.play import events
from mastermind_qt.ui.screens.daily.results import DailyKind

SLACK_MS = 500  # so that the new day has begun; a timer that is still early is set again


class Unplayed(QObject):
    def __init__(self, session: Session, tell: Callable[[str], None], parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._tell = session.services, tell
        self._midnight = QTimer(self, singleShot=True)
        self._midnight.timeout.connect(self.check)
        session.board.updated.connect(self._follow)
        self._services.repository.imported.connect(self.check)
        self._services.settings.changed.connect(self.check)

    def check(self) -> None:
        clock, repository = self._services.clock, self._services.repository
        words = chosen_words(self._services)
        ids = (which.game_id(clock.today(), words) for which in DailyKind)
        left = sum(not repository.is_over(game_id) for game_id in ids)
        self._tell(self.tr("%n still to play today", None, left) if left else "")
        self._midnight.start(clock.until_midnight() + SLACK_MS)

    def _follow(self, update: Update) -> None:
        if events.Ended() in update.events:
            self.check()
