"""Runs the game on the board."""

import random
from datetime import date

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.autosave import Autosave
from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.notices import Notice, Topic
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.share import Shared
from mastermind_qt.models.board import BoardModel
from mastermind_qt.modes.catalogue import (
    Deal,
    Mode,
    another,
    first,
    practise,
    restore,
    shared_id,
    tag_of,
)
from mastermind_qt.play.intents import Answer, ChooseOpponent, Intent, Vet
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.play.saved import Record


class PlayController(QObject):
    refused = Signal(object)
    """Carries the Refusal."""
    rules_deferred = Signal()
    """The player chose other rules, which must wait for the next game."""

    def __init__(
        self, settings: Settings, repository: GameRepository, clock: Clock, rng: random.Random
    ) -> None:
        super().__init__()
        self._settings, self._repository = settings, repository
        self._clock, self._rng = clock, rng
        self._order = settings.choices.order
        self._left: str | None = None
        self._replaceable = True
        self.autosave = Autosave(repository, clock, rng, self)
        last = repository.last_on_board()
        self._mode, record = (last and self._take_up(last)) or (
            another(self._order, rng).mode,
            None,
        )
        self.autosave.begin(self._mode, record)
        self.board = BoardModel(self._mode.snapshot(), self)
        settings.changed.connect(self._follow_settings)

    @property
    def can_go_back(self) -> bool:
        """Whether an unfinished game was left, and no move has been made since."""
        return self._left is not None

    def send(self, intent: Intent) -> None:
        choices = self._settings.choices
        try:
            mode = self._mode.apply(intent)
            if choices.coach and choices.vet:
                mode = mode.apply(Vet())
        except Refusal as refusal:
            self.refused.emit(refusal)
            return
        if not isinstance(intent, Answer) and mode.moves != self._mode.moves:
            self._left = None
        self._mode = mode
        self.autosave.follow(mode)
        self.board.advance(mode.snapshot())

    def new_game(self) -> None:
        self.take(another(self._order, self._rng))

    def start(self, day: date | None = None, **choices: object) -> None:
        """Remembers the choices, and starts a game of that kind."""
        self._order = self._settings.choices._replace(**choices).order  # type: ignore[arg-type]
        self._settings.choose_all(choices)
        today = self._clock.today()
        self.take(first(self._order, self._rng, today, day or today))

    def take(self, deal: Deal, tag: int | None = None) -> None:
        """A game that the player has had before, by any route, is opened and not dealt again.

        `tag` is that of the game code by which it came.
        """
        self.autosave.flush()
        names = self._names_of(deal, tag)
        if had := next(filter(self._repository.load, names), None):
            self.open(had)
            return
        if any(map(self._repository.is_spoiled, names)):
            deal = deal.as_practice()
        self._leave()
        self._begin(deal.mode, None, deal.id)

    def open(self, game_id: str) -> bool:
        """Puts a stored game on the board: to go on with, or to look at if it is over."""
        if game_id == self.autosave.game_id:
            return True
        self.autosave.flush()
        taken = self._take_up(game_id)
        if taken is not None:
            self._leave()
            self._left = None if self._left == game_id else self._left
            self._begin(*taken)
        return taken is not None

    def go_back(self) -> None:
        if self._left is not None and not self.open(self._left):
            self._left = None
            self.board.changed.emit()

    def replay(self, game_id: str) -> None:
        """The code of a finished game, again, as practice."""
        record = self._repository.load(game_id)
        mode = restore(record.saved) if record else None
        if mode is not None and (snapshot := mode.snapshot()).code is not None:
            self.take(practise(Game(snapshot.rules, snapshot.code), 0))

    def retry(self) -> None:
        """The game under review again, from the row that is chosen, as practice."""
        snapshot = self.board.snapshot
        if snapshot.code is not None:
            game = Game(snapshot.rules, snapshot.code, snapshot.clues)
            self.take(practise(game, snapshot.explained_row or 0))

    def forget(self, ids: list[str]) -> None:
        """These games have been deleted."""
        if self._left in ids:
            self._left = None
            self.board.changed.emit()
        if self.autosave.game_id in ids:
            self._begin(another(self._order, self._rng).mode, None)

    def catch_up(self) -> None:
        """An import may have carried the game on the board further."""
        game_id = self.autosave.destined_id
        taken = game_id and self._take_up(game_id)
        if taken and taken[0].saved().commitments != self._mode.saved().commitments:
            self._begin(*taken)

    def close(self) -> None:
        self.autosave.attend(False)
        self._repository.close(self.autosave.game_id)

    def _names_of(self, deal: Deal, tag: int | None) -> list[str]:
        """The ids under which this game may have been stored."""
        game = deal.mode.saved().game
        if tag is None and deal.id is not None:
            tag = tag_of(deal.id)
        if tag is None or game.secret is None:
            return []
        shared = Shared(game.rules, game.secret, tag)
        return [
            name for name in (self._repository.find(shared), deal.id, shared_id(*shared)) if name
        ]

    def _take_up(self, game_id: str) -> tuple[Mode, Record] | None:
        record = self._repository.load(game_id)
        if record is None:
            return None
        mode = restore(record.saved)
        if mode is not None and (record.saved.game.over or self._repository.claim(game_id)):
            return mode, record
        self._repository.notices.post(Notice(Topic.OPEN_ELSEWHERE if mode else Topic.UNKNOWN_MODE))
        return None

    def _leave(self) -> None:
        """For a game that has been flushed."""
        if not self._mode.untouched and not self._mode.saved().game.over:
            self._left = self.autosave.game_id

    def _begin(self, mode: Mode, record: Record | None, fixed_id: str | None = None) -> None:
        self._mode = mode
        self.autosave.begin(mode, record, fixed_id)
        self._replaceable = record is None and fixed_id is None
        self._repository.save(None, self.autosave.game_id)
        self.board.begin(mode.snapshot())

    def _follow_settings(self) -> None:
        snapshot = self.board.snapshot
        before, order = self._order, self._settings.choices.order
        self._order = order
        if order.opponent != before.opponent:
            self.send(ChooseOpponent(order.opponent))
        if order.rules in (before.rules, snapshot.rules):
            return
        blank = self._mode.untouched and snapshot.draft is not None and snapshot.draft.blank
        if self._replaceable and blank and not snapshot.practice:
            self.new_game()
        elif not snapshot.over:
            self.rules_deferred.emit()
