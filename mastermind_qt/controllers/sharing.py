"""Game codes in and out, and the dailies."""

from contextlib import suppress
from datetime import date

from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import ShareCodeError, Shared, decode, encode
from mastermind_qt.modes.catalogue import received, shared_id, tag_of
from mastermind_qt.play import intents
from mastermind_qt.storage.statistics import Streak, daily_streak


class Sharing:
    def __init__(self, play: PlayController, repository: GameRepository, clock: Clock) -> None:
        self._play, self._repository, self._clock = play, repository, clock
        self._own: Shared | None = None

    @property
    def today(self) -> date:
        return self._clock.today()

    def hand_out_code(self) -> str | None:
        """That of the game on the board. One that the player set is theirs only as practice."""
        snapshot = self._play.board.snapshot
        if snapshot.code is None or not snapshot.allows(intents.Share):
            return None
        shared = Shared(snapshot.rules, snapshot.code, tag_of(self._play.autosave.game_id or "0"))
        if not snapshot.over and shared != self._own:
            self._own = shared
            self._repository.spoil(shared_id(*shared))
        return encode(shared)

    def holds_code(self, text: str) -> bool:
        with suppress(ShareCodeError):
            return bool(decode(text))
        return False

    def play(self, text: str) -> None:
        """May raise ShareCodeError. A game that the player has had before is opened, not dealt."""
        shared = decode(text)
        self._play.take(received(shared, self.today), shared.tag)

    def streak(self, rules: Rules) -> Streak:
        games = self._repository.listing(only_dailies=True).games
        return daily_streak((game for game in games if game.rules == rules), self.today)
