"""The computer breaks the player's code: one that they enter, or keep to themselves."""

from dataclasses import dataclass, field, replace
from typing import Self

from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import coach, count_any_word
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.intents import open_if
from mastermind_qt.play.mode import Deal, GameSetup, Mode, Spec
from mastermind_qt.play.notebook import Notebook
from mastermind_qt.play.refusal import require_legal, require_secret
from mastermind_qt.play.reply import ReplyDraft
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.play.snapshot import Detail, Snapshot, Task
from mastermind_qt.protocol.answers import PLAYERS, Strategy
from mastermind_qt.protocol.questions import Ask, FindConflict, Suggest

OPPONENT = Setting("opponent", Strategy.PERFECT, PLAYERS)


class EnterCode(intents.Intent):
    pass


class KeepCodeInHead(intents.Intent):
    pass


class TogglePause(intents.Intent):
    pass


class StepOn(intents.Intent):
    """Score one guess, and then wait."""


@dataclass(frozen=True)
class Opponent(Detail):
    """The computer's side of the game."""

    strategy: Strategy
    next_guess: Suggest | None  # while it is guessing
    paused: bool


@dataclass(frozen=True)
class Making(Mode):
    spec = Spec("making", stored_as="making", options=(OPPONENT,))
    game: Game
    editor: Editor
    strategy: Strategy
    seed: int
    surplus: tuple[Code, ...] = ()  # guesses made after one that turned out to have won
    setting_code: bool = False
    proposed: bool = False
    reply: ReplyDraft = field(default_factory=ReplyDraft)
    amended_row: int | None = None
    own_rows: tuple[int, ...] = ()  # where an older version let the player overwrite the guess
    gradable: bool = False  # the coach grades only a game that one of its own secrets fits
    paused: bool = False

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        game, seed = Game(setup.rules, None), setup.rng.getrandbits(30)
        return Deal(cls(game, Editor.empty(game), setup.choices[OPPONENT], seed, setting_code=True))

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        surplus: list[object] = saved.detail("surplus", [])
        own: list[object] = saved.detail("own", [])
        setting_code = saved.detail("setting_code", False) and saved.game.secret is None
        # An older version may have left the computer's guess half overwritten.
        whole = setting_code or not saved.draft.gaps
        return cls(
            saved.game,
            Editor(saved.draft) if whole else Editor.empty(saved.game),
            OPPONENT.read(saved.detail("opponent", "")),
            saved.detail("seed", 0),
            surplus=tuple(tuple(guess) for guess in surplus if isinstance(guess, list)),
            setting_code=setting_code,
            proposed=not saved.draft.gaps,
            paused=saved.game.secret is not None,
            own_rows=tuple(row for row in range(saved.game.rules.rows) if row + 1 in own),
        )

    @staticmethod
    def result(outcome: Outcome) -> Outcome:
        return Outcome.LOST if outcome is Outcome.WON else Outcome.WON

    def saved(self) -> Saved:
        editor = self.editor if self.amended_row is None else Editor.empty(self.game)
        saved = Saved(self.spec.name, self.game, editor.draft, Notebook()).with_details(
            opponent=self.strategy, seed=self.seed, setting_code=self.setting_code
        )
        rare = {"surplus": self.surplus, "own": [row + 1 for row in self.own_rows]}
        return saved.with_details(**{key: value for key, value in rare.items() if value})

    def own_options(self, choices: Choices) -> Choices:
        return choices.having(OPPONENT, self.strategy)

    @property
    def untouched(self) -> bool:
        return self.setting_code and not self.game.clues and self.editor.draft.blank

    @property
    def plays_on(self) -> bool:
        return self._watching and self.proposed and not self.paused

    @property
    def moves(self) -> tuple[Code, ...]:
        """Replies can be corrected, and the code entered late."""
        return (*(clue.guess for clue in self.game.clues), *self.surplus)

    def apply(self, intent: intents.Intent) -> Self:
        match intent:
            case intents.ChangeOptions(choices):
                making = self._afresh(self.game) if self._guessing else self
                return replace(making, strategy=choices[OPPONENT])
            case TogglePause():
                return replace(self, paused=not self.paused)
            case StepOn():
                return replace(self if self._waiting else self.apply(intents.Submit()), paused=True)
            case EnterCode():
                return replace(self._afresh(self.game), setting_code=True)
            case KeepCodeInHead() | intents.BackToReply():
                return self._afresh(self.game)
            case intents.EditReply():
                return replace(self, reply=self.reply.edit(intent, self.game.rules))
            case intents.Amend(row):
                guess, reply = self.game.clues[row]
                return replace(
                    self._afresh(self.game),
                    editor=Editor(Draft(guess, chosen=None)),
                    reply=ReplyDraft(reply),
                    amended_row=row % len(self.game.clues),
                )
            case intents.Submit():
                game = self._submitted()
                surplus = self.moves[len(game.clues) :]
                return replace(self._afresh(game), surplus=surplus)
        return replace(self, editor=self.editor.apply(intent, self.game))

    def informed(self, ask: Ask) -> Self:
        rules = self.game.rules
        to_grade = self._over and self.own_rows and not self.gradable
        tally = count_any_word(rules, self.game.clues, ask) if self._waiting or to_grade else None
        if tally is None or not tally.left:
            return self
        if to_grade:
            return replace(self, gradable=True) if tally.total == rules.secret_count else self
        if (suggestion := ask(self._next_guess)) is None:
            return self
        return replace(self, editor=Editor(Draft(suggestion.guess, chosen=None)), proposed=True)

    @staticmethod
    def find(inquiry: Inquiry) -> Findings:
        snapshot, ask = inquiry.snapshot, inquiry.ask
        rules, clues = snapshot.rules, snapshot.clues
        tally = count_any_word(rules, clues, ask)
        after = (count_any_word(rules, clues[: row + 1], ask) for row in range(len(clues)))
        counts = tuple(each.left if each else None for each in after)
        found = replace(coach(inquiry), tally=tally, counts=counts)
        if tally is not None and not tally.left:
            return replace(found, conflict=ask(FindConflict(rules, clues, any_word=True)) or ())
        next_guess = snapshot.detail_as(Opponent).next_guess
        return replace(found, suggestion=None if next_guess is None else ask(next_guess))

    def snapshot(self) -> Snapshot:
        game, task, over = self.game, self._task, self._over
        code = game.clues[-1].guess if game.outcome is Outcome.WON else game.secret
        return Snapshot(
            mode=self.spec.name,
            rules=game.rules,
            clues=game.clues,
            outcome=game.outcome if over else Outcome.UNFINISHED,
            draft=None if over or task is Task.GO_ON else self.editor.draft,
            open_intents=self._open_intents(),
            task=task,
            code=code if over else None,
            uncovered=tuple(enumerate(game.secret or ())),
            own_rows=self._graded,
            true_replies=self._wrong_replies,
            triumph=over and game.outcome is not Outcome.WON,
            amended_row=self.amended_row,
            reply=self.reply.feedback if task is Task.REPLY and not over else None,
            detail=Opponent(
                self.strategy, self._next_guess if self._guessing else None, self.paused
            ),
        )

    @property
    def _next_guess(self) -> Suggest:
        game = self.game
        return Suggest(game.rules, game.clues, (), self.strategy, self.seed, any_word=True)

    @property
    def _wrong_replies(self) -> dict[int, Feedback]:
        return Sheet(self.game.rules, self.game.clues, self.game.secret).true_replies

    @property
    def _task(self) -> Task:
        if self.setting_code:
            return Task.SET_CODE
        if self.game.secret is None:
            return Task.REPLY
        return Task.GO_ON if self._wrong_replies else Task.WATCH

    @property
    def _at_the_next_row(self) -> bool:
        return self._task in (Task.REPLY, Task.WATCH) and self.amended_row is None

    @property
    def _over(self) -> bool:
        return self._at_the_next_row and self.game.over

    @property
    def _guessing(self) -> bool:
        return self._at_the_next_row and not self.game.over

    @property
    def _watching(self) -> bool:
        return self._guessing and self._task is Task.WATCH

    @property
    def _waiting(self) -> bool:
        return self._guessing and not self.proposed

    @property
    def _graded(self) -> tuple[int, ...]:
        return tuple(row for row in self.own_rows if self.gradable and row < len(self.game.clues))

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        # A wrong reply may come to light only when the rows have run out.
        doubtful = self.game.secret is None and self.game.outcome is not Outcome.WON
        second_thoughts = open_if(doubtful, EnterCode, *open_if(self.game.clues, intents.Amend))
        always, editing = (intents.Submit, intents.ChangeOptions), self.editor.open_intents
        if self._over:
            return (*second_thoughts, *open_if(self._graded, intents.Explain))
        if self.setting_code:
            return (*always, *editing, KeepCodeInHead)
        if self.amended_row is not None:
            return (*always, intents.EditReply, *second_thoughts, intents.BackToReply)
        if self.game.secret is not None:
            return (*always, *open_if(self._guessing, TogglePause, StepOn))
        return (*always, intents.EditReply, *second_thoughts)

    def _afresh(self, game: Game) -> Self:
        fresh = type(self)(game, Editor.empty(game), self.strategy, self.seed, self.surplus)
        return replace(fresh, own_rows=self.own_rows, paused=self.paused)

    def _submitted(self) -> Game:
        game, task = self.game, self._task
        if task is Task.GO_ON:
            return self._corrected(self._wrong_replies)
        code = self.editor.draft.code()
        if task is Task.SET_CODE:
            return replace(game, secret=require_secret(game, code, any_word=True))
        if self.amended_row is not None:
            return self._corrected({self.amended_row: self.reply.given_to(code, game.rules)})
        if task is Task.WATCH:
            return game.play(require_legal(game, code))
        clue = Clue(require_legal(game, code), self.reply.given_to(code, game.rules))
        return replace(game, clues=(*game.clues, clue))

    def _corrected(self, replies: dict[int, Feedback]) -> Game:
        """A reply that turns out to have won ends the game there."""
        clues: list[Clue] = []
        for row, clue in enumerate(self.game.clues):
            clues.append(Clue(clue.guess, replies.get(row, clue.feedback)))
            if clues[-1].won:
                break
        return replace(self.game, clues=tuple(clues), gave_up=False)
