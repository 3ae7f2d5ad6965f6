"""Background work. Users say which answers they want, and look up those that have come."""

from enum import IntEnum
from typing import TYPE_CHECKING, Any, TypeVar, cast

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.protocol.questions import ListCodes, Question

if TYPE_CHECKING:
    from mastermind_qt.controllers.solver_process import SolverProcess

A = TypeVar("A")
ANSWERS_KEPT = 400
CRASHES_BORNE = 2


class Urgency(IntEnum):
    AWAITED = 0
    SOON = 1
    SOMETIME = 2


class SolverError(Exception):
    pass


class Jobs(QObject):
    answered = Signal()
    progressed = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self._wanted: dict[Urgency, list[Question[Any]]] = {urgency: [] for urgency in Urgency}
        self._answers: dict[Question[Any], object] = {}
        self._failed: set[Question[Any]] = set()
        self._running: Question[Any] | None = None
        self._cancelling = self._closed = False
        self._crashes = 0
        self._process: SolverProcess | None = None
        # Later, so that starting the process never holds up a reply or the first paint.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._dispatch)

    @property
    def idle(self) -> bool:
        return self._running is None and self._next() is None

    def want(self, urgency: Urgency, questions: list[Question[Any]]) -> None:
        """Replaces what was wanted at this urgency. Work that is no longer first is cancelled."""
        self._wanted[urgency] = questions
        if self._next() != self._running:
            self._soon.start()

    def has(self, question: Question[Any]) -> bool:
        return question in self._answers

    def failed(self, question: Question[Any]) -> bool:
        return question in self._failed or self._crashes > CRASHES_BORNE

    def answer(self, question: Question[A]) -> A | None:
        return cast("A | None", self._answers.get(question))

    def try_again(self) -> None:
        self._failed.clear()
        self._crashes = 0

    def close(self) -> None:
        self._closed, self._running = True, None
        if self._process is not None:
            self._process.close()

    def _next(self) -> Question[Any] | None:
        wanted = (question for questions in self._wanted.values() for question in questions)
        return next((q for q in wanted if not self.has(q) and not self.failed(q)), None)

    def _dispatch(self) -> None:
        question = None if self._closed else self._next()
        if self._running is None and question is not None:
            self._running, self._cancelling = question, False
            self._solver().ask(question)
        elif self._running not in (None, question) and not self._cancelling:
            self._cancelling = True
            self._solver().cancel()

    def _solver(self) -> "SolverProcess":
        if self._process is None:
            from mastermind_qt.controllers.solver_process import SolverProcess

            process = self._process = SolverProcess(self)
            process.progressed.connect(self.progressed)
            process.answered.connect(self._keep)
            process.cancelled.connect(self._move_on)
            process.failed.connect(self._give_up)
            process.ended.connect(self._note_end)
        return self._process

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
        wanted = {each for questions in self._wanted.values() for each in questions}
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
        if self._crashes > CRASHES_BORNE:
            self.answered.emit()
            raise SolverError(self._solver().last_words())
