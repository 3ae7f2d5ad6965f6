"""Sets one exercise after another on a board of its own, and keeps what the player achieves."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.session import Session
from mastermind_qt.learn import course, ladder
from mastermind_qt.learn.drills import Turn
from mastermind_qt.learn.exercises import Exercise
from mastermind_qt.learn.exercising import Course, Exercising, Spot, Working
from mastermind_qt.play.events import Event, Judged
from mastermind_qt.play.snapshot import Snapshot

DRILLS_AT_ONCE = 5


class Page(Enum):
    HOME = auto()
    LADDER = auto()
    BOARD = auto()


class Assignment(NamedTuple):
    exercise: Exercise
    spot: Spot
    achievement: str
    level: Callable[[Snapshot], int | None]  # that an answer has just reached, if it has


class Tutor(QObject):
    page_turned = Signal()
    game_wanted = Signal()
    """The player has left an exercise that they came to from the game on the main board."""

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._repository = services, services.repository
        lesson = next(iter(course.LESSONS.values()))
        start = Spot(Course.LESSON, 1, len(lesson.exercises), lesson.name)
        self.session = Session(services, Exercising.of(lesson.exercises[0], start).mode)
        self.session.setParent(self)
        self.page = Page.HOME
        self._way_back: Page | None = Page.HOME  # None is the main board
        self._queue: Iterator[Assignment] = iter(())
        self._current: Assignment | None = None
        self.session.board.happened.connect(self._keep_progress)
        # Later, so that the game does not change while its views are being told of a change.
        self.session.board.changed.connect(self._follow, Qt.ConnectionType.QueuedConnection)

    def turn_to(self, page: Page) -> None:
        self.page = page
        self.page_turned.emit()

    def leave_the_board(self) -> None:
        self.turn_to(self._way_back or Page.HOME)
        if self._way_back is None:
            self.game_wanted.emit()

    def teach(self, lesson: course.Lesson) -> None:
        """From where it was left, or from its start if it was finished."""
        levels = lesson.levels(self._repository.achievements())
        assignments = (
            Assignment(
                lesson.exercises[index],
                Spot(Course.LESSON, index + 1, len(levels), lesson.name),
                lesson.achievement(index),
                _lesson_level,
            )
            for index in range(0 if all(levels) else levels.index(0), len(levels))
        )
        self._set(assignments, Page.HOME)

    def drill(self, turns: Sequence[Turn]) -> None:
        self._set(self._drills(turns[:DRILLS_AT_ONCE]), Page.HOME)

    def try_again(self, turn: Turn) -> None:
        """Sets a turn of the game on the main board, and leads back to that game afterwards."""
        self._set(self._drills([turn]), None)

    def climb(self, rung: ladder.Rung) -> None:
        self._set(self._rungs_from(rung), Page.LADDER if self.page is Page.LADDER else Page.HOME)

    def _drills(self, turns: Sequence[Turn]) -> Iterator[Assignment]:
        for number, turn in enumerate(turns, start=1):
            exercise, spot = (
                turn.exercise(self._services.rng),
                Spot(Course.DRILL, number, len(turns)),
            )
            yield Assignment(exercise, spot, turn.achievement, partial(self._drill_level, turn))

    def _rungs_from(self, rung: ladder.Rung | None) -> Iterator[Assignment]:
        while rung is not None:
            spot = Spot(Course.LADDER, rung.number, len(ladder.ladder()))
            yield Assignment(rung.exercise, spot, rung.achievement, _puzzle_level)
            rung = ladder.next_rung(self._repository.achievements(), rung.number)

    def _drill_level(self, turn: Turn, snapshot: Snapshot) -> int | None:
        """Only a first answer counts, and only when the turn is due."""
        achieved = self._repository.achievements()
        if len(snapshot.marking) > 1 or not turn.is_due(achieved, self._services.clock.now()):
            return None
        before = achieved.get(turn.achievement)
        if snapshot.marking[0]:
            return 1 + (before.level if before else 0)
        return None if before else 0

    def _set(self, assignments: Iterator[Assignment], way_back: Page | None) -> None:
        self._queue, self._way_back = assignments, way_back
        self.turn_to(Page.BOARD)
        self._move_on()

    def _move_on(self) -> None:
        self._current = next(self._queue, None)
        if self._current is None:
            self.leave_the_board()
        else:
            self.session.play.take(Exercising.of(self._current.exercise, self._current.spot))

    def _follow(self) -> None:
        detail = self.session.board.snapshot.detail
        if self._current is not None and isinstance(detail, Working) and detail.moving_on:
            self._move_on()

    def _keep_progress(self, happened: tuple[Event, ...]) -> None:
        if self._current is not None and any(isinstance(each, Judged) for each in happened):
            level = self._current.level(self.session.board.snapshot)
            if level is not None:
                self._repository.achieve(
                    self._current.achievement, level, self._services.clock.now()
                )


def _lesson_level(snapshot: Snapshot) -> int | None:
    at_once = snapshot.marking == (True,) and not snapshot.help.assisted
    return (course.FIRST_TRY if at_once else 1) if snapshot.marking[-1] else None


def _puzzle_level(snapshot: Snapshot) -> int | None:
    return (1 if snapshot.help.assisted else ladder.WITHOUT_HINTS) if snapshot.marking[-1] else None
