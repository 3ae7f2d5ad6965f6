"""A solver's process that is handed on from one test's window to the next.

That saves starting it, and searching the same few games again, some hundreds of times.
"""

from PySide6.QtCore import QObject

from mastermind_qt.controllers.solver_process import SolverProcess

LAST_SIGNALS = ("answered", "cancelled", "failed", "ended")
_spare = []


class WarmSolver(SolverProcess):
    """Borrows a real one for its first question, and gives it back at rest."""

    _borrowed, _working = None, False

    def ask(self, question):
        if self._borrowed is None:
            self._borrowed = _spare.pop() if _spare else SolverProcess(None)
            for name in LAST_SIGNALS:
                getattr(self._borrowed, name).connect(self._rest)
            for name in ("progressed", *LAST_SIGNALS):
                getattr(self._borrowed, name).connect(getattr(self, name))
        self._working = True
        self._borrowed.ask(question)

    def cancel(self):
        self._borrowed.cancel()

    def close(self):
        if self._borrowed is not None:
            self.blockSignals(True)
            self.cancel()
            while self._working:
                assert self._borrowed._process.waitForReadyRead() or not self._working
            QObject.disconnect(self._borrowed, None, self, None)
            _spare.append(self._borrowed)
            self._borrowed = None

    def _rest(self):
        self._working = False


def end_spare_solvers():
    while _spare:
        _spare.pop().close()
