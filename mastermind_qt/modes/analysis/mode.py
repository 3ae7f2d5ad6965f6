"""The analysis board as a mode: its undo, and what is open."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.modes.analysis import intents as own
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.modes.analysis.editor import SheetEditor
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import UNDO_DEPTH
from mastermind_qt.play.intents import open_if
from mastermind_qt.play.mode import Mode, Spec
from mastermind_qt.play.notebook_editor import NotebookEditor, with_peg_in_hand
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.snapshot import Detail, Snapshot, Task

MOST_LINES = 1000  # on one board, so that it fits an entry of a backup


class Moment(NamedTuple):
    """One step of undo. Its `identity` is shared by all the moments of one board."""

    editor: SheetEditor
    notebook: NotebookEditor
    identity: object

    @classmethod
    def of(cls, board: Board, identity: object) -> Self:
        draft = Draft.empty(len(board.pegs)).filled_with(board.pegs)
        return cls(SheetEditor(board.sheet, draft), NotebookEditor(board.notebook), identity)

    @property
    def board(self) -> Board:
        """A row that is being changed, or a code being set, is not the row in play."""
        editor = self.editor
        board = Board.of(editor.sheet)._replace(notebook=self.notebook.now)
        aside = editor.open_row is not None or editor.setting_code
        return board if aside else board._replace(pegs=editor.draft.pegs)

    def back_to(self, other: "Moment") -> "Moment":
        """Undo and Redo leave the notebook of a board as it is."""
        return other._replace(notebook=self.notebook) if other.identity is self.identity else other


@dataclass(frozen=True)
class AnalysisDetail(Detail):
    editor: SheetEditor
    board: Board
    identity: object


@dataclass(frozen=True)
class Analysis(Mode):
    spec = Spec("analysis", stored_as=None)

    now: Moment
    past: tuple[Moment, ...] = ()
    future: tuple[Moment, ...] = ()

    @property
    def editor(self) -> SheetEditor:
        return self.now.editor

    @property
    def moves(self) -> tuple[object, ...]:
        """Everything here can be taken back."""
        return ()

    def saved(self) -> Saved:
        sheet = self.editor.sheet
        return Saved(
            self.spec.name,
            Game(sheet.rules, None, sheet.clues),
            self.editor.draft,
            self.now.notebook.now,
        )

    def apply(self, intent: intents.Intent) -> Self:
        now, past, future = self.now, self.past, self.future
        match intent:
            case intents.Undo():
                return replace(
                    self, now=now.back_to(past[-1]), past=past[:-1], future=(now, *future)
                )
            case intents.Redo():
                return replace(
                    self, now=now.back_to(future[0]), past=(*past, now), future=future[1:]
                )
            case intents.InNotebook():
                mark = with_peg_in_hand(intent, now.editor.draft)
                notebook = now.notebook.apply(mark, now.editor.sheet.rules)
                return replace(self, now=now._replace(notebook=notebook))
            case own.Load(sheet) if Board.of(sheet) == now.board:
                return replace(self, now=Moment.of(now.board, now.identity))
            case own.Load(sheet):
                return self._stepped_to(Moment.of(Board.of(sheet), object()))
            case own.Reopen(board, identity):
                return self._stepped_to(Moment.of(board, identity))
        return self._edited(intent)

    def _edited(self, intent: intents.Intent) -> Self:
        editor, new = self.editor, self.editor.apply(intent)
        if len(new.sheet.lines) > MOST_LINES:  # the full board is kept, and another goes on
            new = new._replace(sheet=new.sheet._replace(lines=new.sheet.lines[MOST_LINES:]))
            return self._stepped_to(self.now._replace(editor=new, identity=object()))
        edited = isinstance(intent, intents.Edit | intents.EditReply | intents.CopyRow)
        # Merely turning to another row is a step only if it drops pegs that were being placed.
        dropped = editor.open_row is None and not editor.draft.blank
        if new.sheet != editor.sheet or (
            new.draft.pegs != editor.draft.pegs and (edited or dropped)
        ):
            return self._stepped_to(self.now._replace(editor=new))
        return replace(self, now=self.now._replace(editor=new))

    def _stepped_to(self, moment: Moment) -> Self:
        return replace(self, now=moment, past=(*self.past, self.now)[-UNDO_DEPTH:], future=())

    def snapshot(self) -> Snapshot:
        editor, sheet = self.editor, self.editor.sheet
        return Snapshot(
            mode=self.spec.name,
            rules=sheet.rules,
            clues=sheet.clues,
            outcome=Outcome.UNFINISHED,
            draft=editor.draft if editor.has_room or editor.setting_code else None,
            notebook=self.now.notebook.now,
            offer=self.now.notebook.offer,
            open_intents=self._open_intents(),
            task=Task.SET_CODE if editor.setting_code else Task.RECORD,
            uncovered=tuple(enumerate(sheet.code or ())),
            amended_row=editor.open_row,
            reply=editor.given_reply.feedback if editor.recording else None,
            true_replies=sheet.true_replies,
            detail=AnalysisDetail(editor, self.now.board, self.now.identity),
        )

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        editor, sheet, recording = self.editor, self.editor.sheet, self.editor.recording
        editing = (intents.Edit, intents.Submit)
        return (
            *(own.Load, own.Reopen, own.ShowLine, own.SetCode, intents.OpenRow),
            *self.now.notebook.open_intents,
            *open_if(recording or editor.setting_code, *editing),
            *open_if(
                recording, intents.EditReply, own.Follow, *open_if(sheet.clues, intents.CopyRow)
            ),
            *open_if(editor.setting_code or editor.open_row is not None, intents.BackToReply),
            *open_if(sheet.clues and not editor.setting_code, intents.DeleteRow),
            *open_if(sheet.clues or editor.came_from, own.GoBack),
            *open_if(sheet.code, own.ForgetCode),
            *open_if(sheet.veiled, own.Unveil),
            *open_if(sheet.true_replies, own.CorrectReplies),
            *open_if(self.past, intents.Undo),
            *open_if(self.future, intents.Redo),
        )
