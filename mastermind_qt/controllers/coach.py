"""Works out which questions the board raises, and shows the answers that have come."""

from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.controllers.jobs import Jobs, Urgency
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.models.coach import Coaching, CoachModel
from mastermind_qt.play import intents
from mastermind_qt.play.intents import Aid
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Fact, Strategy, Tally
from mastermind_qt.protocol.questions import Question

A = TypeVar("A")
PATIENCE_MS = 300


class CoachController(QObject):
    def __init__(self, play: PlayController, jobs: Jobs, settings: Settings) -> None:
        super().__init__()
        self._play, self._jobs, self._settings = play, jobs, settings
        self.model = CoachModel(self)
        self._awaited: list[Question[Any]] = []
        self._rival: Strategy | None = None
        self._slow = False
        self._patience = QTimer(self, singleShot=True, interval=PATIENCE_MS)
        self._patience.timeout.connect(self._lose_patience)
        self._proposal = QTimer(self, singleShot=True, interval=0)
        self._proposal.timeout.connect(self._propose)
        play.board.modelAboutToBeReset.connect(self._forget_rival)
        play.board.modelAboutToBeReset.connect(jobs.try_again)
        play.board.advanced.connect(self._follow_choice)
        for signal in (play.board.changed, jobs.answered, settings.changed):
            signal.connect(self._refresh)
        jobs.progressed.connect(self._show_progress)
        self._refresh()

    def compare_with(self, rival: Strategy) -> None:
        """Asked a second time, it puts the comparison away."""
        self._rival = None if rival is self._rival else rival
        self._refresh()

    def use_hint(self) -> None:
        if (suggestion := self.model.coaching.suggestion) is not None:
            self._play.send(intents.Fill(suggestion.guess))

    def _forget_rival(self) -> None:
        self._rival = None

    def _follow_choice(self) -> None:
        if self._rival is not None:
            self.compare_with(self._rival)

    def _ask(self, question: Question[A]) -> A | None:
        self._awaited.append(question)
        return self._jobs.answer(question)

    def _refresh(self) -> None:
        snapshot, self._awaited = self._play.board.snapshot, []
        coachable = snapshot.allows(intents.Hint) or snapshot.allows(intents.Review)
        view = Coaching(shown=coachable and self._settings.choices.coach)
        if view.shown or snapshot.opponent is not None:
            view = self._with_counts(view, snapshot)
        if snapshot.opponent is not None:
            view = self._for_opponent(view, snapshot, *snapshot.opponent[:2])
        elif view.shown:
            view = self._review(view, snapshot) if snapshot.over else self._aid(view, snapshot)
        view = view._replace(account=self._account(snapshot))
        if snapshot.request is not None and self._ask(snapshot.request) is not None:
            self._proposal.start()
        self._jobs.want(Urgency.AWAITED, self._awaited)
        self._jobs.want(Urgency.SOON, self._groundwork(snapshot) if view.shown else [])
        # A game whose word has since left the list has no code that the solver knows.
        at_a_loss = view.shown and view.tally is not None and not view.tally.left
        self.model.show(
            view._replace(failed=at_a_loss or any(map(self._jobs.failed, self._awaited)))
        )
        if self._aid_is_new():
            self._proposal.start()
        self._watch_the_wait()

    def _aid_is_new(self) -> bool:
        snapshot, view = self._play.board.snapshot, self.model.coaching
        shown = {
            Aid.FACT: view.fact,
            Aid.GUESS: view.suggestion,
            Aid.GRID: view.tally and view.tally.chances,
            Aid.LIST: view.shown and self.model.codes.rowCount(),
        }
        return bool(snapshot.allows(intents.NoteHelp) and snapshot.aid and shown[snapshot.aid])

    def _with_counts(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        rules, clues = snapshot.rules, snapshot.clues
        uncovered = () if snapshot.opponent else snapshot.uncovered
        count = partial(questions.Count, rules, any_word=snapshot.opponent is not None)
        tally: Tally | None = Tally(rules.secret_count, rules.secret_count, ())
        if clues or uncovered or snapshot.aid is Aid.GRID:
            tally = self._ask(count(clues, uncovered))
        after = (self._ask(count(clues[: row + 1])) for row in range(len(clues)))
        return view._replace(
            tally=tally, counts=tuple(each.left if each else None for each in after)
        )

    def _aid(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        position = (snapshot.rules, snapshot.clues, snapshot.uncovered)
        listed = self._ask(questions.ListCodes(*position)) if snapshot.aid is Aid.LIST else None
        self.model.codes.show_codes(listed or b"", snapshot.rules)
        if snapshot.aid is Aid.FACT:
            return view._replace(fact=self._ask(questions.FindFact(*position)))
        if snapshot.aid is Aid.GUESS:
            question = questions.Suggest(*position, strategy=self._settings.choices.hints)
            return view._replace(suggestion=self._ask(question))
        return view

    def _review(self, view: Coaching, snapshot: Snapshot) -> Coaching:
        rows = None
        if self._rival is not None and snapshot.code is not None:
            rows = self._ask(questions.Rival(snapshot.rules, (), (), snapshot.code, self._rival))
        verdicts = tuple(map(self._ask, _gradings(snapshot)))
        return view._replace(verdicts=verdicts, rival=self._rival, rival_rows=rows)

    def _for_opponent(
        self, view: Coaching, snapshot: Snapshot, strategy: Strategy, seed: int
    ) -> Coaching:
        rules, clues = snapshot.rules, snapshot.clues
        if view.tally is not None and not view.tally.left:
            return view._replace(
                conflict=self._ask(questions.FindConflict(rules, clues, any_word=True))
            )
        if snapshot.over or snapshot.task not in (Task.WATCH, Task.REPLY):
            return view
        suggestion = self._ask(questions.Suggest(rules, clues, (), strategy, seed, any_word=True))
        if suggestion is not None and snapshot.allows(intents.Propose):
            self._proposal.start()
        return view._replace(suggestion=suggestion)

    def _account(self, snapshot: Snapshot) -> tuple[tuple[int, Fact], ...]:
        steps = []
        for rows in range(1, snapshot.accounted_rows + 1):
            position = (snapshot.rules, snapshot.clues[:rows])
            tally, fact = (
                self._ask(questions.Count(*position)),
                self._ask(questions.FindFact(*position)),
            )
            if tally is not None and fact is not None:
                steps.append((tally.left, fact))
        return tuple(steps)

    def _propose(self) -> None:
        request = self._play.board.snapshot.request
        if request is not None and self._jobs.has(request):
            self._play.send(intents.Answer(self._jobs.answer(request)))
        suggestion = self.model.coaching.suggestion
        if suggestion is not None and self._play.board.snapshot.allows(intents.Propose):
            self._play.send(intents.Propose(suggestion.guess))
        if self._aid_is_new():
            self._play.send(intents.NoteHelp())

    def _groundwork(self, snapshot: Snapshot) -> list[Question[Any]]:
        """Grading goes on while the player thinks. Their first peg wakes the solver."""
        if snapshot.clues or snapshot.draft is None or snapshot.draft.blank:
            return [*_gradings(snapshot)]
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


def _gradings(snapshot: Snapshot) -> list[questions.Judge]:
    clues = snapshot.clues
    return [questions.Judge(snapshot.rules, clues[: row + 1]) for row in range(len(clues))]
