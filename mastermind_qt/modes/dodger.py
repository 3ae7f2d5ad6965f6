"""The computer holds no code, and gives whichever truthful reply is worst for the player."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.engine.rules import Code
from mastermind_qt.play import intents
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import require_legal, require_new
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.snapshot import Detail, Snapshot
from mastermind_qt.protocol.questions import Dodge, GuessesAtWorst, Question


@dataclass(frozen=True)
class DodgerDetail(Detail):
    """None where it is not worked out: during the game, and on a large board."""

    perfect: int | None  # the guesses of a perfect game
    slip: tuple[int, int] | None  # the row that gave that away, and the guesses needed after it


@dataclass(frozen=True)
class Dodger(GuessingMode):
    spec = Spec("dodger", stored_as="dodger", may_be_hard=False)
    pending: Code | None = None  # a guess that waits for its reply

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        return Deal(cls(Guessing.start(Game(replace(setup.rules, hard=False), None))))

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        return cls(Guessing.restore(saved)) if saved.game.secret is None else None

    def apply(self, intent: intents.Intent) -> Self:
        if not isinstance(intent, intents.Submit):
            playing = super().apply(intent)
            return replace(playing, pending=None) if playing.play.game.over else playing
        game = self.play.game
        return replace(
            self, pending=require_legal(game, require_new(game, self.play.editor.draft.code()))
        )

    def questions(self) -> Iterator[Question[Any]]:
        game = self.play.game
        if self.pending is not None:
            yield Dodge(game.rules, game.clues, (), self.pending)
        elif game.over:
            yield from self._worst_cases

    def use_answers(self) -> Self:
        game, guess = self.play.game, self.pending
        reply = self.answer_to(Dodge(game.rules, game.clues, (), guess or ()))
        if guess is None or reply is None:
            return self
        played = replace(game, clues=(*game.clues, Clue(guess, reply)))
        return replace(self, play=self.play.moved_on(played), pending=None)

    def snapshot(self) -> Snapshot:
        game = self.play.game
        inner = super().snapshot().without(intents.Uncover, intents.Share, intents.NoteFriend)
        if self.pending is not None:
            # Submit asks again, if the solver has failed.
            waiting = (intents.Submit, intents.AskForHint, intents.Consult, intents.GiveUp)
            inner = inner._replace(open_intents=waiting)
        code = game.clues[-1].guess if game.outcome is Outcome.WON else None
        return inner._replace(code=code, detail=self._detail)

    @property
    def _worst_cases(self) -> list[GuessesAtWorst]:
        """Before each guess, and after the last unless it won."""
        game = self.play.game
        rows = len(game.clues) + (game.outcome is not Outcome.WON)
        return [GuessesAtWorst(game.rules, game.clues[:row]) for row in range(rows)]

    @property
    def _detail(self) -> DodgerDetail:
        needed = [each for each in map(self.answer_to, self._worst_cases) if each]
        if not self.play.game.over or len(needed) < len(self._worst_cases):
            return DodgerDetail(None, None)
        slips = (
            (played - 1, more) for played, more in enumerate(needed) if played + more > needed[0]
        )
        return DodgerDetail(needed[0], next(slips, None))
