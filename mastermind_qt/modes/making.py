"""The computer breaks the player's code: one that they enter, or keep to themselves."""

from dataclasses import replace
from typing import NamedTuple, Self

from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import Editor
from mastermind_qt.play.refusal import Reason, Refusal, require_legal, require_secret
from mastermind_qt.play.saved import MAKING, Saved
from mastermind_qt.play.snapshot import Note, Opponent, Snapshot, Task
from mastermind_qt.protocol.answers import Strategy

NO_PEGS = Feedback(0, 0)


class Making(NamedTuple):
    game: Game
    editor: Editor
    strategy: Strategy
    seed: int
    setting_code: bool = True
    proposed: bool = False
    edited: bool = False  # whether the player has turned to the row, which an answer must respect
    reply: Feedback = NO_PEGS
    typed: int = 0  # how many of the reply's two numbers
    amended_row: int | None = None
    surplus: tuple[Code, ...] = ()  # guesses made after one that turned out to have won

    @classmethod
    def start(cls, rules: Rules, strategy: Strategy, seed: int) -> Self:
        game = Game(rules, None)
        return cls(game, Editor.empty(game), strategy, seed)

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        name = saved.detail("opponent", "")
        strategy = next((each for each in Strategy if each == name), Strategy.PERFECT)
        setting = saved.detail("setting_code", False) and saved.game.secret is None
        seed, proposed = saved.detail("seed", 0), not saved.draft.blank
        making = cls(saved.game, Editor(saved.draft), strategy, seed, setting, proposed)
        surplus: list[object] = saved.detail("surplus", [])
        return making._replace(surplus=tuple(tuple(g) for g in surplus if isinstance(g, list)))

    def saved(self) -> Saved:
        details: dict[str, object] = {"surplus": self.surplus} if self.surplus else {}
        details |= {"opponent": self.strategy, "seed": self.seed, "setting_code": self.setting_code}
        draft = (
            self.editor.draft if self.amended_row is None else Draft.empty(self.game.rules.length)
        )
        return Saved(MAKING, self.game, draft, self._notes, details=details)

    @property
    def untouched(self) -> bool:
        return self.setting_code and not self.game.clues and self.editor.draft.blank

    @property
    def moves(self) -> tuple[Code, ...]:
        """Replies can be corrected, and the code entered late."""
        return (*(clue.guess for clue in self.game.clues), *self.surplus)

    def apply(self, intent: intents.Intent) -> Self:
        if not isinstance(intent, self._open_intents()):
            return self
        match intent:
            case intents.Propose(guess):
                chosen = self.editor.draft.chosen if self.edited else None
                return self._replace(editor=Editor(Draft(guess, chosen=chosen)), proposed=True)
            case intents.ChooseOpponent(strategy):
                guessing = self._task in (Task.WATCH, Task.REPLY)
                return (self._afresh(self.game) if guessing else self)._replace(strategy=strategy)
            case intents.EnterCode():
                return self._afresh(self.game)._replace(setting_code=True)
            case intents.KeepCodeInHead():
                return self._afresh(self.game)
            case intents.SetReply(reply):
                return self._replace(reply=reply, typed=0)
            case intents.TypeReply(number):
                return self._type(number)
            case intents.EraseReply():
                kept = Feedback(self.reply.exact, 0) if self.typed == 2 else NO_PEGS
                return self._replace(reply=kept, typed=max(0, self.typed - 1))
            case intents.BackToReply() if self.amended_row is not None or self.editor.draft.blank:
                return self._afresh(self.game)
            case intents.BackToReply():
                return self._replace(editor=self.editor.settled())
            case intents.Amend(row):
                guess, reply = self.game.clues[row]
                editor = Editor(Draft(guess, chosen=None))
                return self._afresh(self.game)._replace(
                    editor=editor,
                    reply=reply,
                    amended_row=row % len(self.game.clues),
                )
            case intents.Submit():
                game = self._submitted()
                return self._afresh(game)._replace(surplus=self.moves[len(game.clues) :])
        return self._replace(editor=self.editor.apply(intent, self.game), edited=True)

    def snapshot(self) -> Snapshot:
        game, task, over = self.game, self._task, self._over
        code = game.clues[-1].guess if game.outcome is Outcome.WON else game.secret
        return Snapshot(
            rules=game.rules,
            clues=game.clues,
            outcome=game.outcome if over else Outcome.UNFINISHED,
            draft=None if over or task is Task.FIX_REPLIES else self.editor.draft,
            notes=self._notes,
            open_intents=self._open_intents(),
            task=task,
            code=code if over else None,
            uncovered=tuple(enumerate(game.secret or ())),
            opponent=Opponent(self.strategy, self.seed, self._wrong_replies),
            reply=self.reply if task in (Task.REPLY, Task.AMEND) and not over else None,
            amended_row=self.amended_row,
        )

    @property
    def _notes(self) -> tuple[Note, ...]:
        return (Note.UNMARKED,) * self.game.rules.symbols

    @property
    def _wrong_replies(self) -> tuple[tuple[int, Feedback], ...]:
        secret, clues = self.game.secret, self.game.clues
        truths = [] if secret is None else [score(secret, clue.guess) for clue in clues]
        return tuple((row, true) for row, true in enumerate(truths) if true != clues[row].feedback)

    @property
    def _task(self) -> Task:
        if self.setting_code:
            return Task.SET_CODE
        if self.amended_row is not None:
            return Task.AMEND
        if self._wrong_replies:
            return Task.FIX_REPLIES
        return Task.REPLY if self.game.secret is None else Task.WATCH

    @property
    def _over(self) -> bool:
        return self.game.over and self._task in (Task.REPLY, Task.WATCH)

    def _open_intents(self) -> tuple[type[intents.Intent], ...]:
        replying = (intents.SetReply, intents.TypeReply, intents.EraseReply)
        # A wrong reply may come to light only when the rows have run out.
        doubtful = self.game.secret is None and self.game.outcome is not Outcome.WON
        second_thoughts = (intents.EnterCode, *[intents.Amend] * bool(self.game.clues)) * doubtful
        if self._over:
            return second_thoughts
        always = (intents.Submit, intents.ChooseOpponent)
        match self._task:
            case Task.SET_CODE:
                return (*always, *self.editor.open_intents, intents.KeepCodeInHead)
            case Task.AMEND:
                return (*always, *replying, *second_thoughts, intents.BackToReply)
            case Task.FIX_REPLIES:
                return always
        waiting = [intents.Propose] * (not self.proposed and self.editor.draft.blank)
        guessing = (*always, *self.editor.open_intents, *waiting)
        on_the_row = self.editor.draft.chosen is not None and (self.edited or not waiting)
        changing = [intents.BackToReply] * on_the_row
        return (*guessing, *replying, *second_thoughts, *changing) if doubtful else guessing

    def _afresh(self, game: Game) -> Self:
        fresh = type(self)(game, Editor.empty(game), self.strategy, self.seed, setting_code=False)
        return fresh._replace(surplus=self.surplus)

    def _type(self, number: int) -> Self:
        if number > self.game.rules.length:
            raise Refusal(Reason.TOO_MANY_REPLY_PEGS)
        if self.typed == 1:
            return self._replace(reply=Feedback(self.reply.exact, number), typed=2)
        return self._replace(reply=Feedback(number, 0), typed=1)

    def _submitted(self) -> Game:
        game = self.game
        if self._task is Task.FIX_REPLIES:
            return self._corrected(dict(self._wrong_replies))
        code = self.editor.draft.code()
        if self._task is Task.SET_CODE:
            return replace(game, secret=require_secret(game, code, any_word=True))
        if self.amended_row is not None:
            return self._corrected({self.amended_row: self._possible_reply(code)})
        if self._task is Task.WATCH:
            return game.play(require_legal(game, code))
        clue = Clue(require_legal(game, code), self._possible_reply(code))
        return replace(game, clues=(*game.clues, clue))

    def _possible_reply(self, guess: Code) -> Feedback:
        rules = self.game.rules
        if sum(self.reply) > rules.length:
            raise Refusal(Reason.TOO_MANY_REPLY_PEGS)
        if self.reply == (rules.length - 1, 1):
            raise Refusal(Reason.ONE_MISPLACED)
        if self.reply not in possible_replies(rules, guess):
            raise Refusal(Reason.IMPOSSIBLE_REPLY)
        return self.reply

    def _corrected(self, replies: dict[int, Feedback]) -> Game:
        """A reply that turns out to have won ends the game there."""
        clues: list[Clue] = []
        for row, clue in enumerate(self.game.clues):
            clues.append(Clue(clue.guess, replies.get(row, clue.feedback)))
            if clues[-1].feedback.exact == self.game.rules.length:
                break
        return replace(self.game, clues=tuple(clues), gave_up=False)
