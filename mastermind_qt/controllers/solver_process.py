"""The process in which the solver runs. It is started by the first message that it is sent."""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from mastermind_qt import WORKER_FLAG
from mastermind_qt.protocol.wire import MessageKind, frame, unframe


class SolverProcess(QObject):
    progressed = Signal(float)
    answered = Signal(object)
    cancelled = Signal()
    failed = Signal(str)
    ended = Signal(bool)
    """Whether it crashed: it also leaves of itself when idle."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._buffer = bytearray()
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._note_end)
        self._process.errorOccurred.connect(self._note_error)

    def ask(self, question: object) -> None:
        if self._process.state() is QProcess.ProcessState.NotRunning:
            self._start()
        self._send(question)

    def cancel(self) -> None:
        self._send(None)

    def last_words(self) -> str:
        said = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        return f"{self._process.errorString()}\n{said}"

    def close(self) -> None:
        """It holds nothing worth keeping, so it is not asked nicely."""
        self.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished(2000)

    def _send(self, message: object) -> None:
        if self._process.state() is not QProcess.ProcessState.NotRunning:
            self._process.write(frame(message))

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
        for message in unframe(self._buffer):
            match message:
                case MessageKind.PROGRESS, share:
                    self.progressed.emit(share)
                case MessageKind.ANSWER, answer:
                    self.answered.emit(answer)
                case MessageKind.CANCELLED, _:
                    self.cancelled.emit()
                case MessageKind.FAILED, trace:
                    self.failed.emit(trace)

    def _note_error(self, error: QProcess.ProcessError) -> None:
        if error is QProcess.ProcessError.FailedToStart:
            self.ended.emit(True)

    def _note_end(self, code: int, status: QProcess.ExitStatus) -> None:
        self.ended.emit(code != 0 or status is QProcess.ExitStatus.CrashExit)
