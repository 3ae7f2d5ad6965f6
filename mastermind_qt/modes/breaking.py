"""The player breaks a code that the computer has hidden."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_qt.engine.errors import IllegalCodeError
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.scoring import pair_up
from mastermind_qt.modes import intents
from mastermind_qt.modes.draft import Draft
from mastermind_qt.modes.editor import Editor
from mastermind_qt.modes.refusal import Reason, Refusal
from mastermind_qt.modes.saved import BREAKING, Saved
from mastermind_qt.modes.snapshot import Explanation, Note, Snapshot


@dataclass(frozen=True, slots=True)
class Breaking:
    game: Game
    editor: Editor
    notes: tuple[Note, ...]
    help: frozenset[str] = frozenset()
    practice: bool = False
    explained_row: int | None = None

    @classmethod
    def start(cls, game: Game, *, practice: bool = False) -> Self:
        editor = Editor(Draft.empty(game.rules.length))
        return cls(game, editor, (Note.UNMARKED,) * game.rules.symbols, practice=practice)

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        return cls(saved.game, Editor(saved.draft), saved.notes, saved.help, saved.practice)

    def saved(self) -> Saved:
        return Saved(BREAKING, self.game, self.editor.draft, self.notes, self.help, self.practice)

    @property
    def untouched(self) -> bool:
        return (
            not (self.game.clues or self.game.over or self.help)
            and self.editor.draft.blank
            and set(self.notes) == {Note.UNMARKED}
        )

    def apply(self, intent: intents.Intent) -> Self:
        """The state after `intent`, or a Refusal. An intent that is not open changes nothing."""
        if not isinstance(intent, self._open_intents()):
            return self
        editor, draft = self.editor, self.editor.draft
        match intent:
            case intents.Place(symbol) if not 0 <= symbol < self.game.rules.symbols:
                raise Refusal(Reason.NO_SUCH_SYMBOL)
            case intents.Edit():
                return replace(self, editor=editor.change_to(draft.edit(intent)))
            case intents.CopyRow(row):
                copy = draft.filled_with(self.game.clues[row].guess)
                return replace(self, editor=editor.change_to(copy))
            case intents.Undo():
                return replace(self, editor=editor.undo())
            case intents.Redo():
                return replace(self, editor=editor.redo())
            case intents.CycleNote(symbol):
                return self._cycle_note(draft.pegs[draft.in_hand] if symbol is None else symbol)
            case intents.Submit():
                return self._submit()
            case intents.GiveUp():
                return replace(self, game=self.game.give_up())
            case intents.Explain(None):
                following = 0 if self.explained_row is None else self.explained_row + 1
                return replace(self, explained_row=following % len(self.game.clues))
            case intents.Explain(row):
                return replace(self, explained_row=None if row == self.explained_row else row)
        raise TypeError(f"this mode cannot {intent!r}")

    def snapshot(self) -> Snapshot:
        game = self.game
        code = game.secret if game.over else None
        explanation = None
        if code is not None and self.explained_row is not None:
            guess = game.clues[self.explained_row].guess
            explanation = Explanation(code, guess, pair_up(code, guess))
        return Snapshot(
            rules=game.rules,
            clues=game.clues,
            outcome=game.outcome,
            draft=None if game.over else self.editor.draft,
            notes=self.notes,
            open_intents=self._open_intents(),
            practice=self.practice,
            code=code,
            explained_row=self.explained_row,
            explanation=explanation,
        )

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        if self.game.over:
            return (intents.Explain,) if self.game.clues else ()
        when_possible = {
            intents.CopyRow: self.game.clues,
            intents.Undo: self.editor.past,
            intents.Redo: self.editor.future,
        }
        always = (intents.Edit, intents.CycleNote, intents.Submit, intents.GiveUp)
        return (*always, *(kind for kind, possible in when_possible.items() if possible))

    def _cycle_note(self, symbol: int | None) -> Self:
        notes = tuple(note.next() if s == symbol else note for s, note in enumerate(self.notes))
        return replace(self, notes=notes)

    def _submit(self) -> Self:
        try:
            game = self.game.play(self.editor.draft.code())
        except IllegalCodeError:
            raise Refusal(Reason.REPEATS_FORBIDDEN) from None
        return replace(self, game=game, editor=Editor(self.editor.draft.only_held()))
