"""The one route from the solver's answers to the screen. It joins the snapshot, the findings and
the events of a board into an update, and keeps track of what the player is looking at."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.controllers.jobs import Lookup, Urgency
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.setting_table import COACH, HINTS_FROM
from mastermind_qt.models.board import BoardModel, Update
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import gradings
from mastermind_qt.play.events import Began, Event, Refused
from mastermind_qt.play.findings import Findings, Inquiry, Viewing
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Question

Find = Callable[[Inquiry], Findings]
PATIENCE_MS = 300


class CoachController(QObject):
    def __init__(
        self, play: PlayController, services: Services, find: Find | None, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._play, self._jobs, self._settings = play, services.jobs, services.settings
        self._own_find = find
        self._snapshot, self._find, self._viewing = play.snapshot, find or play.find, Viewing()
        self._awaited: list[Question[Any]] = []
        self._slow = False
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)
        # Later, since help counts only once it is on show.
        self._help_shown = QTimer(self, singleShot=True, interval=0)
        self._help_shown.timeout.connect(self._note_help)
        self.board = BoardModel(Update(self._snapshot, self._inquire()), self)
        play.moved.connect(self._follow)
        self._settings.changed.connect(self.refresh)
        self._jobs.answered.connect(self._show_answers)
        self._jobs.progressed.connect(self._show_progress)
        self._watch_the_wait()

    def refresh(self) -> None:
        self._show(self._inquire())

    def explain(self, row: int | None) -> None:
        """Looks into a row, or stops if it is on show already. None means the next row."""
        row = self._row_to_explain(row)
        self._view(Viewing(row, scoring=self._viewing.scoring and row is not None))

    def score_next_row(self) -> None:
        """The reply of the row on show comes first, if it is not explained yet."""
        row = self._viewing.row
        if row is None or self._viewing.scoring or not self.board.update.findings.coached:
            row = self._row_to_explain(None)
        self._view(Viewing(row, scoring=True))

    def toggle_scoring(self) -> None:
        self._view(Viewing(self._viewing.row, scoring=not self._viewing.scoring))

    def compare_with(self, rival: Strategy) -> None:
        """Asked a second time, it puts the comparison away."""
        row, shown = self._viewing.row, self._viewing.rival
        self._view(Viewing(row, rival=None if rival is shown else rival))

    def toggle_steps(self) -> None:
        """A hint that is still untold is told at once."""
        if self._snapshot.allows(intents.Tell):
            self._play.send(intents.Tell())
        viewing = self._viewing
        self._view(Viewing(viewing.row, unfolded=not viewing.unfolded))

    def choose_step(self, step: int) -> None:
        self._view(self._viewing._replace(step=step))

    def _row_to_explain(self, row: int | None) -> int | None:
        rows = self._snapshot.own_rows or range(len(self._snapshot.clues))
        shown = self._viewing.row
        if row is None:
            return next((each for each in rows if shown is None or each > shown), rows[0])
        return row if row != shown and row in rows else None

    def _view(self, viewing: Viewing) -> None:
        self._viewing = viewing
        self.refresh()

    def _follow(self, events: tuple[Event, ...]) -> None:
        if Began() in events or _subject(self._play.snapshot) != _subject(self._snapshot):
            self._viewing = Viewing()
        if any(isinstance(event, Refused) and event.refusal.misfit for event in events):
            self._viewing = self._viewing._replace(refused=True)
        elif self._play.snapshot.draft != self._snapshot.draft:
            self._viewing = self._viewing._replace(refused=False)
        self._snapshot, self._find = self._play.snapshot, self._own_find or self._play.find
        self._show(self._inquire(), events)

    def _show_answers(self) -> None:
        """An answer may be for another board, and then nothing is drawn again."""
        if (findings := self._inquire()) != self.board.update.findings:
            self._show(findings)
        self._watch_the_wait()

    def _inquire(self) -> Findings:
        snapshot, settings, ask = self._snapshot, self._settings, Lookup(self._jobs)
        found = self._find(
            Inquiry(snapshot, ask, self._viewing, settings[COACH], settings[HINTS_FROM])
        )
        self._awaited = [*self._play.awaited, *ask.questions]
        self._jobs.want(self, Urgency.AWAITED, self._awaited)
        self._jobs.want(self, Urgency.SOON, _groundwork(snapshot) if found.coached else [])
        return replace(found, failed=found.failed or any(map(self._jobs.failed, self._awaited)))

    def _show(self, findings: Findings, events: tuple[Event, ...] = ()) -> None:
        self.board.show(Update(self._snapshot, findings, self._viewing, events))
        if findings.help_shown - self._snapshot.help.used and self._snapshot.allows(
            intents.NoteHelp
        ):
            self._help_shown.start()
        self._watch_the_wait()

    def _note_help(self) -> None:
        if names := self.board.update.findings.help_shown - self._snapshot.help.used:
            self._play.send(intents.NoteHelp(names))

    def _watch_the_wait(self) -> None:
        if all(self._jobs.has(each) or self._jobs.failed(each) for each in self._awaited):
            self._patience.stop()
            self._slow = False
            self.board.progressed.emit(None)
        elif not self._slow and not self._patience.isActive():
            self._patience.start()

    def _lose_patience(self) -> None:
        self._slow = True
        self._show_progress(0)

    def _show_progress(self, share: float) -> None:
        if self._slow:
            slow = {each for each in self._awaited if not isinstance(each, questions.Count)}
            self.board.progressed.emit((sum(map(self._jobs.has, slow)) + share) / max(1, len(slow)))


def _subject(snapshot: Snapshot) -> object:
    """When this changes, what the player was looking at is gone."""
    return snapshot.clues, snapshot.uncovered, snapshot.help.aid, snapshot.help.hint, snapshot.over


def _groundwork(snapshot: Snapshot) -> list[Question[Any]]:
    """Grading goes on while the player thinks. Their first peg wakes the solver."""
    if snapshot.clues or snapshot.draft is None or snapshot.draft.blank:
        return [*gradings(snapshot).values()]
    return [questions.Suggest(snapshot.rules, ())]
