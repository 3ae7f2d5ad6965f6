"""The mode that plays any exercise on the real board."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import explain
from mastermind_qt.learn import method
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.learn.exercises import (
    Answer,
    Attempt,
    Exercise,
    FollowTheCard,
    GiveReply,
    MarkColours,
    TellApart,
)
from mastermind_qt.learn.rounds import ROUND
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import coach
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, Spec
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.refusal import Reason, Refusal, require_legal, require_new
from mastermind_qt.play.reply import ReplyDraft
from mastermind_qt.play.snapshot import Detail, Snapshot, Task
from mastermind_qt.protocol.questions import Ask

FEWEST_ROWS = 5


class Course(Enum):
    EXAMPLE = auto()  # the three stages of a lesson, from here to the round
    TOGETHER = auto()
    ROUND = auto()
    DRILL = auto()
    DEMONSTRATION = auto()  # the coach builds a guess for one turn


class Way(Enum):
    """Where the player goes from an exercise."""

    ONWARD = auto()  # to the next one, or back if there is none
    EXAMPLE = auto()
    EXERCISES = auto()
    NEXT_LESSON = auto()
    METHOD_CARD = auto()


@dataclass(frozen=True)
class Leave(intents.Intent):
    way: Way


class Placement(NamedTuple):
    """Where an exercise stands. `number` counts from 1."""

    course: Course
    number: int = 1
    total: int = 1
    lesson: str = ""
    at_once: int = 0  # the other exercises of its round that were right at once
    then: Way = Way.ONWARD

    @property
    def ends_a_round(self) -> bool:
        return self.course is Course.ROUND and self.number == ROUND


@dataclass(frozen=True)
class ExerciseDetail(Detail):
    exercise: Exercise  # in a whole game, that of the turn
    placement: Placement
    answer: Answer | None  # the last that was judged
    misses: int  # at this turn
    whole_game: bool
    leaving: Way | None
    step: int | None = None  # of the coach's example, or of its lead


@dataclass(frozen=True)
class ExerciseFindings(Findings):
    attempt: Attempt | None = None  # the last
    fitting: tuple[Code, ...] = ()  # the codes, where the words of the exercise need them
    part: method.Part | None = None  # of the method card, which applies to this turn


@dataclass(frozen=True)
class Exercising(GuessingMode):
    spec = Spec("exercising", stored_as=None)
    exercise: Exercise
    placement: Placement
    reply: ReplyDraft = field(default_factory=ReplyDraft)
    pending: Answer | None = None
    judged: Answer | None = None
    marking: tuple[bool, ...] = ()
    misses: int = 0
    leaving: Way | None = None
    helped_before: bool = False  # when it was last open

    @classmethod
    def of(cls, exercise: Exercise, placement: Placement, *, helped_before: bool = False) -> Deal:
        play = Guessing.start(Game(exercise.rules, exercise.hidden, exercise.clues))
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

    @property
    def turn(self) -> Exercise:
        """What is asked now. It holds no hidden code."""
        return replace(self.exercise, clues=self.play.game.clues, hidden=None)

    def apply(self, intent: intents.Intent) -> Self:
        match intent, self.exercise:
            case Leave(way), _:
                return replace(self, leaving=way)
            case intents.Submit(), _ if self.solved:
                return replace(self, leaving=self.placement.then)
            case intents.Submit(), _:
                return replace(self, pending=self._answer())
            case intents.EditReply(), _:
                return replace(self, reply=self.reply.edit(intent, self.exercise.rules))
            case intents.Place(symbol) | intents.CycleNote(int(symbol)), MarkColours() as exercise:
                return self._toggled(symbol, exercise)
        return super().apply(intent)

    def informed(self, ask: Ask) -> Self:
        attempt = self.pending and self.turn.judge(self.pending, ask)
        if attempt is None:
            return super().informed(ask)
        play, marking = self.play.apply(intents.CloseAid()), (*self.marking, attempt.right)
        if attempt.right and self.exercise.hidden is not None:
            play = play.apply(intents.Submit())
            marking = marking if play.game.over else self.marking
            return replace(self, play=play, pending=None, judged=None, marking=marking, misses=0)
        judged, misses = self.pending, self.misses + (not attempt.right)
        return replace(self, play=play, pending=None, judged=judged, marking=marking, misses=misses)

    @staticmethod
    def find(inquiry: Inquiry) -> ExerciseFindings:
        snapshot, ask = inquiry.snapshot, inquiry.ask
        detail, found = snapshot.detail_as(ExerciseDetail), ExerciseFindings.of(coach(inquiry))
        exercise = detail.exercise
        if isinstance(exercise, FollowTheCard | TellApart) and (codes := exercise.codes(ask)):
            found = replace(
                found,
                fitting=codes,
                part=method.part_for(exercise.rules, exercise.clues, len(codes)),
            )
        if (attempt := detail.answer and exercise.judge(detail.answer, ask)) is None:
            return found
        if isinstance(exercise, GiveReply) and attempt.right:
            found = replace(found, reviewed_row=0, scoring=explain(exercise.secret, exercise.guess))
        misfit = attempt.verdict.blamed_misfit if attempt.verdict else attempt.misfit
        if misfit and snapshot.draft and snapshot.draft.pegs == attempt.answer.guess:
            found = replace(found, misfit=(misfit, len(snapshot.clues)))
        # Once the player is marking again, the notebook comes back in place of the steps.
        changed = isinstance(exercise, MarkColours) and _marked(exercise, snapshot) != (
            attempt.answer.marked
        )
        steps = found.steps if snapshot.help.aid or changed else attempt.steps
        return replace(found, attempt=attempt, steps=steps)

    def snapshot(self) -> Snapshot:
        exercise, placement = self.turn, self.placement
        whole_game = self.exercise.hidden is not None
        rows = min(exercise.rules.rows, max(FEWEST_ROWS, len(exercise.clues) + 1))
        snapshot = super().snapshot().without(*self._closed())
        snapshot = snapshot._replace(
            task=Task.GUESS,
            outcome=Outcome.UNFINISHED,  # so that a game's end brings no review
            shareable=False,
            rows_shown=None if whole_game else rows,
            own_rows=(),
            help=snapshot.help._replace(
                assisted=self.helped, practice=placement.course is not Course.ROUND
            ),
            marking=self.marking,
            triumph=self.solved and placement.ends_a_round,
            detail=ExerciseDetail(
                exercise, placement, self.judged, self.misses, whole_game, self.leaving
            ),
        )
        if isinstance(exercise, GiveReply):
            snapshot = self._replying(snapshot, exercise)
        elif isinstance(exercise, MarkColours):
            snapshot = snapshot.without(intents.Edit, intents.CopyRow, intents.Undo, intents.Redo)
            marking: tuple[type[intents.Intent], ...] = (intents.Place, *snapshot.open_intents)
            snapshot = snapshot._replace(draft=None, open_intents=marking, tray_slot=exercise.slot)
        if self.solved:
            snapshot = snapshot._replace(task=Task.READ if placement.ends_a_round else Task.GO_ON)
        if self.solved or self.pending is not None:
            return snapshot._replace(open_intents=(intents.Submit, Leave))
        return snapshot._replace(open_intents=(*snapshot.open_intents, Leave))

    def _closed(self) -> tuple[type[intents.Intent], ...]:
        placement = self.placement
        never = (intents.GiveUp, intents.NoteFriend, intents.Consult, intents.Uncover)
        if placement.course is Course.DEMONSTRATION:
            return never
        tools = (intents.Suppose, intents.AskForHint, intents.OpenCard, *intents.THINKING_AIDS)
        if placement.lesson:
            return (
                *never,
                *(each for each in tools if each not in LESSONS[placement.lesson].tools),
            )
        return (*never, intents.Coached)

    def _replying(self, snapshot: Snapshot, exercise: GiveReply) -> Snapshot:
        shown = snapshot._replace(uncovered=tuple(enumerate(exercise.secret)))
        if self.solved or self.placement.course is Course.EXAMPLE:
            clue = Clue(exercise.guess, self.reply.feedback)
            return shown._replace(clues=(clue,), draft=None, code=exercise.secret)
        replying = (intents.EditReply, intents.Submit)
        return shown._replace(task=Task.REPLY, reply=self.reply.feedback, open_intents=replying)

    def _answer(self) -> Answer:
        """No exercise has an empty answer, so a stray Enter is never a miss."""
        if isinstance(self.exercise, MarkColours):
            if not (marked := _marked(self.exercise, self.snapshot())):
                raise Refusal(Reason.NOTHING_MARKED)
            return Answer((), self.reply.feedback, marked)
        if isinstance(self.exercise, GiveReply) and not any(self.reply.feedback):
            raise Refusal(Reason.NOTHING_COUNTED)
        game, code = self.play.game, self.play.editor.draft.code()
        guess = require_legal(game, require_new(game, code, Reason.ALREADY_GIVEN))
        return Answer(guess, self.reply.feedback, frozenset())

    def _toggled(self, symbol: int, exercise: MarkColours) -> Self:
        """The answer is read from the notebook, and a click on the tray marks it there."""
        notebook, rules = self.play.notebook, exercise.rules
        if not 0 <= symbol < rules.symbols:
            return self
        if notebook.now.pencil is not None:  # an answer is no supposition
            notebook = notebook.apply(intents.RubOutPencil(), rules)
            return replace(self, play=self.play._replace(notebook=notebook))._toggled(
                symbol, exercise
            )
        if self.snapshot().notes[symbol] is not _wanted(exercise):
            notebook = notebook.write([exercise.fact(symbol)], rules)
        elif exercise.slot is None:
            own = tuple(mark for mark in notebook.now.ink if mark.symbols == (symbol,))
            notebook = notebook.write((), rules, rub_out=own)
        else:
            notebook = notebook.apply(intents.MarkCell(symbol, exercise.slot, Note.OPEN), rules)
        return replace(self, play=self.play._replace(notebook=notebook))


def _wanted(exercise: MarkColours) -> Note:
    return Note.CERTAIN if exercise.certain else Note.RULED_OUT


def _marked(exercise: MarkColours, snapshot: Snapshot) -> frozenset[int]:
    """Crossing out all the other colours of a slot is as good as marking the one."""
    notes = dict(enumerate(snapshot.notes))
    left = frozenset(symbol for symbol, note in notes.items() if note is not Note.RULED_OUT)
    if exercise.certain and exercise.slot is not None and len(left) == 1:
        return left
    return frozenset(symbol for symbol, note in notes.items() if note is _wanted(exercise))
