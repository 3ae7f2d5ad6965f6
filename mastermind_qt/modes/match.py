"""Two players at one computer, who take turns to make the code and to break it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple, Self

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.names import LONGEST_NAME
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play import intents
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import require_secret
from mastermind_qt.play.saved import Saved, game_moves
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.play.snapshot import Detail, Snapshot, Task

FIRST_PLAYER = Setting("first_player", "", longest=LONGEST_NAME)
SECOND_PLAYER = Setting("second_player", "", longest=LONGEST_NAME)
ROUNDS = Setting("rounds", 2, range(2, 11, 2))
HINTS = (intents.AskForHint, intents.Tell, intents.NoteHelp)


class Handicap(NamedTuple):
    """What one `side` is given, 0 or 1: a head start in `points`, or the coach's `hints`."""

    side: int = 0
    points: int = 0
    hints: bool = False

    def __str__(self) -> str:
        """Returns its stored form."""
        gift = "hints" if self.hints else self.points
        return f"{('first', 'second')[self.side]}-{gift}" if gift else "none"


GIFTS = ((0, True), (2, False), (4, False), (6, False), (10, False))
HANDICAPS = {
    str(each): each
    for each in (Handicap(), *(Handicap(side, *gift) for side in (0, 1) for gift in GIFTS))
}
HANDICAP = Setting("handicap", "none", tuple(HANDICAPS))


class Phase(StrEnum):
    SETTING = "setting"
    COVERED = "covered"
    BREAKING = "breaking"
    SCORED = "scored"


@dataclass(frozen=True)
class ShowRound(intents.Intent):
    """Show a round of a finished match. None means the next one."""

    number: int | None = None


@dataclass(frozen=True)
class Standing(Detail):
    """`round` counts from 0, and the first player makes the first code."""

    names: tuple[str, str]  # empty where none was given
    points: tuple[int, ...]  # the maker's, for each round that is over
    round: int
    rounds: int
    handicap: Handicap

    @property
    def scores(self) -> tuple[int, ...]:
        lead = {self.handicap.side: self.handicap.points}
        return tuple(sum(self.points[side::2]) + lead.get(side, 0) for side in (0, 1))

    @property
    def finished(self) -> bool:
        return len(self.points) == self.rounds


def makers_points(game: Game) -> int:
    """Giving up concedes every row: otherwise it would be the cheapest way to lose."""
    return len(game.clues) if game.outcome is Outcome.WON else game.rules.rows + 1


