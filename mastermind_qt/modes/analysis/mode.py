"""The analysis board as a mode: undo, what is open, and when the solver may be asked."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.engine.variants import Face
from mastermind_qt.modes.analysis import intents as own
from mastermind_qt.modes.analysis.desk import Desk
from mastermind_qt.modes.analysis.findings import Findings, Inquiry
from mastermind_qt.modes.analysis.intents import LookAt, Tab, Unfinished
from mastermind_qt.play import intents
from mastermind_qt.play.editor import UNDO_DEPTH
from mastermind_qt.play.intents import open_if
from mastermind_qt.play.mode import Deal, GameSetup, Mode, Spec
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.snapshot import Detail, Note, Snapshot, Task
from mastermind_qt.protocol.questions import Question


@dataclass(frozen=True)
class Study(Detail):
    """`helped` are the unfinished games whose rows are on the board. Then nothing is found."""

    desk: Desk
    page: Tab | None
    helped: tuple[Unfinished, ...]
    findings: Findings


@dataclass(frozen=True)
class Analysis(Mode):
    spec = Spec("analysis", stored_as=None)

    desk: Desk
    past: tuple[Desk, ...] = ()
    future: tuple[Desk, ...] = ()
    looking: LookAt = field(default_factory=lambda: LookAt(None))
    notes: tuple[Note, ...] = (Note.UNMARKED,) * len(Face.LETTERS.value)

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        return Deal(cls(Desk.of(Sheet(setup.rules))))

    @property
    def untouched(self) -> bool:
        return self.desk == Desk.of(Sheet(self.desk.sheet.rules))

    @property
    def moves(self) -> tuple[object, ...]:
        """Everything here can be taken back."""
        return ()

    def saved(self) -> Saved:
        sheet = self.desk.sheet
        return Saved(
            self.spec.name, Game(sheet.rules, None, sheet.clues), self.desk.draft, self.notes
        )

    def apply(self, intent: intents.Intent) -> Self:
        desk, past, future = self.desk, self.past, self.future
        match intent:
            case LookAt():
                return replace(self, looking=intent)
            case intents.Undo():
                return replace(self, desk=past[-1], past=past[:-1], future=(desk, *future))
            case intents.Redo():
                return replace(self, desk=future[0], past=(*past, desk), future=future[1:])
            case intents.CycleNote(symbol):
                noted = desk.draft.pegs[desk.draft.in_hand] if symbol is None else symbol
                notes = tuple(n.next() if s == noted else n for s, n in enumerate(self.notes))
                return replace(self, notes=notes)
        new = desk.apply(intent)
        edited = isinstance(intent, intents.Edit | intents.EditReply | intents.CopyRow)
        # Merely turning to another row is a step only if it drops pegs that were being placed.
        dropped = desk.open_row is None and not desk.draft.blank
        if new.sheet != desk.sheet or (new.draft.pegs != desk.draft.pegs and (edited or dropped)):
            past, future = (*past, desk)[-UNDO_DEPTH:], ()
        notes = Analysis.notes if isinstance(intent, own.Load) else self.notes
        return replace(self, desk=new, past=past, future=future, notes=notes)

    def questions(self) -> list[Question[Any]]:
        return self._inquiry.asked if self._inquiry else []

    def use_answers(self) -> Self:
        """Those of other positions are dropped, or they would pile up for as long as it is open."""
        wanted = set(self.questions())
        if self.looking.page is None or wanted >= self.answers.keys():
            return self
        return replace(self, answers={q: a for q, a in self.answers.items() if q in wanted})

    def snapshot(self) -> Snapshot:
        desk, sheet = self.desk, self.desk.sheet
        findings = self._inquiry.findings if self._inquiry else Findings()
        return Snapshot(
            mode=self.spec.name,
            rules=sheet.rules,
            clues=sheet.clues,
            outcome=Outcome.UNFINISHED,
            draft=desk.draft if desk.has_room or desk.setting_code else None,
            notes=self.notes[: sheet.rules.symbols],
            open_intents=self._open_intents(),
            task=Task.SET_CODE if desk.setting_code else Task.RECORD,
            uncovered=tuple(enumerate(sheet.code or ())),
            amended_row=desk.open_row,
            reply=desk.given_reply.feedback if desk.has_room and not desk.setting_code else None,
            detail=Study(desk, self.looking.page, self._helped, findings),
        )

    @cached_property
    def _helped(self) -> tuple[Unfinished, ...]:
        return tuple(game for game in self.looking.unfinished if game.is_on(self.desk.sheet))

    @cached_property
    def _inquiry(self) -> Inquiry | None:
        page = self.looking.page
        return None if page is None or self._helped else Inquiry(self.desk, page, self.answers)

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        desk, sheet = self.desk, self.desk.sheet
        recording = desk.has_room and not desk.setting_code
        editing = (intents.Edit, intents.Submit, intents.CycleNote)
        return (
            *(LookAt, own.Load, own.ShowLine, own.SetCode, intents.OpenRow),
            *open_if(recording or desk.setting_code, *editing),
            *open_if(
                recording, intents.EditReply, own.Follow, *open_if(sheet.clues, intents.CopyRow)
            ),
            *open_if(desk.setting_code or desk.open_row is not None, intents.BackToReply),
            *open_if(sheet.clues and not desk.setting_code, own.DeleteRow),
            *open_if(sheet.clues or desk.came_from, own.GoBack),
            *open_if(sheet.code, own.ForgetCode),
            *open_if(sheet.true_replies, own.CorrectReplies),
            *open_if(self.past, intents.Undo),
            *open_if(self.future, intents.Redo),
        )
