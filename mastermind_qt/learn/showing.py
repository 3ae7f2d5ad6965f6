"""The two modes in which the coach goes first: it works an example, and then leads the player."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_qt.learn.examples import Step, done_together, worked_example
from mastermind_qt.learn.exercises import Answer, ChooseGuess, GiveReply, TellApart
from mastermind_qt.learn.exercising import (
    ExerciseDetail,
    ExerciseFindings,
    Exercising,
    Leave,
    Way,
)
from mastermind_qt.play import intents
from mastermind_qt.play.findings import Inquiry
from mastermind_qt.play.notebook import Note, is_cell
from mastermind_qt.play.reply import NO_PEGS, ReplyDraft
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.protocol.questions import Ask


def _with_step(snapshot: Snapshot, step: int) -> Snapshot:
    return snapshot._replace(detail=replace(snapshot.detail_as(ExerciseDetail), step=step))


def _lit(found: ExerciseFindings, step: Step) -> ExerciseFindings:
    rows, pegs = (row - 1 for row in step.rows), ((0, slot - 1) for slot in step.slots)
    return replace(found, lit_rows=frozenset(rows), lit_pegs=frozenset(pegs))


@dataclass(frozen=True)
class Showing(Exercising):
    """Submit takes the next step, on the real board, notebook and aids. Undo goes back."""

    step: int = 0
    earlier: Self | None = None

    def apply(self, intent: intents.Intent) -> Self:
        steps = worked_example(self.placement.lesson).steps
        match intent:
            case intents.Undo() if self.earlier is not None:
                return self.earlier
            case intents.Submit() if self.step + 1 < len(steps):
                return replace(self._after(steps[self.step + 1]), step=self.step + 1, earlier=self)
            case intents.Submit():
                return replace(self, leaving=Way.ONWARD)
        return super().apply(intent)

    @staticmethod
    def find(inquiry: Inquiry) -> ExerciseFindings:
        """The coach's findings are shown by the example's own card, and not by the coach's."""
        snapshot, detail = inquiry.snapshot, inquiry.snapshot.detail_as(ExerciseDetail)
        step = worked_example(detail.placement.lesson).steps[detail.step or 0]
        asking = snapshot._replace(open_intents=(intents.AskForHint,))
        # A code on show has a half-counted reply, which the coach could make nothing of.
        wanted = not isinstance(detail.exercise, GiveReply)
        found = Exercising.find(inquiry._replace(snapshot=asking, coach_wanted=wanted))
        found = replace(found, coached=False, counts=found.counts if detail.whole_game else ())
        if step.split and snapshot.draft is not None:
            kind = TellApart if snapshot.clues else ChooseGuess
            answer = Answer(snapshot.draft.code(), NO_PEGS, frozenset())
            found = replace(found, attempt=kind(snapshot.clues).judge(answer, inquiry.ask))
        return _lit(found, step)

    def snapshot(self) -> Snapshot:
        kinds = (intents.Submit, Leave, *intents.open_if(self.earlier, intents.Undo))
        snapshot = super().snapshot()._replace(task=Task.READ, open_intents=kinds)
        return _with_step(snapshot, self.step)

    def _after(self, step: Step) -> Self:
        play, rules = self.play, self.exercise.rules
        for intent in step.does:
            play = play.apply(intent)
        notebook, pencil = play.notebook, play.notebook.now.pencil
        if pencil is None:
            notebook = notebook.write(step.marks, rules)
        else:
            notebook = notebook._replace(now=notebook.now._replace(pencil=pencil + step.marks))
        draft = play.editor.draft.filled_with(step.pegs) if step.row else play.editor.draft
        play = play._replace(notebook=notebook, editor=play.editor.change_to(draft))
        reply = self.reply if step.reply is None else ReplyDraft(step.reply)
        return replace(self, play=play, reply=reply)


@dataclass(frozen=True)
class Leading(Exercising):
    """The lead moves on when the player has done what it says. Any right answer is accepted."""

    step: int = 0

    def informed(self, ask: Ask) -> Self:
        mode = super().informed(ask)
        steps, step, snapshot = (
            done_together(self.placement.lesson).steps,
            self.step,
            mode.snapshot(),
        )
        asked = [number for number, each in enumerate(steps) if _asks(each)]
        if asked and _is_done(steps[asked[-1]], snapshot):  # the player has run ahead
            step = max(step, asked[-1])
        while step in asked and _is_done(steps[step], snapshot):
            step += 1
        return mode if step == self.step else replace(mode, step=step)

    @staticmethod
    def find(inquiry: Inquiry) -> ExerciseFindings:
        snapshot, detail = inquiry.snapshot, inquiry.snapshot.detail_as(ExerciseDetail)
        steps = done_together(detail.placement.lesson).steps[detail.step :]
        found = Exercising.find(inquiry._replace(coach_wanted=True))
        return _lit(found, steps[0]) if steps and True not in snapshot.marking else found

    def snapshot(self) -> Snapshot:
        return _with_step(super().snapshot(), self.step)


def _asks(step: Step) -> bool:
    return bool(step.marks or step.row) or step.reply is not None


def _is_done(step: Step, snapshot: Snapshot) -> bool:
    supposing = snapshot.notebook is not None and snapshot.notebook.pencil is not None
    pegs = snapshot.draft.pegs if snapshot.draft else ()
    return (
        not (intents.RubOutPencil() in step.does if supposing else intents.Suppose() in step.does)
        and all(_shows(mark, snapshot) for mark in step.marks)
        and all(wanted in (None, peg) for wanted, peg in zip(step.pegs, pegs, strict=False))
        and step.reply in (None, snapshot.reply)
    )


def _shows(mark: Fact, snapshot: Snapshot) -> bool:
    [symbol], grid = mark.symbols, snapshot.grid
    note = grid.cell(symbol, mark.slots[0]) if is_cell(mark) else grid.note(symbol)
    return note is (Note.CERTAIN if mark.least else Note.RULED_OUT)
