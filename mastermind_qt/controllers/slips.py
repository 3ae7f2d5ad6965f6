"""The turns that went wrong in the player's recent games, to be practised."""

from PySide6.QtCore import QObject

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.controllers.services import Services
from mastermind_qt.learn.drills import Turn, begun_turns, slipped_turns
from mastermind_qt.play.guessing import Guessing

RECENT_GAMES = 20


class Slips(QObject):
    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._repository, self._clock = services.repository, services.clock
        self._jobs = services.jobs
        self.costs = Costs(services.repository, services.jobs, self)

    def refresh(self) -> None:
        self.costs.follow(self._repository.recent(RECENT_GAMES))

    @property
    def stalled(self) -> bool:
        """Whether games are left ungraded because the solver is down."""
        return self._jobs.down and bool(self.costs.ungraded)

    def due(self) -> list[Turn]:
        """Turns that have been begun come first, and then the latest."""
        achieved, now = self._repository.achievements(), self._clock.now()
        turns = list(begun_turns(achieved))
        for game_id, grading in reversed(self.costs.graded.items()):
            if grading.slips and (record := self._repository.load(game_id)):
                assistance = Guessing.restore(record.saved).assistance
                turns += slipped_turns(record.saved.game, grading, assistance)
        return [turn for turn in dict.fromkeys(turns) if turn.is_due(achieved, now)]
