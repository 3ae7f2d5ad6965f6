"""Keeps the player's level and next step up with their games, as those are graded."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.slips import Slips
from mastermind_qt.engine.game import Outcome
from mastermind_qt.learn import level
from mastermind_qt.learn.level import FIRST_GAMES, RECENT_GAMES, GradedGame
from mastermind_qt.learn.next_step import NextStep, choose_step
from mastermind_qt.play.saved import Summary
from mastermind_qt.protocol.answers import Grading

CHARTED_GAMES = 200


class Overview(NamedTuple):
    games: int  # that the level rests on
    ungraded: int  # of those
    stalled: bool  # whether they wait for a solver that is down
    level: float | None
    gain: float | None
    step: NextStep
    turns_due: int


class LevelController(QObject):
    changed = Signal()

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._repository, self._jobs = services.repository, services.jobs
        self._games: list[Summary] = []  # the first ones, and the last
        self._charted: list[Summary] = []
        self._whole = True  # whether those are all that there are
        self._recent, self._earlier = (Costs(self._repository, self._jobs, self) for _ in range(2))
        self.slips = Slips(services, self)
        self.stop()  # `Jobs` serves its owners in the order in which they first come
        for costs in (self._recent, self.slips.costs, self._earlier):
            costs.changed.connect(self._tell)
        self._jobs.stalled_changed.connect(self._tell)

    def refresh(self, *, over_time: bool = False) -> None:
        """Reads the games afresh, and has the solver grade those that are new."""
        last = RECENT_GAMES + (CHARTED_GAMES - 1) * over_time
        games = self._repository.unaided(level.RULES, FIRST_GAMES, last)
        self._games, self._charted, self._whole = games, games[-last:], len(games) <= last
        earlier = games[:-RECENT_GAMES]
        self._following = False
        self._recent.follow(_to_grade(games[-RECENT_GAMES:]))
        self.slips.refresh()
        self._earlier.follow(_to_grade(earlier[FIRST_GAMES:] + earlier[:FIRST_GAMES]))
        self._following = True
        self.changed.emit()

    def stop(self) -> None:
        """Asks nothing more of the solver, and tells of no change, until the next refresh."""
        self._following = False
        for costs in (self._recent, self.slips.costs, self._earlier):
            costs.follow([])

    def overview(self) -> Overview:
        recent, ungraded = self._games[-RECENT_GAMES:], len(self._recent.ungraded)
        graded, due = self._graded(recent), self.slips.due()
        ends = [*self._games[:-RECENT_GAMES][:FIRST_GAMES], *recent]
        compared = self._graded(ends)
        return Overview(
            games=len(graded) + ungraded,
            ungraded=ungraded,
            stalled=bool(ungraded) and self._jobs.down,
            level=None if ungraded else level.level_after(graded),
            gain=level.gain_in(compared) if len(compared) == len(ends) else None,
            step=choose_step(graded, self._repository.achievements(), due),
            turns_due=len(due),
        )

    def over_time(self) -> list[float]:
        """The level after each of the latest games, as far back as they have been graded."""
        waiting = {*self._recent.ungraded, *self._earlier.ungraded}
        start = max(
            (n + 1 for n, game in enumerate(self._charted) if game.id in waiting), default=0
        )
        games = self._graded(self._charted[start:])
        return level.levels_over_time(games, from_the_first=self._whole and not start)

    def _tell(self) -> None:
        if self._following:
            self.changed.emit()

    def _graded(self, games: list[Summary]) -> list[GradedGame]:
        gradings = self._earlier.graded | self._recent.graded
        return [
            GradedGame(
                gradings.get(game.id, Grading(())), game.outcome is Outcome.WON, game.updated
            )
            for game in games
            if game.id in gradings or not game.guesses
        ]


def _to_grade(games: list[Summary]) -> list[str]:
    """A game may have been given up before its first guess."""
    return [game.id for game in games if game.guesses]
