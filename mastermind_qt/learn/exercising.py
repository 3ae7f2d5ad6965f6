"""The mode that plays any exercise on the real board."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.scoring import explain
from mastermind_qt.learn.exercises import (
    Answer,
    Attempt,
    Exercise,
    FindTheCode,
    FollowKnuth,
    GiveReply,
    MarkColours,
)
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import coach
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, Spec
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.refusal import Reason, require_legal, require_new
from mastermind_qt.play.reply import ReplyDraft
from mastermind_qt.play.snapshot import Detail, Snapshot, Task
from mastermind_qt.protocol.questions import Ask

FEWEST_ROWS = 5


class Course(Enum):
    LESSON = auto()
    DRILL = auto()
    LADDER = auto()
    DEMONSTRATION = auto()  # the coach builds a guess for one turn


class Placement(NamedTuple):
    """Where an exercise stands. `number` counts from 1."""

    course: Course
    number: int
    total: int
    lesson: str = ""

    @property
    def ends_a_lesson(self) -> bool:
        return self.course is Course.LESSON and self.number == self.total


@dataclass(frozen=True)
class ExerciseDetail(Detail):
    exercise: Exercise
    placement: Placement
    answer: Answer | None  # the last that was judged
    moving_on: bool


@dataclass(frozen=True)
class ExerciseFindings(Findings):
    attempt: Attempt | None = None  # the last
    worst_cases: tuple[int | None, ...] = ()  # the most codes that each offer could leave


@dataclass(frozen=True)
class Exercising(GuessingMode):
    spec = Spec("exercising", stored_as=None)
    exercise: Exercise
    placement: Placement
    reply: ReplyDraft = field(default_factory=ReplyDraft)
    pending: Answer | None = None
    judged: Answer | None = None
    marking: tuple[bool, ...] = ()
    moving_on: bool = False
    helped_before: bool = False  # when it was last open

    @classmethod
    def of(cls, exercise: Exercise, placement: Placement, *, helped_before: bool = False) -> Deal:
        play = Guessing.start(Game(exercise.rules, None, exercise.clues))
        if isinstance(exercise, GiveReply):
            play = play._replace(editor=Editor(Draft(exercise.guess, chosen=None)))
        if placement.course is Course.DEMONSTRATION:
            play = play.apply(intents.BuildAGuess())
        return Deal(cls(play, exercise, placement, helped_before=helped_before))

    @property
    def solved(self) -> bool:
        return True in self.marking

    @property
    def helped(self) -> bool:
        """A wrong answer is explained, so it helps as a hint does."""
        return self.helped_before or False in self.marking or bool(self.play.help)

    def apply(self, intent: intents.Intent) -> Self:
        match intent, self.exercise:
            case intents.Submit(), _ if self.solved:
                return replace(self, moving_on=True)
            case intents.Submit(), _:
                return replace(self, pending=self._answer())
            case intents.EditReply(), _:
                return replace(self, reply=self.reply.edit(intent, self.exercise.rules))
            case intents.Place(symbol) | intents.CycleNote(int(symbol)), MarkColours() as exercise:
                return self._toggled(symbol, exercise)
        return super().apply(intent)

    def informed(self, ask: Ask) -> Self:
        attempt = self.pending and self.exercise.judge(self.pending, ask)
        if attempt is None:
            return super().informed(ask)
        play, marking = self.play.apply(intents.CloseAid()), (*self.marking, attempt.right)
        return replace(self, play=play, pending=None, judged=self.pending, marking=marking)

    @staticmethod
    def find(inquiry: Inquiry) -> ExerciseFindings:
        snapshot, ask = inquiry.snapshot, inquiry.ask
        detail, found = snapshot.detail_as(ExerciseDetail), ExerciseFindings.of(coach(inquiry))
        exercise = detail.exercise
        if isinstance(exercise, FollowKnuth):
            offers = (ask(exercise.assess(offer)) for offer in exercise.offers)
            worst = tuple(max(each.split.values()) if each else None for each in offers)
            found = replace(found, worst_cases=worst)
        if (attempt := detail.answer and exercise.judge(detail.answer, ask)) is None:
            return found
        if isinstance(exercise, GiveReply) and attempt.right:
            found = replace(found, reviewed_row=0, scoring=explain(exercise.secret, exercise.guess))
        misfit = attempt.verdict.blamed_misfit if attempt.verdict else attempt.misfit
        if misfit and snapshot.draft and snapshot.draft.pegs == attempt.answer.guess:
            found = replace(found, misfit=(misfit, len(snapshot.clues)))
        steps = found.steps if snapshot.help.aid else attempt.steps
        return replace(found, attempt=attempt, steps=steps)

    def snapshot(self) -> Snapshot:
        exercise, placement = self.exercise, self.placement
        closed = (intents.GiveUp, intents.NoteFriend, intents.Consult, intents.Uncover)
        aided = placement.course is Course.DEMONSTRATION
        snapshot = super().snapshot().without(*closed, *(() if aided else intents.THINKING_AIDS))
        snapshot = snapshot._replace(
            task=Task.GO_ON if self.solved else Task.GUESS,
            rows_shown=min(exercise.rules.rows, max(FEWEST_ROWS, len(exercise.clues) + 1)),
            own_rows=(),
            help=snapshot.help._replace(assisted=self.helped),
            marking=self.marking,
            triumph=self.solved and (placement.course is Course.LADDER or placement.ends_a_lesson),
            detail=ExerciseDetail(exercise, placement, self.judged, self.moving_on),
        )
        if isinstance(exercise, GiveReply):
            snapshot = self._replying(snapshot, exercise)
        elif isinstance(exercise, MarkColours):
            marking = (intents.Place, intents.Submit, *self.play.notebook.open_intents)
            snapshot = snapshot._replace(draft=None, open_intents=marking, tray_slot=exercise.slot)
        elif not (aided or isinstance(exercise, FindTheCode)):
            snapshot = snapshot.without(intents.Coached)
        if self.solved or self.pending is not None:
            return snapshot._replace(open_intents=(intents.Submit,))
        return snapshot

    def _replying(self, snapshot: Snapshot, exercise: GiveReply) -> Snapshot:
        shown = snapshot._replace(uncovered=tuple(enumerate(exercise.secret)))
        if self.solved:
            clue = Clue(exercise.guess, self.reply.feedback)
            return shown._replace(clues=(clue,), draft=None, code=exercise.secret)
        replying = (intents.EditReply, intents.Submit)
        return shown._replace(task=Task.REPLY, reply=self.reply.feedback, open_intents=replying)

    def _answer(self) -> Answer:
        if isinstance(self.exercise, MarkColours):
            wanted = Note.CERTAIN if self.exercise.certain else Note.RULED_OUT
            marked = (symbol for symbol, note in enumerate(self.snapshot().notes) if note is wanted)
            return Answer((), self.reply.feedback, frozenset(marked))
        game, code = self.play.game, self.play.editor.draft.code()
        guess = require_legal(game, require_new(game, code, Reason.ALREADY_GIVEN))
        return Answer(guess, self.reply.feedback, frozenset())

    def _toggled(self, symbol: int, exercise: MarkColours) -> Self:
        """The answer is read from the notebook, and a click on the tray marks it there."""
        notebook, rules = self.play.notebook, exercise.rules
        if not 0 <= symbol < rules.symbols:
            return self
        if symbol not in self._answer().marked:
            notebook = notebook.write([exercise.fact(symbol)], rules)
        elif exercise.slot is None:
            own = tuple(mark for mark in notebook.now.ink if mark.symbols == (symbol,))
            notebook = notebook.write((), rules, rub_out=own)
        else:
            notebook = notebook.apply(intents.MarkCell(symbol, exercise.slot, Note.OPEN), rules)
        return replace(self, play=self.play._replace(notebook=notebook))
