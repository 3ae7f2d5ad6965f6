"""The game on a board, as its views may see it."""

from collections import deque
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.play.events import Event
from mastermind_qt.play.findings import Findings, Viewing
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.building import Line
from mastermind_qt.protocol.deductions import Fact


class Update(NamedTuple):
    """All that the views of a board show, and what has happened since the last update."""

    snapshot: Snapshot
    findings: Findings
    viewing: Viewing = Viewing()
    events: tuple[Event, ...] = ()

    @property
    def chosen_step(self) -> int | None:
        """A hint opens on its first step, and a solution on none."""
        chosen, count = self.viewing.step, len(self.findings.steps)
        if chosen is None and self.findings.hint is not None:
            chosen = 0
        return chosen if chosen in range(count) else None

    @property
    def build_line(self) -> Line | None:
        """The last line of the build that is on show."""
        lines = self.findings.build.lines if self.findings.build else ()
        return lines[min(self.snapshot.help.line, len(lines) - 1)] if lines else None

    @property
    def pointed_at(self) -> tuple[Fact, ...]:
        """The facts that the coach is speaking of, for the notebook to ring."""
        hint, steps = self.findings.hint, self.findings.steps
        if hint is None or not self.snapshot.help.told:
            return ()
        return (
            hint.facts + hint.wrong if self.chosen_step is None else steps[self.chosen_step].facts
        )


class BoardModel(QObject):
    updated = Signal(object)
    """Carries the Update."""
    progressed = Signal(object)
    """Carries a share from 0 to 1 while the solver keeps the player waiting, and then None."""

    def __init__(self, update: Update, parent: QObject) -> None:
        super().__init__(parent)
        self.update = update
        self._waiting: deque[Update] = deque()

    @property
    def snapshot(self) -> Snapshot:
        return self.update.snapshot

    def show(self, update: Update) -> None:
        """An update that a listener brings about waits its turn, so all hear them in order."""
        self._waiting.append(update)
        if len(self._waiting) == 1:
            while self._waiting:
                self.update = self._waiting[0]
                self.updated.emit(self.update)
                self._waiting.popleft()
