"""Sets one exercise after another on a board of its own, and keeps what the player achieves."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn import course, ladder
from mastermind_qt.learn.drills import Turn
from mastermind_qt.learn.exercises import Exercise, FitTheRows
from mastermind_qt.learn.exercising import Course, ExerciseDetail, Exercising, Placement
from mastermind_qt.models.board import Update
from mastermind_qt.play.achievement import level_of
from mastermind_qt.play.events import Judged
from mastermind_qt.play.snapshot import Snapshot

DRILLS_AT_ONCE = 5
HELPED, SOLVED = 0, 1  # levels of an exercise or a puzzle; the highest is solved without help


class LearnPage(Enum):
    HOME = auto()
    LADDER = auto()
    BOARD = auto()


class Assignment(NamedTuple):
    exercise: Exercise
    placement: Placement
    achievement: str
    level: Callable[[Snapshot], int | None]  # that an answer or a hint has just led to, if any
    helped_before: bool = False


class Tutor(QObject):
    page_turned = Signal()
    game_wanted = Signal()
    """The player has left an exercise that they came to from the game on the main board."""

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._repository = services, services.repository
        lesson = next(iter(course.LESSONS.values()))
        start = Placement(Course.LESSON, 1, len(lesson.exercises), lesson.name)
        self.session = Session(services, Exercising.of(lesson.exercises[0], start).mode)
        self.session.setParent(self)
        self.page = LearnPage.HOME
        self._way_back: LearnPage | None = LearnPage.HOME  # None is the main board
        self._queue: Iterator[Assignment] = iter(())
        self._current: Assignment | None = None
        self._helped = False
        self.session.board.updated.connect(self._keep_progress)
        # Later, so that the game does not change while its views are being told of a change.
        self.session.board.updated.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def turn_to(self, page: LearnPage) -> None:
        self.page = page
        self.page_turned.emit()

    def leave_the_board(self) -> None:
        self.turn_to(self._way_back or LearnPage.HOME)
        if self._way_back is None:
            self.game_wanted.emit()

    def teach(self, lesson: course.Lesson) -> None:
        """A lesson goes on from where it was left, or from its start if it was finished."""
        achieved = self._repository.achievements()
        levels = lesson.levels(achieved)
        assignments = (
            Assignment(
                lesson.exercises[index],
                Placement(Course.LESSON, index + 1, len(levels), lesson.name),
                lesson.achievement(index),
                partial(_level, course.FIRST_TRY),
                helped_before=lesson.achievement(index) in achieved and not levels[index],
            )
            for index in range(0 if all(levels) else levels.index(0), len(levels))
        )
        self._set(assignments, LearnPage.HOME)

    def practise(self, lesson: course.Lesson) -> None:
        """Goes straight to the exercises."""
        self.teach(lesson)

    def drill(self, turns: Sequence[Turn]) -> None:
        self._set(self._drills(turns[:DRILLS_AT_ONCE]), LearnPage.HOME)

    def try_again(self, turn: Turn) -> None:
        """Sets a turn of the game on the main board, and leads back to that game afterwards."""
        self._set(self._drills([turn]), None)

    def demonstrate(self, rules: Rules, clues: tuple[Clue, ...]) -> None:
        """Builds a guess after these rows, and leads back to the game on the main board."""
        placement = Placement(Course.DEMONSTRATION, 1, 1)
        shown = Assignment(FitTheRows(clues, rules=rules), placement, "", lambda _: None)
        self._set(iter([shown]), None)

    def climb(self, rung: ladder.Rung) -> None:
        way_back = LearnPage.LADDER if self.page is LearnPage.LADDER else LearnPage.HOME
        self._set(self._rungs_from(rung), way_back)

    def _drills(self, turns: Sequence[Turn]) -> Iterator[Assignment]:
        for number, turn in enumerate(turns, start=1):
            exercise, level = turn.exercise(self._services.rng), partial(self._drill_level, turn)
            placement = Placement(Course.DRILL, number, len(turns))
            yield Assignment(exercise, placement, turn.achievement, level)

    def _rungs_from(self, rung: ladder.Rung | None) -> Iterator[Assignment]:
        while rung is not None:
            placement = Placement(Course.LADDER, rung.number, len(ladder.ladder()))
            achieved = self._repository.achievements()
            # Unlike a lesson, a puzzle has one answer, which cannot be found a second time.
            helped = rung.achievement in achieved and rung.level(achieved) < ladder.WITHOUT_HINTS
            level = partial(_level, ladder.WITHOUT_HINTS)
            yield Assignment(rung.exercise, placement, rung.achievement, level, helped)
            rung = ladder.next_rung(self._repository.achievements(), rung.number)

    def _drill_level(self, turn: Turn, snapshot: Snapshot) -> int | None:
        """Only a first answer counts, and only when the turn is due."""
        achieved = self._repository.achievements()
        if len(snapshot.marking) > 1 or not turn.is_due(achieved, self._services.clock.now()):
            return None
        before, level = turn.achievement in achieved, level_of(turn.achievement, achieved)
        if snapshot.marking[0]:
            return level + 1
        # Noting the time makes the turn wait, so that its answer is not simply copied.
        return None if before and turn.can_be_shuffled else level

    def _set(self, assignments: Iterator[Assignment], way_back: LearnPage | None) -> None:
        self._queue, self._way_back = assignments, way_back
        self.turn_to(LearnPage.BOARD)
        self._move_on()

    def _move_on(self) -> None:
        self._current = next(self._queue, None)
        if self._current is None:
            self.leave_the_board()
        else:
            exercise, placement = self._current.exercise, self._current.placement
            self._helped = self._current.helped_before
            self.session.play.take(Exercising.of(exercise, placement, helped_before=self._helped))

    def _follow(self) -> None:
        detail = self.session.board.snapshot.detail
        if self._current is not None and isinstance(detail, ExerciseDetail) and detail.moving_on:
            self._move_on()

    def _keep_progress(self, update: Update) -> None:
        snapshot, helped = update.snapshot, self._helped
        self._helped = snapshot.help.assisted
        news = self._helped != helped or any(isinstance(each, Judged) for each in update.events)
        if news and self._current and (level := self._current.level(snapshot)) is not None:
            self._repository.achieve(self._current.achievement, level, self._services.clock.now())


def _level(unaided: int, snapshot: Snapshot) -> int:
    if True not in snapshot.marking:
        return HELPED
    return SOLVED if snapshot.help.assisted else unaided
