"""Two players at one computer, who take turns to make the code and to break it."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play import intents
from mastermind_qt.play.occasions import LONGEST_NAME, ROUNDS, Standing
from mastermind_qt.play.refusal import require_secret
from mastermind_qt.play.saved import MATCH, Saved, game_moves
from mastermind_qt.play.snapshot import Snapshot, Task


class Phase(StrEnum):
    SETTING = "setting"
    COVERED = "covered"
    BREAKING = "breaking"
    SCORED = "scored"


def makers_points(game: Game) -> int:
    """Giving up concedes every row: otherwise it would be the cheapest way to lose."""
    return len(game.clues) if game.outcome is Outcome.WON else game.rules.rows + 1


class Match(NamedTuple):
    """`play` is the round on the board: the one in play, or once scored the one being looked at."""

    names: tuple[str, str]
    rounds: int
    play: Breaking
    finished: tuple[Game, ...] = ()
    phase: Phase = Phase.SETTING
    shown: int = 0

    @classmethod
    def start(cls, rules: Rules, names: tuple[str, str], rounds: int) -> Self:
        return cls(names, rounds, Breaking.start(Game(rules, None)))

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        rules, details = saved.game.rules, saved.details
        try:
            first, second = (str(name)[:LONGEST_NAME] for name in details["names"])
            finished = tuple(_replay(rules, **facts) for facts in details["finished"])
            rounds, phase = ROUNDS[ROUNDS.index(details["rounds"])], Phase(details["phase"])
        except (KeyError, TypeError, ValueError):
            return None
        match = cls(
            (first, second), rounds, Breaking.restore(saved), finished, phase, len(finished)
        )
        if phase is Phase.SCORED:
            return match._showing(len(finished) - 1) if 0 < len(finished) <= rounds else None
        sound = (saved.game.secret is None) == (phase is Phase.SETTING) and not saved.game.over
        return match if sound and len(finished) < rounds else None

    def saved(self) -> Saved:
        """Its game is over only when the match is, and a half-set code is not kept."""
        play = self.play
        if self._over:
            play = Breaking.start(self.finished[-1])
        elif self.phase in (Phase.SETTING, Phase.SCORED):
            play = Breaking.start(Game(play.game.rules, None))
        finished = [
            {"secret": g.secret, "guesses": [clue.guess for clue in g.clues]} for g in self.finished
        ]
        details = {"names": self.names, "rounds": self.rounds, "phase": self.phase}
        return play.saved()._replace(mode=MATCH, details=details | {"finished": finished})

    @property
    def untouched(self) -> bool:
        return self.phase is Phase.SETTING and not self.finished

    @property
    def moves(self) -> tuple[object, ...]:
        in_play = [] if self.phase is Phase.SCORED else [self.play.game]
        return tuple(move for game in (*self.finished, *in_play) for move in game_moves(game))

    def apply(self, intent: intents.Intent) -> Self:
        if not self.snapshot().allows(intent):
            return self
        game, draft = self.play.game, self.play.editor.draft
        match intent, self.phase:
            case intents.ShowRound(number), _:
                return self._showing((self.shown + 1 if number is None else number) % self.rounds)
            case intents.Submit(), Phase.SETTING:
                hidden = Game(game.rules, require_secret(game, draft.code()))
                return self._replace(play=Breaking.start(hidden), phase=Phase.COVERED)
            case intents.Submit(), Phase.COVERED:
                return self._replace(phase=Phase.BREAKING)
            case intents.Submit(), Phase.SCORED:
                play = Breaking.start(Game(game.rules, None))
                return self._replace(play=play, phase=Phase.SETTING, shown=len(self.finished))
        match = self._replace(play=self.play.apply(intent))
        if self.phase is Phase.BREAKING and match.play.game.over:
            return match._replace(finished=(*self.finished, match.play.game), phase=Phase.SCORED)
        return match

    def snapshot(self) -> Snapshot:
        points = tuple(map(makers_points, self.finished))
        standing = Standing(self.names, points, self.shown, self.rounds)
        inner = self.play.snapshot()._replace(occasion=standing).without(intents.Share)
        if self._over:
            return inner._replace(open_intents=(*inner.open_intents, intents.ShowRound))
        inner = inner.without(intents.Coached, intents.Review)
        if self.phase is Phase.SETTING:
            return inner.without(intents.GiveUp, intents.CycleNote)._replace(task=Task.SET_CODE)
        if self.phase is Phase.COVERED:
            return inner._replace(task=Task.HAND_OVER, draft=None, open_intents=(intents.Submit,))
        if self.phase is Phase.SCORED:
            open_intents = (*inner.open_intents, intents.Submit)
            return inner._replace(task=Task.NEXT_ROUND, open_intents=open_intents)
        return inner

    @property
    def _over(self) -> bool:
        return len(self.finished) == self.rounds

    def _showing(self, number: int) -> Self:
        return self._replace(play=Breaking.start(self.finished[number]), shown=number)


def _replay(rules: Rules, secret: Any, guesses: Any) -> Game:  # noqa: ANN401
    game = Game(rules, rules.check_secret(secret))
    for guess in guesses:
        game = game.play(guess)
    return game if game.over else game.give_up()
