"""A person guesses a code that the program knows: the heart of most modes."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mastermind_qt.engine.assistance import Assistance, Uncovering
from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.misfit import find_misfit
from mastermind_qt.play import intents
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.intents import Aid, open_if
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.refusal import require_legal, require_new
from mastermind_qt.play.saved import Saved, game_moves
from mastermind_qt.play.snapshot import Help, Note, Snapshot

HINTS = (Aid.FACT, Aid.GUESS)
# The names under which help is stored.
HELP = {Aid.FACT: "hint", Aid.GUESS: "hint", Aid.GRID: "grid", Aid.LIST: "list"}


class Guessing(NamedTuple):
    game: Game
    editor: Editor
    notes: tuple[Note, ...]
    help: frozenset[str] = frozenset()
    practice: bool = False
    uncovered: tuple[Uncovering, ...] = ()
    aid: Aid | None = None
    fit_checked: bool = False
    friend: int | None = None
    # Those for which a best guess was asked. None in a game with hints that did not note them.
    advised_rows: frozenset[int] | None = frozenset()

    @classmethod
    def start(cls, game: Game, *, practice: bool = False) -> Self:
        notes = (Note.UNMARKED,) * game.rules.symbols
        return cls(game, Editor.empty(game), notes, practice=practice)

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        editor, uncovered = Editor(saved.draft), _uncoverings(saved)
        play = cls(saved.game, editor, saved.notes, saved.help, saved.practice, uncovered)
        play = play._replace(advised_rows=_advised_rows(saved))
        friend = saved.detail("friend", -1)
        return play._replace(friend=friend) if 0 <= friend <= saved.game.rules.rows else play

    def saved(self, mode: str) -> Saved:
        rows = [None if each.row is None else each.row + 1 for each in self.uncovered]
        advised = self.advised_rows if "hint" in self.help else None
        rare = {
            "uncovered": [each.slot + 1 for each in self.uncovered] or None,
            "uncovered_in": rows if any(rows) else None,
            "advised": None if advised is None else sorted(row + 1 for row in advised),
            "friend": self.friend,
        }
        details = {key: value for key, value in rare.items() if value is not None}
        draft = self.editor.draft
        return Saved(mode, self.game, draft, self.notes, self.help, self.practice, details)

    @property
    def assistance(self) -> Assistance:
        every_row = frozenset(range(len(self.game.clues)))
        return Assistance(
            self.uncovered, every_row if self.advised_rows is None else self.advised_rows
        )

    @property
    def untouched(self) -> bool:
        return (
            not (self.game.clues or self.game.over or self.help)
            and self.editor.draft.blank
            and set(self.notes) == {Note.UNMARKED}
        )

    def apply(self, intent: intents.Intent) -> Self:
        draft = self.editor.draft
        match intent:
            case intents.CycleNote(symbol):
                return self._cycle_note(draft.pegs[draft.in_hand] if symbol is None else symbol)
            case intents.Submit():
                guess = require_legal(self.game, require_new(self.game, draft.code()))
                return self.moved_on(self.game.play(guess))
            case intents.GiveUp():
                return self._replace(game=self.game.give_up(), aid=None, fit_checked=False)
            case intents.NoteFriend(guesses):
                return self._replace(friend=guesses)
            case intents.Coached():
                return self._take_help(intent)._noting_advice()
        return self._replace(editor=self.editor.apply(intent, self.game), fit_checked=False)

    def moved_on(self, game: Game) -> Self:
        """`game` has one more row."""
        aid = None if self.aid in HINTS or game.over else self.aid
        editor = Editor(self.editor.draft.only_held())
        return self._replace(game=game, editor=editor, aid=aid, fit_checked=False)

    def snapshot(self, mode: str) -> Snapshot:
        game, draft = self.game, self.editor.draft
        misfit = find_misfit(game.rules, game.clues, draft.code()) if self.fit_checked else None
        return Snapshot(
            mode=mode,
            rules=game.rules,
            clues=game.clues,
            outcome=game.outcome,
            draft=None if game.over else draft,
            notes=self.notes,
            open_intents=self._open_intents(),
            code=game.secret if game.over else None,
            uncovered=tuple((each.slot, each.symbol) for each in self.uncovered),
            own_rows=tuple(range(len(game.clues))),
            shareable=game.over,
            triumph=game.outcome is Outcome.WON,
            friend=self.friend,
            help=Help(self.practice, bool(self.help), self.aid, misfit),
            assistance=self.assistance,
        )

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        game = self.game
        if game.over:
            return (intents.NoteFriend, *open_if(game.clues, intents.Explain))
        return (
            *self.editor.open_intents,
            intents.NoteFriend,
            *(intents.CycleNote, intents.Submit, intents.GiveUp),
            *(intents.AskForHint, intents.Consult),
            *open_if(game.clues, intents.CopyRow),
            *open_if(game.clues and not self.editor.draft.gaps, intents.CheckFit),
            *open_if(len(self.uncovered) < game.rules.length - 1, intents.Uncover),
            *open_if(self.aid and HELP[self.aid] not in self.help, intents.NoteHelp),
        )

    def _cycle_note(self, symbol: int | None) -> Self:
        notes = tuple(note.next() if s == symbol else note for s, note in enumerate(self.notes))
        return self._replace(notes=notes)

    def _take_help(self, intent: intents.Coached) -> Self:
        match intent:
            case intents.AskForHint():
                return self._replace(aid=Aid.GUESS if self.aid in HINTS else Aid.FACT)
            case intents.Consult(aid):
                return self._replace(aid=None if aid is self.aid else aid)
            case intents.NoteHelp() if self.aid is not None:
                return self._replace(help=self.help | {HELP[self.aid]})
            case intents.CheckFit():
                # Even silence tells the player something.
                return self._replace(fit_checked=True, help=self.help | {"note"})
        assert self.game.secret is not None
        covered = sorted({*range(self.game.rules.length)} - {each.slot for each in self.uncovered})
        chosen = self.editor.draft.chosen
        slot = chosen if chosen is not None and chosen in covered else covered[0]
        peg = Uncovering(slot, self.game.secret[slot], len(self.game.clues))
        uncovered = tuple(sorted((*self.uncovered, peg)))
        return self._replace(uncovered=uncovered, help=self.help | {"uncover"})

    def _noting_advice(self) -> Self:
        if self.aid is not Aid.GUESS or self.advised_rows is None:
            return self
        return self._replace(advised_rows=self.advised_rows | {len(self.game.clues)})


def _uncoverings(saved: Saved) -> tuple[Uncovering, ...]:
    slots: list[object] = saved.detail("uncovered", [])
    rows: list[object] = saved.detail("uncovered_in", [])
    found = []
    for slot, symbol in enumerate(saved.game.secret or ()):
        if slot + 1 in slots:
            row = rows[slots.index(slot + 1)] if len(rows) == len(slots) else None
            since = row - 1 if isinstance(row, int) and 0 < row <= saved.game.rules.rows else None
            found.append(Uncovering(slot, symbol, since))
    return tuple(found)


def _advised_rows(saved: Saved) -> frozenset[int] | None:
    if "hint" in saved.help and "advised" not in saved.details:
        return None
    rows: list[object] = saved.detail("advised", [])
    return frozenset(row for row in range(saved.game.rules.rows) if row + 1 in rows)


@dataclass(frozen=True)
class GuessingMode(Mode):
    """A mode that is guessing and nothing more, until it overrides something."""

    play: Guessing

    @property
    def untouched(self) -> bool:
        return self.play.untouched

    @property
    def moves(self) -> tuple[object, ...]:
        return game_moves(self.play.game)

    def apply(self, intent: intents.Intent) -> Self:
        return replace(self, play=self.play.apply(intent))

    def snapshot(self) -> Snapshot:
        return self.play.snapshot(self.spec.name)

    def saved(self) -> Saved:
        return self.play.saved(self.spec.stored_as or "")
