"""Background work. Owners say which answers they want, and look up those that have come."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any, TypeVar, cast
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.controllers.solver_process import SolverProcess
from mastermind_qt.protocol.questions import ListCodes, Question

A = TypeVar("A")
ANSWERS_KEPT = 400
CRASHES_BORNE = 2


class Urgency(IntEnum):
    FIRST = 0  # quick, and nothing can go on without it
    AWAITED = 1
    SOON = 2
    SOMETIME = 3


class SolverError(Exception):
    pass


class Jobs(QObject):
    answered = Signal()
    progressed = Signal(float)
    stalled_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._wants: dict[Urgency, WeakKeyDictionary[QObject, list[Question[Any]]]] = {
            urgency: WeakKeyDictionary() for urgency in Urgency
        }
        self._answers: dict[Question[Any], object] = {}
        self._failed: set[Question[Any]] = set()
        self._running: Question[Any] | None = None
        self._cancelling = self._closed = False
        self._crashes = 0
        self.stalled = False  # whether something that is wanted has failed
        self.answered.connect(self._note_stall)
        process = self._process = SolverProcess(self)
        process.progressed.connect(self.progressed)
        process.answered.connect(self._keep)
        process.cancelled.connect(self._move_on)
        process.failed.connect(self._give_up)
        process.ended.connect(self._note_end)
        # Later, so that starting the process never holds up a reply or the first paint.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._dispatch)

    @property
    def idle(self) -> bool:
        return self._running is None and self._next() is None

    @property
    def down(self) -> bool:
        """Whether the solver has died so often that it is asked nothing until `try_again`."""
        return self._crashes > CRASHES_BORNE

    def want(self, owner: QObject, urgency: Urgency, questions: list[Question[Any]]) -> None:
        """Replaces what `owner` wanted at this urgency. Work no longer first is cancelled."""
        self._wants[urgency][owner] = questions
        self._note_stall()
        if self._next() != self._running:
            self._soon.start()

    def has(self, question: Question[Any]) -> bool:
        return question in self._answers

    def failed(self, question: Question[Any]) -> bool:
        return question in self._failed or (self.down and not self.has(question))

    def answer(self, question: Question[A]) -> A | None:
        return cast("A | None", self._answers.get(question))

    def try_again(self) -> None:
        if self._failed or self._crashes:
            self._failed.clear()
            self._crashes = 0
            self._soon.start()
            self.answered.emit()

    def close(self) -> None:
        self._closed, self._running = True, None
        self._process.close()

    def _wanted(self) -> Iterator[Question[Any]]:
        for owners in self._wants.values():
            for questions in owners.values():
                yield from questions

    def _next(self) -> Question[Any] | None:
        return next((q for q in self._wanted() if not self.has(q) and not self.failed(q)), None)

    def _note_stall(self) -> None:
        stalled = (self.down or bool(self._failed)) and any(map(self.failed, self._wanted()))
        if stalled != self.stalled:
            self.stalled = stalled
            self.stalled_changed.emit()

    def _dispatch(self) -> None:
        question = None if self._closed else self._next()
        if self._running is None and question is not None:
            self._running, self._cancelling = question, False
            self._process.ask(question)
        elif self._running not in (None, question) and not self._cancelling:
            self._cancelling = True
            self._process.cancel()

    def _move_on(self) -> None:
        self._running, self._crashes = None, 0
        self._soon.start()
        self.answered.emit()

    def _give_up(self, trace: str) -> None:
        if self._running is not None:
            self._failed.add(self._running)
        self._move_on()
        raise SolverError(trace)

    def _keep(self, answer: object) -> None:
        wanted = set(self._wanted())
        spare = [each for each in self._answers if each not in wanted]
        excess = max(0, len(self._answers) - ANSWERS_KEPT)
        # A list of codes can take megabytes.
        for old in {*spare[:excess], *(each for each in spare if isinstance(each, ListCodes))}:
            del self._answers[old]
        if self._running is not None:
            self._answers[self._running] = answer
        self._move_on()

    def _note_end(self, crashed: bool) -> None:
        """An idle solver may leave just as a question is sent, which is then asked again."""
        self._running = None
        self._crashes += crashed
        self._soon.start()
        if self.down:
            self.answered.emit()
            raise SolverError(self._process.last_words())


class Lookup:
    """An `Ask` that reads the answers of `Jobs`, and notes each question that it is asked."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.questions: list[Question[Any]] = []

    def __call__(self, question: Question[A], /) -> A | None:
        self.questions.append(question)
        return self._jobs.answer(question)
