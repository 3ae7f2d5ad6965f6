"""Works out which questions a board raises, and shows or delivers the answers that have come."""

from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.controllers.jobs import Urgency
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.setting_table import COACH, HINTS_FROM
from mastermind_qt.models.coach import Coaching, CoachModel, Reading, takeaway
from mastermind_qt.play import intents
from mastermind_qt.play.events import Began, Event
from mastermind_qt.play.intents import Aid
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Strategy, Tally
from mastermind_qt.protocol.questions import Question

A = TypeVar("A")
PATIENCE_MS = 300


class CoachController(QObject):
    def __init__(self, play: PlayController, services: Services, parent: QObject) -> None:
        super().__init__(parent)
        self._play, self._jobs, self._settings = play, services.jobs, services.settings
        self.model = CoachModel(self)
        self._awaited: list[Question[Any]] = []
        self._reading = Reading()
        self._subject: object = None
        self._slow = False
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)
        # Later, so that the game does not change while its views are being told of a change.
        self._delivery = QTimer(self, singleShot=True, interval=0)
        self._delivery.timeout.connect(self._deliver)
        play.board.happened.connect(self._follow)
        for signal in (play.board.changed, self._jobs.answered, self._settings.changed):
            signal.connect(self._refresh)
        self._jobs.progressed.connect(self._show_progress)
        self._refresh()

    def compare_with(self, rival: Strategy) -> None:
        """Asked a second time, it puts the comparison away."""
        self._read(Reading(rival=None if rival is self._reading.rival else rival))

    def another_fact(self) -> None:
        self._read(self._reading._replace(hint=self._reading.hint + 1, step=None))

    def toggle_steps(self) -> None:
        self._read(Reading(self._reading.hint, unfolded=not self._reading.unfolded))

    def choose_step(self, step: int) -> None:
        self._read(self._reading._replace(step=step))

    def toggle_scoring(self) -> None:
        self._read(Reading(scoring=not self._reading.scoring))

    def score_next_row(self) -> None:
        """The reply of the row on show comes first, if it is not explained yet."""
        on_show = self._play.board.snapshot.explained_row is not None
        if self._reading.scoring or not (on_show and self.model.coaching.shown):
            self._play.send(intents.Explain())
        self._read(Reading(scoring=True))

    def use_hint(self) -> None:
        if (suggestion := self.model.coaching.suggestion) is not None:
            self._play.send(intents.Fill(suggestion.guess))

    def _follow(self, events: tuple[Event, ...]) -> None:
        if Began() in events:
            self._jobs.try_again()

    def _read(self, reading: Reading) -> None:
        self._reading = reading
        self._refresh()

    def _keep_place(self, snapshot: Snapshot) -> None:
        """The reading begins afresh with another subject. Only scoring goes on from row to row."""
        subject = (snapshot.clues, snapshot.uncovered, snapshot.help.aid, snapshot.explained_row)
        if subject != self._subject:
            scoring = self._reading.scoring and snapshot.explained_row is not None
            self._subject, self._reading = subject, Reading(scoring=scoring)

    def _ask(self, question: Question[A]) -> A | None:
        self._awaited.append(question)
        return self._jobs.answer(question)

    def _refresh(self) -> None:
        snapshot, self._awaited = self._play.board.snapshot, self._play.requests
        coachable = snapshot.allows(intents.AskForHint) or snapshot.allows(intents.Review)
        self._keep_place(snapshot)
        view = Coaching(coachable and self._settings[COACH], self._reading)
        if view.shown:
            view = self._with_counts(view, snapshot)
            view = self._review(view, snapshot) if snapshot.over else self._aid(view, snapshot)
        elif snapshot.allows(intents.Review):  # the stars need them too
            view = self._with_verdicts(view, snapshot)
        self._jobs.want(self, Urgency.AWAITED, self._awaited)
        self._jobs.want(self, Urgency.SOON, self._groundwork(snapshot) if view.shown else [])
        # A game whose word has since left the list has no code that the solver knows.
        at_a_loss = view.tally is not None and not view.tally.left
        failed = at_a_loss or any(map(self._jobs.failed, self._awaited))
        self.model.show(view._replace(failed=failed))
        if self._aid_is_new() or any(map(self._jobs.has, self._play.requests)):
            self._delivery.start()
        self._watch_the_wait()

    def _with_counts(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        rules, clues, uncovered = snapshot.rules, snapshot.clues, snapshot.uncovered
        tally: Tally | None = Tally(rules.secret_count, rules.secret_count, ())
        if clues or uncovered or snapshot.help.aid is Aid.GRID:
            tally = self._ask(questions.Count(rules, clues, uncovered))
        after = (
            self._ask(questions.Count(rules, clues[: row + 1], snapshot.assistance.known_at(row)))
            for row in range(len(clues))
        )
        counts = tuple(each.left if each else None for each in after)
        return view._replace(tally=tally, counts=counts)

    def _aid(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        position = (snapshot.rules, snapshot.clues, snapshot.uncovered)
        match snapshot.help.aid:
            case Aid.LIST:
                return view._replace(codes=self._ask(questions.ListCodes(*position)) or b"")
            case Aid.FACT:
                return view._replace(
                    hint=self._ask(questions.FindHint(*position, view.reading.hint))
                )
            case Aid.GUESS:
                question = questions.Suggest(*position, strategy=self._settings[HINTS_FROM])
                return view._replace(suggestion=self._ask(question))
        return view

    def _review(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        rules, rival, row = snapshot.rules, view.reading.rival, snapshot.explained_row
        if rival is not None and snapshot.code is not None:
            rows = self._ask(questions.Rival(rules, (), (), snapshot.code, rival))
            view = view._replace(rival_rows=rows)
        view = self._with_verdicts(view, snapshot)
        if row is None and view.graded:
            row = takeaway(view.graded)
        if row is not None and view.reading.unfolded and (verdict := view.verdicts.get(row)):
            question = questions.Solve(rules, snapshot.clues[:row], verdict.uncovered)
            view = view._replace(solution=self._ask(question))
        return view._replace(reviewed_row=row)

    def _with_verdicts(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        return view._replace(verdicts={n: self._ask(q) for n, q in _gradings(snapshot).items()})

    def _aid_is_new(self) -> bool:
        snapshot, view = self._play.board.snapshot, self.model.coaching
        grid = snapshot.help.aid is Aid.GRID and view.tally
        shown = view.hint or view.suggestion or view.codes or grid
        return bool(shown) and snapshot.allows(intents.NoteHelp)

    def _deliver(self) -> None:
        answered = filter(self._jobs.has, self._play.requests)
        if answers := tuple((question, self._jobs.answer(question)) for question in answered):
            self._play.send(intents.SolverAnswered(answers))
        if self._aid_is_new():
            self._play.send(intents.NoteHelp())

    def _groundwork(self, snapshot: Snapshot) -> list[Question[Any]]:
        """Grading goes on while the player thinks. Their first peg wakes the solver."""
        if snapshot.clues or snapshot.draft is None or snapshot.draft.blank:
            return [*_gradings(snapshot).values()]
        return [questions.Suggest(snapshot.rules, ())]

    def _watch_the_wait(self) -> None:
        if all(self._jobs.has(each) or self._jobs.failed(each) for each in self._awaited):
            self._patience.stop()
            self._slow = False
            self.model.progressed.emit(None)
        elif not self._slow and not self._patience.isActive():
            self._patience.start()

    def _lose_patience(self) -> None:
        self._slow = True
        self._show_progress(0)

    def _show_progress(self, share: float) -> None:
        if self._slow:
            slow = [each for each in self._awaited if not isinstance(each, questions.Count)]
            self.model.progressed.emit((sum(map(self._jobs.has, slow)) + share) / max(1, len(slow)))


def _gradings(snapshot: Snapshot) -> dict[int, questions.Judge]:
    rules, clues, assistance = snapshot.rules, snapshot.clues, snapshot.assistance
    return {
        row: questions.Judge.of(rules, clues[: row + 1], assistance) for row in snapshot.own_rows
    }
