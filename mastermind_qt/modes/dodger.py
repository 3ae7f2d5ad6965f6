"""The computer holds no code, and gives one of the true replies that help the player least."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.engine.rules import Code
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import coach
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import require_legal, require_new
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Fortune, Verdict
from mastermind_qt.protocol.questions import Ask, Dodge, GuessesAtWorst


@dataclass(frozen=True)
class DodgerFindings(Findings):
    """These are None where they are not worked out: during the game, and on a large board."""

    perfect: int | None = None  # the guesses of a perfect game
    slip: tuple[int, int] | None = None  # the row that gave that away, and the guesses after it


@dataclass(frozen=True)
class Dodger(GuessingMode):
    spec = Spec("dodger", stored_as="dodger", may_be_hard=False)
    seed: int = 0  # it is stored, so that resuming a game draws no reply anew
    pending: Code | None = None  # a guess that waits for its reply

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        play = Guessing.start(Game(replace(setup.rules, hard=False), None))
        return Deal(cls(play, setup.rng.getrandbits(30)))

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        if saved.game.secret is not None:
            return None
        return cls(Guessing.restore(saved), saved.detail("seed", 0))

    def saved(self) -> Saved:
        return super().saved().with_details(seed=self.seed) if self.seed else super().saved()

    def apply(self, intent: intents.Intent) -> Self:
        if not isinstance(intent, intents.Submit):
            playing = super().apply(intent)
            return replace(playing, pending=None) if playing.play.game.over else playing
        game = self.play.game
        return replace(
            self, pending=require_legal(game, require_new(game, self.play.editor.draft.code()))
        )

    def informed(self, ask: Ask) -> Self:
        game, guess = self.play.game, self.pending
        reply = None if guess is None else ask(Dodge(game.rules, game.clues, (), guess, self.seed))
        if guess is None or reply is None:
            return super().informed(ask)
        played = replace(game, clues=(*game.clues, Clue(guess, reply)))
        return replace(self, play=self.play.moved_on(played), pending=None)

    def snapshot(self) -> Snapshot:
        game = self.play.game
        inner = super().snapshot().without(intents.Uncover, intents.NoteFriend)
        if self.pending is not None:
            # Submit asks again, if the solver has failed.
            waiting = (
                intents.Submit,
                intents.AskForHint,
                intents.Consult,
                intents.GiveUp,
                intents.Mark,
                intents.CloseCard if self.play.card else intents.OpenCard,
            )
            inner = inner._replace(open_intents=waiting)
        code = game.clues[-1].guess if game.outcome is Outcome.WON else None
        return inner._replace(code=code, shareable=False)

    @staticmethod
    def find(inquiry: Inquiry) -> DodgerFindings:
        snapshot = inquiry.snapshot
        # Before each guess, and after the last unless it won.
        rows = range(len(snapshot.clues) + (snapshot.outcome is not Outcome.WON))
        questions = (GuessesAtWorst(snapshot.rules, snapshot.clues[:row]) for row in rows)
        needed = [each for each in map(inquiry.ask, questions) if each] if snapshot.over else []
        found = DodgerFindings.of(coach(inquiry))
        found = replace(
            found, verdicts={row: _without_luck(v) for row, v in found.verdicts.items()}
        )
        if len(needed) < len(rows):
            return found
        slips = (
            (played - 1, more) for played, more in enumerate(needed) if played + more > needed[0]
        )
        return replace(found, perfect=needed[0], slip=next(slips, None))


def _without_luck(verdict: Verdict | None) -> Verdict | None:
    """A poor reply was the Dodger's doing, and no guess had a chance until one code was left."""
    if verdict is None or verdict.fortune is Fortune.HIT:
        return verdict
    return verdict._replace(fortune=Fortune.PLAIN)
