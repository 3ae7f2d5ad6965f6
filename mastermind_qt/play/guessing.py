"""A person guesses a code that the program knows: the heart of most modes."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mastermind_qt.engine.assistance import Assistance, Pegs, Uncovering
from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play import intents
from mastermind_qt.play.aids import Building, Hinting
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.intents import Aid, open_if
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.notebook_editor import NotebookEditor, with_peg_in_hand
from mastermind_qt.play.refusal import require_legal, require_new
from mastermind_qt.play.saved import Saved, game_moves
from mastermind_qt.play.snapshot import Help, Snapshot
from mastermind_qt.protocol.questions import Ask, BuildGuess, FillNotebook, FindHint


class Guessing(NamedTuple):
    game: Game
    editor: Editor
    notebook: NotebookEditor = NotebookEditor()
    help: frozenset[str] = frozenset()
    practice: bool = False
    uncovered: tuple[Uncovering, ...] = ()
    aid: Aid | None = None
    hinting: Hinting | None = None
    building: Building | None = None  # it outlasts its aid if the player takes over
    filling: bool = False
    trying: bool = False
    card: bool = False  # whether the method card is open
    friend: int | None = None
    # Those for which the coach gave a guess. None in a game with hints that did not note them.
    advised_rows: frozenset[int] | None = frozenset()

    @classmethod
    def start(cls, game: Game, *, practice: bool = False) -> Self:
        return cls(game, Editor.empty(game), practice=practice)

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        editor, uncovered = Editor(saved.draft), _uncoverings(saved)
        notebook = NotebookEditor(saved.notebook)
        play = cls(saved.game, editor, notebook, saved.help, saved.practice, uncovered)
        play = play._replace(
            advised_rows=_advised_rows(saved),
            trying=saved.detail("trying", False),
            card=saved.detail("card", False),
        )
        friend = saved.detail("friend", -1)
        return play._replace(friend=friend) if 0 <= friend <= saved.game.rules.rows else play

    def saved(self, mode: str) -> Saved:
        rows = [None if each.row is None else each.row + 1 for each in self.uncovered]
        advised = self.advised_rows if self.help & {"hint", "build"} else None
        rare = {
            "uncovered": [each.slot + 1 for each in self.uncovered] or None,
            "uncovered_in": rows if any(rows) else None,
            "advised": None if advised is None else sorted(row + 1 for row in advised),
            "friend": self.friend,
            "trying": (self.trying and not self.game.over) or None,
            "card": (self.card and not self.game.over) or None,
        }
        details = {key: value for key, value in rare.items() if value is not None}
        draft, notebook = self.editor.draft, self._without_aids().notebook.now
        return Saved(mode, self.game, draft, notebook, self.help, self.practice, details)

    @property
    def assistance(self) -> Assistance:
        every_row = frozenset(range(len(self.game.clues)))
        advised = every_row if self.advised_rows is None else self.advised_rows
        return Assistance(self.uncovered, advised, "build" in self.help)

    @property
    def untouched(self) -> bool:
        return (
            not (self.game.clues or self.game.over or self.help)
            and self.editor.draft.blank
            and not self.notebook.now.marks
        )

    def apply(self, intent: intents.Intent) -> Self:
        draft = self.editor.draft
        match intent:
            case intents.InNotebook():
                return self._in_notebook(with_peg_in_hand(intent, draft))
            case intents.Submit():
                guess = require_legal(self.game, require_new(self.game, draft.code()))
                return self.moved_on(self.game.play(guess))
            case intents.GiveUp():
                return self._without_aids()._replace(game=self.game.give_up())
            case intents.NoteFriend(guesses):
                return self._replace(friend=guesses)
            case intents.CloseAid():
                return self._without_aids()
            case intents.TryRow() | intents.StopTrying():
                return self._replace(trying=isinstance(intent, intents.TryRow))
            case intents.OpenCard():
                play = self if self.aid in (None, Aid.LIST) else self._without_aids()
                return play._replace(card=True)._card_noted()
            case intents.CloseCard():
                return self._replace(card=False)
            case intents.Coached():
                return self._take_help(intent)
        return self._replace(editor=self.editor.apply(intent, self.game))

    def moved_on(self, game: Game) -> Self:
        """`game` has one more row."""
        aid = Aid.LIST if self.aid is Aid.LIST and not game.over else None
        editor = Editor(self.editor.draft.only_held())
        return self._without_aids()._replace(game=game, editor=editor, aid=aid)._card_noted()

    def informed(self, ask: Ask) -> Self:
        """Writes in the notebook what the coach was asked for, once the solver has found it."""
        rules, hinting, building = self.game.rules, self.hinting, self.building
        if self.filling and (facts := ask(FillNotebook(*self._position))) is not None:
            notebook = self.notebook.write(facts, rules, rub_out=self.notebook.now.ink)
            return self._replace(notebook=notebook, filling=False, help=self.help | {"grid"})
        if hinting and hinting.told and not hinting.written and (hint := ask(hinting.question)):
            notebook = self.notebook.write(hint.facts, rules, rub_out=hint.wrong)
            written, help_used = hinting._replace(written=True), self.help | {"hint"}
            return self._replace(notebook=notebook, hinting=written, help=help_used)
        if building and building.drawn != building.line and (build := ask(building.question)):
            line = min(building.line, len(build.lines) - 1)
            building = building._replace(line=line, drawn=line)
            return self._advised()._replace(
                editor=self.editor.change_to(building.draft(build, self.editor.draft)),
                notebook=building.notebook(build),
                building=building,
                help=self.help | {"build"},
            )
        return self

    def snapshot(self, mode: str) -> Snapshot:
        game = self.game
        return Snapshot(
            mode=mode,
            rules=game.rules,
            clues=game.clues,
            outcome=game.outcome,
            draft=None if game.over else self.editor.draft,
            open_intents=self._open_intents(),
            notebook=self.notebook.now,
            offer=self.notebook.offer,
            code=game.secret if game.over else None,
            uncovered=self._position[2],
            own_rows=tuple(range(len(game.clues))),
            shareable=game.over,
            triumph=game.outcome is Outcome.WON,
            friend=self.friend,
            help=self._help,
            assistance=self.assistance,
        )

    @property
    def _position(self) -> tuple[Rules, tuple[Clue, ...], Pegs]:
        uncovered = tuple((each.slot, each.symbol) for each in self.uncovered)
        return self.game.rules, self.game.clues, uncovered

    @property
    def _help(self) -> Help:
        known = Help(
            self.practice, bool(self.help), self.aid, self.help, self.trying, card=self.card
        )
        if self.hinting is not None:
            return known._replace(hint=self.hinting.question, told=self.hinting.told)
        if self.building is not None and self.aid is Aid.BUILD:
            return known._replace(build=self.building.question, line=self.building.line)
        return known

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        game = self.game
        if game.over:
            return (intents.NoteFriend, *open_if(game.clues, intents.Explain))
        # The coach's choices are no facts, so they are not to be inked while it builds.
        closed = intents.KeepPencil if self.aid is Aid.BUILD else None
        return (
            *self.editor.open_intents,
            *(kind for kind in self.notebook.open_intents if kind is not closed),
            *(intents.NoteFriend, intents.Submit, intents.GiveUp, intents.NoteHelp),
            *(intents.AskForHint, intents.Consult, intents.BuildAGuess),
            intents.StopTrying if self.trying else intents.TryRow,
            intents.CloseCard if self.card else intents.OpenCard,
            *open_if(self.aid, intents.CloseAid),
            *open_if(self.hinting and not self.hinting.told, intents.Tell),
            *open_if(self.aid is Aid.BUILD, intents.StepBuild, intents.TakeOver),
            *open_if(game.clues, intents.CopyRow, intents.FillIn),
            *open_if(len(self.uncovered) < game.rules.length - 1, intents.Uncover),
        )

    def _in_notebook(self, intent: intents.InNotebook) -> Self:
        rules, building = self.game.rules, self.building
        if building is not None and building.drawn is not None:
            if isinstance(intent, intents.RubOutPencil):
                return self._without_aids()
            if isinstance(intent, intents.KeepPencil):
                play, pencil = self._without_aids(), self.notebook.now.pencil or ()
                return play._replace(notebook=play.notebook.write(pencil, rules))
        notebook = self.notebook.apply(intent, rules)
        return self._replace(notebook=notebook, building=building and building.following(notebook))

    def _without_aids(self) -> Self:
        notebook = self.notebook if self.building is None else self.building.before
        return self._replace(
            notebook=notebook, aid=None, hinting=None, building=None, filling=False
        )

    def _take_help(self, intent: intents.Coached) -> Self:
        play, hinting = self._without_aids(), self.hinting
        ink = play.notebook.now.ink
        untold = hinting and not hinting.told and hinting.question.marks == ink
        match intent:
            case intents.NoteHelp(names):
                return self._replace(help=self.help | names)
            case intents.Tell() | intents.AskForHint() if hinting and (
                untold or isinstance(intent, intents.Tell)
            ):
                return self._replace(hinting=hinting._replace(told=True))
            case intents.AskForHint():
                return play._replace(aid=Aid.FACT, hinting=Hinting(FindHint(*self._position, ink)))
            case intents.Consult(wanted) if wanted is not self.aid:
                return (play._advised() if wanted is Aid.GUESS else play)._replace(aid=wanted)
            case intents.FillIn():
                return play._replace(filling=True)
            case intents.BuildAGuess() if self.aid is not Aid.BUILD:
                question = BuildGuess(*self._position, self.editor.draft.held_pegs)
                return play._replace(aid=Aid.BUILD, building=Building(question, play.notebook))
            case intents.StepBuild(offset) if self.building is not None:
                return self._replace(building=self.building.stepped(offset))
            case intents.TakeOver():
                return self._replace(aid=None)
            case intents.Uncover():
                # A best guess or a list follows the new peg. A hint or a build would be stale.
                aid = self.aid if self.aid in (Aid.GUESS, Aid.LIST) else None
                return play._uncover()._replace(aid=aid)
        return play

    def _uncover(self) -> Self:
        assert self.game.secret is not None
        covered = sorted({*range(self.game.rules.length)} - {each.slot for each in self.uncovered})
        chosen = self.editor.draft.chosen
        slot = chosen if chosen is not None and chosen in covered else covered[0]
        peg = Uncovering(slot, self.game.secret[slot], len(self.game.clues))
        uncovered = tuple(sorted((*self.uncovered, peg)))
        return self._replace(uncovered=uncovered, help=self.help | {"uncover"})

    def _card_noted(self) -> Self:
        """Before the first guess, reading the card is no more than learning it by heart."""
        return self._replace(help=self.help | {"card"}) if self.card and self.game.clues else self

    def _advised(self) -> Self:
        if self.advised_rows is None:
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

    def informed(self, ask: Ask) -> Self:
        play = self.play.informed(ask)
        return self if play is self.play else replace(self, play=play)

    def snapshot(self) -> Snapshot:
        return self.play.snapshot(self.spec.name)

    def saved(self) -> Saved:
        return self.play.saved(self.spec.stored_as or "")
