"""Sets one exercise after another on a board of its own, and keeps what the player achieves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import partial
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from mastermind_qt.controllers.jobs import Lookup, Urgency
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn import course, rounds
from mastermind_qt.learn.drills import Turn
from mastermind_qt.learn.examples import done_together, worked_example
from mastermind_qt.learn.exercises import FitTheRows
from mastermind_qt.learn.exercising import Course, ExerciseDetail, Exercising, Placement, Way
from mastermind_qt.learn.showing import Leading, Showing
from mastermind_qt.models.board import Update
from mastermind_qt.play.achievement import level_of
from mastermind_qt.play.events import Judged
from mastermind_qt.play.intents import StopTrying
from mastermind_qt.play.mode import Deal
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.questions import Ask, Count

DRILLS_AT_ONCE = 5
SEED_BITS = 30


class LearnPage(Enum):
    HOME = auto()
    BOARD = auto()


class Assignment(NamedTuple):
    deal: Callable[[Ask], Deal | None]  # None until the solver has made the exercise
    achievement: str = ""
    # The level that an answer or a hint has just led to, if any.
    level: Callable[[Snapshot], int | None] = lambda _: None

    @classmethod
    def ready(cls, deal: Deal) -> "Assignment":
        return cls(lambda _: deal)


class Tutor(QObject):
    page_turned = Signal()
    game_wanted = Signal()
    """The player has left an exercise that they came to from the game on the main board."""
    card_wanted = Signal()
    """The player has finished the last lesson, which leads to the method card."""

    def __init__(self, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._repository = services, services.repository
        self._lesson = next(iter(course.LESSONS.values()))
        self._then = Way.ONWARD  # where the lesson's round leads
        self._seed = services.rng.getrandbits(SEED_BITS)
        self.session = Session(services, _example(self._lesson).mode)
        self.session.setParent(self)
        self.page = LearnPage.HOME
        self._way_back: LearnPage | None = LearnPage.HOME  # None is the main board
        self._queue: Iterator[Assignment] = iter(())
        self._current: Assignment | None = None
        self._awaited: Assignment | None = None
        self._helped = False
        self.session.board.updated.connect(self._keep_progress)
        # Later, so that the game does not change while its views are being told of a change.
        self.session.board.updated.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        services.jobs.answered.connect(self._open_awaited, Qt.ConnectionType.QueuedConnection)
        self._prepare()

    def leave_the_board(self) -> None:
        self._awaited = None
        self._services.jobs.want(self, Urgency.FIRST, [])
        self._turn_to(self._way_back or LearnPage.HOME)
        if self._way_back is None:
            self.game_wanted.emit()

    def teach(self, lesson: course.Lesson) -> None:
        """A lesson begins with its example, unless a round of it was left unfinished."""
        resumed = lesson.unfinished_round(self._repository.achievements()) is not None
        self._open(lesson, Way.NEXT_LESSON, from_the_example=not resumed)

    def practise(self, lesson: course.Lesson) -> None:
        """Goes straight to a round, and back to Learn's home after it."""
        self._open(lesson, Way.ONWARD, from_the_example=False)

    def drill(self, turns: Sequence[Turn]) -> None:
        self._set(self._drills(turns[:DRILLS_AT_ONCE]), LearnPage.HOME)

    def try_again(self, turn: Turn) -> None:
        """Sets a turn of the game on the main board, and leads back to that game afterwards."""
        self._set(self._drills([turn]), None)

    def demonstrate(self, rules: Rules, clues: tuple[Clue, ...]) -> None:
        """Builds a guess after these rows, and leads back to the game on the main board."""
        deal = Exercising.of(FitTheRows(clues, rules=rules), Placement(Course.DEMONSTRATION))
        self._set([Assignment.ready(deal)], None)

    def _prepare(self) -> None:
        """Starts the solver, which takes longer than making an exercise, and has it make those
        that unfinished rounds go on with."""
        ask, achieved = Lookup(self._services.jobs), self._repository.achievements()
        ask(Count(course.CLASSIC, ()))
        for lesson in course.LESSONS.values():
            if left := lesson.unfinished_round(achieved):
                lesson.recipes[left.to_do[0]](left.seed, left.to_do[0], ask)
        self._services.jobs.want(self, Urgency.SOMETIME, ask.questions)

    def _open(self, lesson: course.Lesson, then: Way, *, from_the_example: bool) -> None:
        self._lesson, self._then = lesson, then if course.lesson_after(lesson) else Way.METHOD_CARD
        coming = lesson.next_round(self._repository.achievements(), self._seed)
        # The whole round is made while the player looks at what comes first.
        ask = Lookup(self._services.jobs)
        for place in coming.to_do:
            lesson.recipes[place](coming.seed, place, ask)
        self._services.jobs.want(self, Urgency.SOON, ask.questions)
        first = [_example(lesson), _together(lesson)] if from_the_example else []
        self._set(chain(map(Assignment.ready, first), self._round(coming)), LearnPage.HOME)

    def _round(self, coming: rounds.Round) -> Iterator[Assignment]:
        for place in coming.to_do:
            deal = partial(self._deal, coming, place)
            yield Assignment(deal, coming.achievement(place), _level)

    def _deal(self, coming: rounds.Round, place: int, ask: Ask) -> Deal | None:
        name, seed, last = coming.lesson, coming.seed, place == rounds.ROUND - 1
        if (exercise := course.LESSONS[name].recipes[place](seed, place, ask)) is None:
            return None
        now = rounds.rounds_of(name, self._repository.achievements()).get(seed, coming)
        then = self._then if last else Way.ONWARD
        placement = Placement(Course.ROUND, place + 1, rounds.ROUND, name, now.at_once, then)
        return Exercising.of(exercise, placement, helped_before=now.levels[place] is not None)

    def _drills(self, turns: Sequence[Turn]) -> Iterator[Assignment]:
        for number, turn in enumerate(turns, start=1):
            placement = Placement(Course.DRILL, number, len(turns))
            yield Assignment.ready(
                Exercising.of(turn.exercise(self._services.rng), placement)
            )._replace(achievement=turn.achievement, level=partial(self._drill_level, turn))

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

    def _turn_to(self, page: LearnPage) -> None:
        self.page = page
        self.page_turned.emit()

    def _set(self, assignments: Iterable[Assignment], way_back: LearnPage | None) -> None:
        self._queue, self._way_back = iter(assignments), way_back
        self._move_on()

    def _move_on(self) -> None:
        self._current, self._awaited = None, next(self._queue, None)
        if self._awaited is None:
            self.leave_the_board()
        else:
            self._services.jobs.try_again()
            self._open_awaited()

    def _open_awaited(self) -> None:
        """Whatever is on show stays there until the exercise has been made."""
        if (assignment := self._awaited) is None:
            return
        ask = Lookup(self._services.jobs)
        deal = assignment.deal(ask)
        self._services.jobs.want(self, Urgency.FIRST, ask.questions)
        if deal is not None:
            self._awaited = None
            if self.page is not LearnPage.BOARD:
                self._turn_to(LearnPage.BOARD)
            self._current, self._helped = assignment, deal.mode.snapshot().help.assisted
            self.session.play.take(deal)
            if assignment.achievement:  # or the preference for trying rows would cost its star
                self.session.send(StopTrying())

    def _follow(self) -> None:
        detail = self.session.board.snapshot.detail_as(ExerciseDetail)
        if self._current is None or detail.leaving is None:
            return
        if detail.leaving in (Way.EXAMPLE, Way.EXERCISES):
            self._open(self._lesson, self._then, from_the_example=detail.leaving is Way.EXAMPLE)
        elif detail.leaving is Way.NEXT_LESSON and (following := course.lesson_after(self._lesson)):
            self.teach(following)
        else:
            self._move_on()
        if detail.leaving is Way.METHOD_CARD:
            self.card_wanted.emit()

    def _keep_progress(self, update: Update) -> None:
        snapshot, helped = update.snapshot, self._helped
        self._helped = snapshot.help.assisted
        news = self._helped != helped or any(isinstance(each, Judged) for each in update.events)
        if news and self._current and (level := self._current.level(snapshot)) is not None:
            self._repository.achieve(self._current.achievement, level, self._services.clock.now())


def _example(lesson: course.Lesson) -> Deal:
    placement = Placement(Course.EXAMPLE, lesson=lesson.name)
    return Showing.of(worked_example(lesson.name).exercise, placement)


def _together(lesson: course.Lesson) -> Deal:
    placement = Placement(Course.TOGETHER, lesson=lesson.name)
    return Leading.of(done_together(lesson.name).exercise, placement)


def _level(snapshot: Snapshot) -> int:
    if True not in snapshot.marking:
        return rounds.HELPED
    return rounds.SOLVED if snapshot.help.assisted else rounds.FIRST_TRY