@dataclass(frozen=True)
class Match(GuessingMode):
    """`play` is the round on the board: the one in play, or once scored the one being looked at."""

    spec = Spec("match", stored_as="match", options=(FIRST_PLAYER, SECOND_PLAYER, ROUNDS, HANDICAP))
    names: tuple[str, str]
    rounds: int
    handicap: Handicap
    finished: tuple[Game, ...] = ()
    phase: Phase = Phase.SETTING
    shown: int = 0

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        names = (setup.choices[FIRST_PLAYER], setup.choices[SECOND_PLAYER])
        play = Guessing.start(Game(setup.rules, None))
        return Deal(cls(play, names, setup.choices[ROUNDS], HANDICAPS[setup.choices[HANDICAP]]))

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        rules, details = saved.game.rules, saved.details
        try:
            first, second = (FIRST_PLAYER.read(str(name)) for name in details["names"])
            finished = tuple(_replay(rules, **facts) for facts in details["finished"])
            rounds = ROUNDS.options[ROUNDS.options.index(details["rounds"])]
            phase = Phase(details["phase"])
        except (KeyError, TypeError, ValueError):
            return None
        play = Guessing.restore(saved)
        handicap = HANDICAPS[HANDICAP.read(saved.detail("handicap", ""))]
        match = cls(play, (first, second), rounds, handicap, finished, phase, len(finished))
        if phase is Phase.SCORED:
            return match._showing(len(finished) - 1) if 0 < len(finished) <= rounds else None
        sound = (saved.game.secret is None) == (phase is Phase.SETTING) and not saved.game.over
        return match if sound and len(finished) < rounds else None

    @staticmethod
    def result(outcome: Outcome) -> None:
        """One of the two players wins, whatever happens."""

    def saved(self) -> Saved:
        """Its game is over only when the match is, and a half-set code is not kept."""
        play = self.play
        if self._over:
            play = Guessing.start(self.finished[-1])
        elif self.phase in (Phase.SETTING, Phase.SCORED):
            play = Guessing.start(Game(play.game.rules, None))
        finished = [
            {"secret": g.secret, "guesses": [clue.guess for clue in g.clues]} for g in self.finished
        ]
        saved = play.saved(self.spec.name).with_details(
            names=self.names, rounds=self.rounds, phase=self.phase, finished=finished
        )
        level = self.handicap == Handicap()
        return saved if level else saved.with_details(handicap=str(self.handicap))

    def own_options(self, choices: Choices) -> Choices:
        named = choices.having(FIRST_PLAYER, self.names[0]).having(SECOND_PLAYER, self.names[1])
        return named.having(ROUNDS, self.rounds).having(HANDICAP, str(self.handicap))

    @property
    def untouched(self) -> bool:
        return not self.moves

    @property
    def moves(self) -> tuple[object, ...]:
        in_play = [] if self.phase is Phase.SCORED else [self.play.game]
        return tuple(move for game in (*self.finished, *in_play) for move in game_moves(game))

    def apply(self, intent: intents.Intent) -> Self:
        game, draft = self.play.game, self.play.editor.draft
        match intent, self.phase:
            case ShowRound(number), _:
                return self._showing((self.shown + 1 if number is None else number) % self.rounds)
            case intents.Submit(), Phase.SETTING:
                hidden = Game(game.rules, require_secret(game, draft.code()))
                return replace(self, play=Guessing.start(hidden), phase=Phase.COVERED)
            case intents.Submit(), Phase.COVERED:
                return replace(self, phase=Phase.BREAKING)
            case intents.Submit(), Phase.SCORED:
                play = Guessing.start(Game(game.rules, None))
                return replace(self, play=play, phase=Phase.SETTING, shown=len(self.finished))
        match = super().apply(intent)
        if self.phase is Phase.BREAKING and match.play.game.over:
            return replace(match, finished=(*self.finished, match.play.game), phase=Phase.SCORED)
        return match

    def snapshot(self) -> Snapshot:
        points = tuple(map(makers_points, self.finished))
        standing = Standing(self.names, points, self.shown, self.rounds, self.handicap)
        inner = super().snapshot()._replace(detail=standing, shareable=False)
        if self._over:
            return inner._replace(open_intents=(*inner.open_intents, ShowRound))
        hints = [each for each in HINTS if self._has_hints and inner.allows(each)]
        inner = inner.without(intents.Coached)._replace(own_rows=())
        inner = inner._replace(open_intents=(*inner.open_intents, *hints))
        if self.phase is Phase.SETTING:
            return inner.without(intents.GiveUp, intents.InNotebook)._replace(task=Task.SET_CODE)
        if self.phase is Phase.COVERED:
            return inner._replace(task=Task.HAND_OVER, draft=None, open_intents=(intents.Submit,))
        if self.phase is Phase.SCORED:
            open_intents = (*inner.open_intents, intents.Submit)
            return inner._replace(task=Task.GO_ON, open_intents=open_intents)
        return inner

    @property
    def _over(self) -> bool:
        return len(self.finished) == self.rounds

    @property
    def _has_hints(self) -> bool:
        breaker = 1 - len(self.finished) % 2
        return self.phase is Phase.BREAKING and self.handicap == Handicap(breaker, hints=True)

    def _showing(self, number: int) -> Self:
        return replace(self, play=Guessing.start(self.finished[number]), shown=number)


def _replay(rules: Rules, secret: Any, guesses: Any) -> Game:  # noqa: ANN401
    game = Game(rules, rules.check_secret(secret))
    for guess in guesses:
        game = game.play(guess)
    return game if game.over else game.give_up()
