"""A few scored rows that leave one code, and one try at it."""

from dataclasses import replace
from typing import NamedTuple, Self

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play import intents
from mastermind_qt.play.occasions import Riddle
from mastermind_qt.play.saved import PUZZLE, Saved
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol.questions import Difficulty, MakePuzzle


class Puzzle(NamedTuple):
    """Until the solver has made it, `play` has no rows."""

    play: Breaking
    difficulty: Difficulty
    given: int = 0
    seed: int = 0

    @classmethod
    def start(cls, rules: Rules, difficulty: Difficulty, seed: int) -> Self:
        return cls(Breaking.start(Game(replace(rules, hard=False), None)), difficulty, seed=seed)

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        game, name = saved.game, saved.detail("difficulty", "")
        given = saved.detail("given", 0)
        if game.secret is None or name not in list(Difficulty) or not 0 < given < game.rules.rows:
            return None
        sound = len(game.clues) in (given, given + game.over)
        return cls(Breaking.restore(saved), Difficulty(name), given) if sound else None

    def saved(self) -> Saved:
        details = {"difficulty": self.difficulty, "given": self.given}
        return self.play.saved()._replace(mode=PUZZLE, details=details)

    @property
    def untouched(self) -> bool:
        return not self.given

    @property
    def moves(self) -> tuple[object, ...]:
        return self.play.moves

    def apply(self, intent: intents.Intent) -> Self:
        if not self.snapshot().allows(intent):
            return self
        if isinstance(intent, intents.Answer) and isinstance(intent.answer, Game):
            return self._replace(play=Breaking.start(intent.answer), given=len(intent.answer.clues))
        play = self.play.apply(intent)
        if isinstance(intent, intents.Submit):
            play = play.apply(intents.GiveUp())  # there is no second try
        return self._replace(play=play)

    def snapshot(self) -> Snapshot:
        inner = self.play.snapshot()._replace(occasion=Riddle(self.difficulty, self.given))
        if not self.given:
            request = MakePuzzle(inner.rules, (), (), self.difficulty, self.seed)
            waiting = inner._replace(task=Task.WAIT, draft=None, request=request)
            return waiting._replace(open_intents=(intents.Answer,), rows_shown=5)
        missed = inner.outcome is Outcome.GAVE_UP and len(inner.clues) > self.given
        return inner.without(intents.Coached, intents.Review, intents.Share)._replace(
            outcome=Outcome.LOST if missed else inner.outcome,
            rows_shown=self.given + 1,
            accounted_rows=self.given * inner.over,
        )
