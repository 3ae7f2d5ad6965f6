"""What every mode can do, how each is dealt, and which takes up a saved game."""

import random
from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple, Protocol

from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.coaching import Strategy
from mastermind_qt.modes.intents import Intent
from mastermind_qt.modes.making import MAKING, Making
from mastermind_qt.modes.saved import BREAKING, Saved
from mastermind_qt.modes.snapshot import Snapshot


class Mode(Protocol):
    @property
    def untouched(self) -> bool: ...
    def apply(self, intent: Intent) -> "Mode": ...
    def snapshot(self) -> Snapshot: ...
    def saved(self) -> Saved: ...


class Way(StrEnum):
    BREAKING = BREAKING
    MAKING = MAKING


class Order(NamedTuple):
    """The kind of game that the player wants."""

    way: Way
    rules: Rules
    opponent: Strategy


DEALERS: dict[Way, Callable[[Order, random.Random], Mode]] = {
    Way.BREAKING: lambda order, rng: Breaking.start(
        Game(order.rules, order.rules.draw_secret(rng))
    ),
    Way.MAKING: lambda order, rng: Making.start(order.rules, order.opponent, rng.getrandbits(30)),
}
RESTORERS: dict[str, Callable[[Saved], Mode]] = {BREAKING: Breaking.restore, MAKING: Making.restore}


def deal(order: Order, rng: random.Random) -> Mode:
    return DEALERS[order.way](order, rng)


def practise(game: Game, row: int) -> Mode:
    """A finished game again, from just before `row`."""
    return Breaking.start(Game(game.rules, game.secret, game.clues[:row]), practice=True)


def restore(saved: Saved) -> Mode | None:
    """None for a mode that this version does not have."""
    return RESTORERS[saved.mode](saved) if saved.mode in RESTORERS else None
