"""The player breaks a code that the computer has hidden."""

from typing import Self

from mastermind_qt.engine.game import Game
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.saved import Saved


class Breaking(GuessingMode):
    spec = Spec("breaking", stored_as="breaking", counted=True)

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        return Deal(cls.start(Game(setup.rules, setup.rules.draw_secret(setup.rng))))

    @classmethod
    def start(cls, game: Game, *, practice: bool = False) -> Self:
        return cls(Guessing.start(game, practice=practice))

    @classmethod
    def restore(cls, saved: Saved) -> Self:
        return cls(Guessing.restore(saved))
