"""A solver that is handed on from one test's window to the next, with the answers it has given.

That saves starting its process, and searching the same few games again, some hundreds of times.
"""

import pickle

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.controllers.solver_process import SolverProcess

LAST_SIGNALS = ("answered", "cancelled", "failed", "ended")
_spare = []
_answers = {}  # pickled, so that each window gets its own copy, as it would from the process


class WarmSolver(SolverProcess):
    """Borrows a real one for its first new question, and gives it back at rest."""

    _borrowed = _working_on = None

    def ask(self, question):
        if question in _answers:
            QTimer.singleShot(0, self, lambda: self.answered.emit(pickle.loads(_answers[question])))
            return
        if self._borrowed is None:
            self._borrowed = _spare.pop() if _spare else SolverProcess(None)
            self._borrowed.answered.connect(self._remember)
            for name in LAST_SIGNALS:
                getattr(self._borrowed, name).connect(self._rest)
            for name in ("progressed", *LAST_SIGNALS):
                getattr(self._borrowed, name).connect(getattr(self, name))
        self._working_on = question
        self._borrowed.ask(question)

    def cancel(self):
        if self._working_on is not None:
            self._borrowed.cancel()

    def close(self):
        self.blockSignals(True)
        if self._borrowed is not None:
            self.cancel()
            while self._working_on is not None:
                assert self._borrowed._process.waitForReadyRead() or self._working_on is None
            QObject.disconnect(self._borrowed, None, self, None)
            _spare.append(self._borrowed)
            self._borrowed = None

    def _remember(self, answer):
        _answers[self._working_on] = pickle.dumps(answer)

    def _rest(self):
        self._working_on = None


def end_spare_solvers():
    while _spare:
        _spare.pop().close()
