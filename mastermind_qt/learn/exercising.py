"""The mode that plays any exercise on the real board."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, NamedTuple, Self, TypeVar

from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.learn.exercises import (
    Answer,
    Attempt,
    Exercise,
    FindTheCode,
    FitTheRows,
    FollowKnuth,
    GiveReply,
    MarkColours,
)
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import Reason, require_legal, require_new
from mastermind_qt.play.reply import ReplyDraft
from mastermind_qt.play.snapshot import Detail, Help, Note, Snapshot, Task
from mastermind_qt.protocol.questions import Assess, Question

A = TypeVar("A")
FEWEST_ROWS = 5


class Course(Enum):
    LESSON = auto()
    DRILL = auto()
    LADDER = auto()


class Placement(NamedTuple):
    """Where an exercise stands. `number` counts from 1."""

    course: Course
    number: int
    total: int
    lesson: str = ""


@dataclass(frozen=True)
class ExerciseDetail(Detail):
    exercise: Exercise
    placement: Placement
    attempt: Attempt | None  # the last
    worst_cases: tuple[int | None, ...]  # the most codes that each offer could leave, for Knuth
    moving_on: bool


@dataclass(frozen=True)
class Exercising(GuessingMode):
    spec = Spec("exercising", stored_as=None)
    exercise: Exercise
    placement: Placement
    reply: ReplyDraft = field(default_factory=ReplyDraft)
    pending: Answer | None = None
    attempts: tuple[Attempt, ...] = ()
    moving_on: bool = False
    helped_before: bool = False  # when it was last open

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        return cls.of(FitTheRows(rules=setup.rules), Placement(Course.DRILL, 1, 1))

    @classmethod
    def of(cls, exercise: Exercise, placement: Placement, *, helped_before: bool = False) -> Deal:
        play = Guessing.start(Game(exercise.rules, None, exercise.clues))
        if isinstance(exercise, GiveReply):
            play = play._replace(editor=Editor(Draft(exercise.guess, chosen=None)))
        return Deal(cls(play, exercise, placement, helped_before=helped_before))

    @property
    def solved(self) -> bool:
        return bool(self.attempts) and self.attempts[-1].right

    @property
    def helped(self) -> bool:
        """A wrong answer is explained, so it helps as a hint does."""
        missed = not all(each.right for each in self.attempts)
        return self.helped_before or missed or bool(self.play.help)

    def apply(self, intent: intents.Intent) -> Self:
        match intent, self.exercise:
            case intents.Submit(), _ if self.solved:
                return replace(self, moving_on=True)
            case intents.Submit(), _:
                return replace(self, pending=self._answer())
            case intents.EditReply(), _:
                return replace(self, reply=self.reply.edit(intent, self.exercise.rules))
            case intents.Place(symbol) | intents.CycleNote(symbol), MarkColours(certain=certain):
                return self._toggled(symbol, Note.CERTAIN if certain else Note.RULED_OUT)
        return super().apply(intent)

    def questions(self) -> list[Question[Any]]:
        asked: list[Question[Any]] = []

        def ask(question: Question[A]) -> A | None:
            asked.append(question)
            return self.answer_to(question)

        if self.pending is not None:
            self.exercise.judge(self.pending, ask)
        return [*asked, *self._worst_cases]

    def use_answers(self) -> Self:
        attempt = (
            None if self.pending is None else self.exercise.judge(self.pending, self.answer_to)
        )
        if attempt is None:
            return self
        return replace(
            self,
            play=self.play._replace(aid=None),
            pending=None,
            attempts=(*self.attempts, attempt),
        )

    def snapshot(self) -> Snapshot:
        exercise, last = self.exercise, self.attempts[-1] if self.attempts else None
        worst = (
            max(each.split.values()) if each else None
            for each in map(self.answer_to, self._worst_cases)
        )
        snapshot = (
            super()
            .snapshot()
            ._replace(
                task=Task.GO_ON if self.solved else Task.GUESS,
                rows_shown=min(exercise.rules.rows, max(FEWEST_ROWS, len(exercise.clues) + 1)),
                own_rows=(),
                help=Help(assisted=self.helped, aid=self.play.aid),
                marking=tuple(each.right for each in self.attempts),
                detail=ExerciseDetail(exercise, self.placement, last, tuple(worst), self.moving_on),
            )
            .without(
                intents.GiveUp,
                intents.NoteFriend,
                intents.Consult,
                intents.Uncover,
                intents.CheckFit,
            )
        )
        if isinstance(exercise, GiveReply):
            snapshot = self._replying(snapshot, exercise)
        elif isinstance(exercise, MarkColours):
            snapshot = snapshot._replace(
                draft=None, open_intents=(intents.Place, intents.CycleNote, intents.Submit)
            )
        elif not isinstance(exercise, FindTheCode):
            snapshot = snapshot.without(intents.Coached)
        if self.solved or self.pending is not None:
            return snapshot._replace(open_intents=(intents.Submit,))
        return snapshot

    def _replying(self, snapshot: Snapshot, exercise: GiveReply) -> Snapshot:
        shown = snapshot._replace(uncovered=tuple(enumerate(exercise.secret)))
        if self.solved:
            clue = Clue(exercise.guess, self.reply.feedback)
            return shown._replace(clues=(clue,), draft=None, code=exercise.secret, explained_row=0)
        replying = (intents.EditReply, intents.Submit)
        return shown._replace(task=Task.REPLY, reply=self.reply.feedback, open_intents=replying)

    @property
    def _worst_cases(self) -> list[Assess]:
        exercise = self.exercise
        return [*map(exercise.assess, exercise.offers)] if isinstance(exercise, FollowKnuth) else []

    def _answer(self) -> Answer:
        marked = frozenset(n for n, note in enumerate(self.play.notes) if note is not Note.UNMARKED)
        if isinstance(self.exercise, MarkColours):
            return Answer((), self.reply.feedback, marked)
        guess = require_legal(
            self.play.game,
            require_new(self.play.game, self.play.editor.draft.code(), Reason.ALREADY_GIVEN),
        )
        return Answer(guess, self.reply.feedback, marked)

    def _toggled(self, symbol: int | None, mark: Note) -> Self:
        notes = (
            note if each != symbol else mark if note is Note.UNMARKED else Note.UNMARKED
            for each, note in enumerate(self.play.notes)
        )
        return replace(self, play=self.play._replace(notes=tuple(notes)))
