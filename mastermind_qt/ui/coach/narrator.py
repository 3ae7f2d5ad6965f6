"""Tells a screen reader what the coach has found."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.variants import face_of
from mastermind_qt.models.board import BoardModel
from mastermind_qt.models.coach import CoachModel
from mastermind_qt.models.names import pegs_name
from mastermind_qt.ui.coach import wording
from mastermind_qt.ui.modes.presenter import presenter_for
from mastermind_qt.ui.shell.announcements import announce


class CoachNarrator(QObject):
    def __init__(self, board: BoardModel, coach: CoachModel, window: QWidget) -> None:
        super().__init__(window)
        self._board, self._coach, self._window = board, coach, window
        self._said = ""
        coach.changed.connect(self._narrate)

    def _narrate(self) -> None:
        finding = self._finding()
        if finding and finding != self._said:
            announce(self._window, finding)
        self._said = finding

    def _finding(self) -> str:
        snapshot, coaching = self._board.snapshot, self._coach.coaching
        row = snapshot.explained_row
        if coaching.fact is not None:
            return wording.fact(coaching.fact, face_of(snapshot.rules))
        if (advice := coaching.suggestion) is not None:
            return f"{pegs_name(advice.guess, face_of(snapshot.rules))}. {wording.reasons(advice)}"
        if coaching.conflict or (snapshot.opponent and snapshot.opponent.wrong_replies):
            return ". ".join(presenter_for(snapshot, coaching).status()[1:])
        if row is not None and coaching.verdicts and (verdict := coaching.verdicts[row]):
            won = snapshot.outcome is Outcome.WON and row == len(snapshot.clues) - 1
            return wording.verdict(row, verdict, won)
        return ""
