"""Runs the game on the board."""

import random

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.preferences import Preferences
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.board import BoardModel
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.intents import Intent
from mastermind_qt.modes.refusal import Refusal


class PlayController(QObject):
    refused = Signal(object)
    """Carries the Reason."""
    rules_deferred = Signal()
    """The player chose other rules, which must wait for the next game."""

    def __init__(
        self, preferences: Preferences, rng: random.Random, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._rng = rng
        self._next_rules = self._chosen_rules()
        self._mode = self._deal()
        self._left: Breaking | None = None
        self.board = BoardModel(self._mode.snapshot(), self)
        preferences.changed.connect(self._follow_preferences)

    @property
    def can_go_back(self) -> bool:
        """Whether an unfinished game was just left for one that is still untouched."""
        return self._left is not None and self._mode.untouched

    def send(self, intent: Intent) -> None:
        try:
            self._mode = self._mode.apply(intent)
        except Refusal as refusal:
            self.refused.emit(refusal.reason)
        else:
            self.board.advance(self._mode.snapshot())

    def new_game(self) -> None:
        if not self._mode.untouched:
            self._left = None if self._mode.game.over else self._mode
        self._begin(self._deal())

    def go_back(self) -> None:
        if self._left is not None:
            left, self._left = self._left, None
            self._begin(left)

    def _begin(self, mode: Breaking) -> None:
        self._mode = mode
        self.board.begin(mode.snapshot())

    def _deal(self) -> Breaking:
        rules = self._next_rules
        return Breaking.start(Game(rules, rules.draw_secret(self._rng)))

    def _chosen_rules(self) -> Rules:
        return Rules(repeats=self._preferences.choices.repeats)

    def _follow_preferences(self) -> None:
        before, self._next_rules = self._next_rules, self._chosen_rules()
        if self._next_rules in (before, self._mode.game.rules):
            return
        if self._mode.untouched:
            self.new_game()
        elif not self._mode.game.over:
            self.rules_deferred.emit()
