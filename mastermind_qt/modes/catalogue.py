"""What every mode can do, how each is dealt, and which takes up a saved game."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Protocol

from mastermind_qt.engine.daily import daily_secret, digest
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import TAGS, Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant, variant_of
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.challenge import Challenging
from mastermind_qt.modes.coaching import Difficulty, Strategy
from mastermind_qt.modes.intents import Intent
from mastermind_qt.modes.making import MAKING, Making
from mastermind_qt.modes.match import MATCH, Match
from mastermind_qt.modes.puzzle import PUZZLE, Puzzle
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
    DAILY = "daily"
    PUZZLE = PUZZLE
    MATCH = MATCH
    CHALLENGE = "challenge"

    @property
    def variants(self) -> list[Variant]:
        offered = {Way.DAILY: [Variant.CLASSIC, Variant.WORD], Way.PUZZLE: list(NAMED)}
        return offered.get(self, list(Variant))


class Order(NamedTuple):
    """The kind of game that the player wants."""

    way: Way
    rules: Rules
    opponent: Strategy
    difficulty: Difficulty
    names: tuple[str, str]
    rounds: int


class Deal(NamedTuple):
    """A game that can be played only once has its `id` fixed, so that it is found again."""

    mode: Mode
    id: str | None = None

    def as_practice(self) -> "Deal":
        return Deal(Breaking.restore(replace(self.mode.saved(), practice=True)))


def _breaking(order: Order, rng: random.Random) -> Mode:
    return Breaking.start(Game(order.rules, order.rules.draw_secret(rng)))


DEALERS: dict[Way, Callable[[Order, random.Random], Mode]] = {
    Way.BREAKING: _breaking,
    Way.DAILY: _breaking,  # a day has only one, so "another" is an ordinary game
    Way.MAKING: lambda order, rng: Making.start(order.rules, order.opponent, rng.getrandbits(30)),
    Way.PUZZLE: lambda order, rng: Puzzle.start(order.rules, order.difficulty, rng.getrandbits(30)),
    Way.MATCH: lambda order, _: Match.start(order.rules, order.names, order.rounds),
    Way.CHALLENGE: lambda order, _: Challenging.start(order.rules),
}
RESTORERS: dict[str, Callable[[Saved], Mode | None]] = {
    BREAKING: Breaking.restore,
    MAKING: Making.restore,
    MATCH: Match.restore,
    PUZZLE: Puzzle.restore,
}


def another(order: Order, rng: random.Random) -> Deal:
    return Deal(DEALERS[order.way](order, rng))


def first(order: Order, rng: random.Random, today: date, day: date) -> Deal:
    """The game that the chooser starts. A daily of any day but `today` is practice."""
    if order.way is not Way.DAILY:
        return another(order, rng)
    variant = variant_of(order.rules)
    game = Game(NAMED[variant], daily_secret(NAMED[variant], day))
    mode = Breaking.start(game, practice=day != today, day=day)
    return Deal(mode, f"{digest('daily', variant, day) >> 128:032x}" if day == today else None)


def received(shared: Shared) -> Deal:
    """Its id ends in the tag, so that sharing it again gives the same game code."""
    number = (digest(encode(shared)) >> 128) // TAGS * TAGS + shared.tag
    return Deal(Breaking.start(Game(shared.rules, shared.secret)), f"{number:032x}")


def practise(game: Game, row: int) -> Deal:
    """A finished game again, from just before `row`."""
    return Deal(Breaking.start(Game(game.rules, game.secret, game.clues[:row]), practice=True))


def restore(saved: Saved) -> Mode | None:
    """None for a mode that this version does not have, or details that make no sense."""
    return RESTORERS[saved.mode](saved) if saved.mode in RESTORERS else None
