"""Game codes in and out."""

from contextlib import suppress

from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.services import Services
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.results import read_result
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import (
    ShareCodeError,
    Shared,
    decode,
    encode,
    holds_several_codes,
    tag_of,
)
from mastermind_qt.modes import catalogue
from mastermind_qt.play import intents


class Sharing:
    def __init__(self, play: PlayController, services: Services) -> None:
        self._play, self._services = play, services
        self._own: Shared | None = None

    def hand_out_code(self) -> str | None:
        """A game whose code the player sets and hands out is theirs only as practice."""
        snapshot = self._play.snapshot
        if snapshot.code is None or not snapshot.shareable:
            return None
        shared = Shared(snapshot.rules, snapshot.code, tag_of(self._play.autosave.game_id or "0"))
        if not snapshot.over and shared != self._own:
            self._own = shared
            self._services.repository.spoil(shared.game_id)
        return encode(shared)

    def holds_code(self, text: str) -> bool:
        with suppress(ShareCodeError):
            return bool(decode(text))
        return False

    def play(self, text: str) -> None:
        """May raise ShareCodeError."""
        shared = decode(text)
        self._play.take(catalogue.received(shared, self._services.clock.today()), shared.tag)
        self._note_friend(text, shared.rules)

    def _note_friend(self, message: str, rules: Rules) -> None:
        # In a conversation with several games, nothing says which signs go with which code.
        result = None if holds_several_codes(message) else read_result(message, rules)
        snapshot = self._play.snapshot
        if result is None or snapshot.rules != rules:
            return
        replies = [clue.feedback for clue in snapshot.clues]
        ours = snapshot.over and result.could_be(replies, won=snapshot.outcome is Outcome.WON)
        if not ours:
            self._play.send(intents.NoteFriend(result.guesses))
