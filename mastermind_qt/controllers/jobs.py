"""Background work. Users say which answers they want, and look up those that have come."""

import sys
from enum import IntEnum
from pathlib import Path
from typing import Any, TypeVar, cast

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from mastermind_qt.modes.coaching import ListCodes, Question
from mastermind_qt.modes.wire import WORKER_FLAG, Said, frame, unframe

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
        self._buffer = bytearray()
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._note_error)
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

    def close(self) -> None:
        """The process holds nothing worth keeping, so it is not asked nicely."""
        self._closed, self._running = True, None
        self._process.kill()
        self._process.waitForFinished(2000)

    def _next(self) -> Question[Any] | None:
        wanted = (question for questions in self._wanted.values() for question in questions)
        return next((q for q in wanted if not self.has(q) and not self.failed(q)), None)

    def _dispatch(self) -> None:
        question = None if self._closed else self._next()
        if self._running is None and question is not None:
            self._running, self._cancelling = question, False
            if self._process.state() is QProcess.ProcessState.NotRunning:
                self._start()
            if self._running is not None:
                self._process.write(frame(question))
        elif self._running not in (None, question) and not self._cancelling:
            self._cancelling = True
            self._process.write(frame(None))

    def _start(self) -> None:
        environment = QProcessEnvironment.systemEnvironment()
        # The solver multiplies no matrices, and each thread of that library costs memory.
        environment.insert("OPENBLAS_NUM_THREADS", "1")
        self._process.setProcessEnvironment(environment)
        self._process.setWorkingDirectory(str(Path(__file__).parents[2]))
        self._buffer.clear()
        module = [] if getattr(sys, "frozen", False) else ["-m", "mastermind_qt"]
        self._process.start(sys.executable, [*module, WORKER_FLAG])

    def _read(self) -> None:
        self._buffer += self._process.readAllStandardOutput().data()
        for said, content in cast("list[tuple[Said, Any]]", unframe(self._buffer)):
            question = self._running
            if question is None:
                continue
            if said is Said.PROGRESS:
                self.progressed.emit(content)
                continue
            self._running, self._crashes = None, 0
            if said is Said.ANSWER:
                self._keep(question, content)
            elif said is Said.FAILED:
                self._failed.add(question)
            self._soon.start()
            self.answered.emit()
            if said is Said.FAILED:
                raise SolverError(content)

    def _keep(self, question: Question[Any], answer: object) -> None:
        wanted = {each for questions in self._wanted.values() for each in questions}
        spare = [each for each in self._answers if each not in wanted]
        excess = max(0, len(self._answers) - ANSWERS_KEPT)
        # A list of codes can take megabytes.
        for old in {*spare[:excess], *(each for each in spare if isinstance(each, ListCodes))}:
            del self._answers[old]
        self._answers[question] = answer

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self._ended(-1, QProcess.ExitStatus.CrashExit)

    def _ended(self, code: int, status: QProcess.ExitStatus) -> None:
        """It also leaves of itself when idle, perhaps just as a question was sent."""
        if self._closed:
            return
        self._running = None
        self._crashes += code != 0 or status is QProcess.ExitStatus.CrashExit
        self._soon.start()
        if self._crashes > CRASHES_BORNE:
            self.answered.emit()
            said = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
            raise SolverError(f"{self._process.errorString()}\n{said}")
