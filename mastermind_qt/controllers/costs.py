"""The grading of past games. It takes the solver a while, so it is kept."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.controllers.jobs import Jobs, Urgency
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.engine.limits import can_be_listed
from mastermind_qt.play.guessing import Guessing
from mastermind_qt.play.saved import Summary
from mastermind_qt.protocol.answers import Grading
from mastermind_qt.protocol.questions import GradeGame
from mastermind_qt.storage.errors import StorageError

GAMES_AT_ONCE = 10
HEAD_START_MS = 150  # for the page to be painted, before the solver is woken


class Costs(QObject):
    changed = Signal()

    def __init__(self, repository: GameRepository, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._repository, self._jobs = repository, jobs
        self._games: list[str] = []
        self._known: dict[str, Grading | None] = {}
        self._asked: dict[str, GradeGame] = {}
        self._start = QTimer(self, singleShot=True, interval=HEAD_START_MS)
        self._start.timeout.connect(self._ask)
        jobs.answered.connect(self._collect)

    @property
    def graded(self) -> dict[str, Grading]:
        """They keep the order in which `follow` was given the games."""
        return {game: grading for game in self._games if (grading := self._known.get(game))}

    @property
    def ungraded(self) -> list[str]:
        return [game for game in self._games if game not in self._known]

    @property
    def progress(self) -> tuple[int, int]:
        """How many of the games have been dealt with, and how many there are."""
        return len(self._games) - len(self.ungraded), len(self._games)

    def total(self, game: Summary) -> float | None:
        grading = self._known.get(game.id)
        return None if grading is None else grading.cost

    def follow(self, games: list[str]) -> None:
        """Grades those of these games that are not graded yet, from the end of the list."""
        self._games, self._known = games, {}
        if games:
            with suppress(StorageError):
                self._known |= self._repository.store.gradings(games)
        self._want({})
        if self.ungraded:
            self._start.start()

    def _want(self, questions: dict[str, GradeGame]) -> None:
        self._asked = questions
        self._jobs.want(self, Urgency.SOMETIME, [*questions.values()])
        self.changed.emit()

    def _ask(self) -> None:
        questions = {}
        for game_id in reversed(self.ungraded):
            record = self._repository.load(game_id)
            if record is None:
                self._known[game_id] = None
            else:
                game, assistance = record.saved.game, Guessing.restore(record.saved).assistance
                questions[game_id] = GradeGame(game.rules, game.clues, assistance=assistance)
            # A game on the largest boards takes seconds, so its grading is shown and kept at once.
            slow = record is not None and not can_be_listed(record.saved.game.rules)
            if slow or len(questions) == GAMES_AT_ONCE:
                break
        self._want(questions)
        self._collect()

    def _collect(self) -> None:
        if self._jobs.down:
            return  # through no fault of these games, so they wait
        found = {game: self._jobs.answer(question) for game, question in self._asked.items()}
        graded = {game: cost for game, cost in found.items() if cost is not None}
        if found and all(self._jobs.has(q) or self._jobs.failed(q) for q in self._asked.values()):
            self._known |= found
            with suppress(StorageError):
                self._repository.store.keep_gradings(graded)
            self._ask()
