"""The player sets a secret, to send to a friend as a game code. Nothing of it is stored."""

from dataclasses import replace
from typing import NamedTuple, Self

from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play import intents
from mastermind_qt.play.occasions import Challenge
from mastermind_qt.play.refusal import require_secret
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.snapshot import Snapshot, Task


class Challenging(NamedTuple):
    play: Breaking

    @property
    def untouched(self) -> bool:
        return True

    @classmethod
    def start(cls, rules: Rules) -> Self:
        return cls(Breaking.start(Game(rules, None)))

    def saved(self) -> Saved:
        return self.play.saved()

    @property
    def moves(self) -> tuple[object, ...]:
        return self.play.moves

    def apply(self, intent: intents.Intent) -> Self:
        game = self.play.game
        if not self.snapshot().allows(intent):
            return self
        if isinstance(intent, intents.Submit):
            secret = require_secret(game, self.play.editor.draft.code())
            return type(self)(Breaking.start(replace(game, secret=secret)))
        return type(self)(self.play.apply(intent))

    def snapshot(self) -> Snapshot:
        inner, secret = self.play.snapshot()._replace(occasion=Challenge()), self.play.game.secret
        if secret is None:
            editing = (*self.play.editor.open_intents, intents.Submit)
            return inner._replace(task=Task.SET_CODE, open_intents=editing)
        return inner._replace(
            task=Task.SEND, draft=None, code=secret, open_intents=(intents.Share,)
        )
