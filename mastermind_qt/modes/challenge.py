"""The player sets a secret, to send to a friend as a game code. Nothing of it is stored."""

from dataclasses import replace
from typing import Self

from mastermind_qt.engine.game import Game
from mastermind_qt.play import intents
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import require_secret
from mastermind_qt.play.snapshot import Snapshot, Task


class Challenge(GuessingMode):
    spec = Spec("challenge", stored_as=None)

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        return Deal(cls(Guessing.start(Game(setup.rules, None))))

    def apply(self, intent: intents.Intent) -> Self:
        if not isinstance(intent, intents.Submit):
            return super().apply(intent)
        game = self.play.game
        secret = require_secret(game, self.play.editor.draft.code())
        return replace(self, play=Guessing.start(replace(game, secret=secret)))

    def snapshot(self) -> Snapshot:
        inner, secret = super().snapshot(), self.play.game.secret
        if secret is None:
            editing = (*self.play.editor.open_intents, intents.Submit)
            return inner._replace(task=Task.SET_CODE, open_intents=editing)
        return inner._replace(
            task=Task.GO_ON, draft=None, code=secret, open_intents=(), shareable=True
        )
