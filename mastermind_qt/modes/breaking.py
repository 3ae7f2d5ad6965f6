"""The player breaks a code that the computer has hidden."""

from datetime import date
from typing import NamedTuple, Self

from mastermind_qt.engine.daily import daily_number
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.scoring import pair_up
from mastermind_qt.play import intents
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.intents import Aid
from mastermind_qt.play.occasions import Daily
from mastermind_qt.play.refusal import find_misfit, require_legal, require_new
from mastermind_qt.play.saved import BREAKING, Saved, game_moves, read_day
from mastermind_qt.play.snapshot import Explanation, Note, Snapshot

HINTS = (Aid.FACT, Aid.GUESS)
# The names under which help is stored.
HELP = {Aid.FACT: "hint", Aid.GUESS: "hint", Aid.GRID: "grid", Aid.LIST: "list"}


class Breaking(NamedTuple):
    game: Game
    editor: Editor
    notes: tuple[Note, ...]
    help: frozenset[str] = frozenset()
    practice: bool = False
    uncovered: frozenset[int] = frozenset()
    day: date | None = None
    aid: Aid | None = None
    vetted: bool = False
    explained_row: int | None = None

    @classmethod
    def start(cls, game: Game, *, practice: bool = False, day: date | None = None) -> Self:
        notes = (Note.UNMARKED,) * game.rules.symbols
        return cls(game, Editor.empty(game), notes, practice=practice, day=day)

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        slots: list[object] = saved.detail("uncovered", [])
        uncovered = frozenset(slot for slot in range(saved.game.rules.length) if slot + 1 in slots)
        editor, day = Editor(saved.draft), read_day(saved.details)
        return cls(saved.game, editor, saved.notes, saved.help, saved.practice, uncovered, day)

    def saved(self) -> Saved:
        slots = sorted(slot + 1 for slot in self.uncovered)
        facts = {"uncovered": slots, "day": self.day and self.day.isoformat()}
        details = {key: fact for key, fact in facts.items() if fact}
        draft = self.editor.draft
        return Saved(BREAKING, self.game, draft, self.notes, self.help, self.practice, details)

    @property
    def untouched(self) -> bool:
        return (
            not (self.game.clues or self.game.over or self.help)
            and self.editor.draft.blank
            and set(self.notes) == {Note.UNMARKED}
        )

    @property
    def moves(self) -> tuple[object, ...]:
        return game_moves(self.game)

    def apply(self, intent: intents.Intent) -> Self:
        """The state after `intent`, or a Refusal. An intent that is not open changes nothing."""
        if not isinstance(intent, self._open_intents()):
            return self
        draft = self.editor.draft
        match intent:
            case intents.CycleNote(symbol):
                return self._cycle_note(draft.pegs[draft.in_hand] if symbol is None else symbol)
            case intents.Submit():
                game = self.game.play(
                    require_legal(self.game, require_new(self.game, draft.code()))
                )
                aid = None if self.aid in HINTS or game.over else self.aid
                return self._replace(
                    game=game, editor=Editor(draft.only_held()), aid=aid, vetted=False
                )
            case intents.GiveUp():
                return self._replace(game=self.game.give_up(), aid=None, vetted=False)
            case intents.Explain(None):
                following = 0 if self.explained_row is None else self.explained_row + 1
                return self._replace(explained_row=following % len(self.game.clues))
            case intents.Explain(row):
                return self._replace(explained_row=None if row == self.explained_row else row)
            case intents.Coached():
                return self._take_help(intent)
        return self._replace(editor=self.editor.apply(intent, self.game), vetted=False)

    def snapshot(self) -> Snapshot:
        game, draft = self.game, self.editor.draft
        code = game.secret if game.over else None
        explanation = None
        if code is not None and self.explained_row is not None:
            guess = game.clues[self.explained_row].guess
            explanation = Explanation(code, guess, pair_up(code, guess))
        return Snapshot(
            rules=game.rules,
            clues=game.clues,
            outcome=game.outcome,
            draft=None if game.over else draft,
            notes=self.notes,
            open_intents=self._open_intents(),
            occasion=None if self.day is None else Daily(self.day, daily_number(self.day)),
            practice=self.practice,
            code=code,
            explained_row=self.explained_row,
            explanation=explanation,
            assisted=bool(self.help),
            aid=self.aid,
            uncovered=tuple(p for p in enumerate(game.secret or ()) if p[0] in self.uncovered),
            misfit=find_misfit(game, draft.code()) if self.vetted else None,
        )

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        game = self.game
        if game.over:
            return (intents.Share, *[intents.Explain, intents.Review] * bool(game.clues))
        when_possible = {
            intents.CopyRow: game.clues,
            intents.NoteHelp: self.aid and HELP[self.aid] not in self.help,
            intents.Vet: game.clues and not self.editor.draft.gaps,
            intents.Uncover: len(self.uncovered) < game.rules.length - 1,
        }
        return (
            *self.editor.open_intents,
            *(intents.CycleNote, intents.Submit, intents.GiveUp, intents.Hint, intents.Consult),
            *(kind for kind, possible in when_possible.items() if possible),
        )

    def _cycle_note(self, symbol: int | None) -> Self:
        notes = tuple(note.next() if s == symbol else note for s, note in enumerate(self.notes))
        return self._replace(notes=notes)

    def _take_help(self, intent: intents.Coached) -> Self:
        match intent:
            case intents.Hint():
                return self._replace(aid=Aid.GUESS if self.aid in HINTS else Aid.FACT)
            case intents.Consult(aid):
                return self._replace(aid=None if aid is self.aid else aid)
            case intents.NoteHelp() if self.aid is not None:
                return self._replace(help=self.help | {HELP[self.aid]})
            case intents.Vet():
                # Even silence tells the player something.
                return self._replace(vetted=True, help=self.help | {"note"})
        covered = [slot for slot in range(self.game.rules.length) if slot not in self.uncovered]
        chosen = self.editor.draft.chosen
        slot = chosen if chosen is not None and chosen in covered else covered[0]
        return self._replace(uncovered=self.uncovered | {slot}, help=self.help | {"uncover"})
