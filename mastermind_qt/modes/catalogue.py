"""What every mode can do, how each is dealt, and which takes up a saved game.

Only the usual mode is imported at the start.
"""

import random
from datetime import date
from enum import StrEnum
from typing import NamedTuple, Protocol

from mastermind_qt.engine.daily import daily_secret, digest
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import TAGS, Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant, variant_of
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.coaching import Difficulty, Strategy
from mastermind_qt.modes.intents import Intent
from mastermind_qt.modes.saved import BREAKING, MAKING, MATCH, PUZZLE, Saved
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
        return Deal(Breaking.restore(self.mode.saved()._replace(practice=True)))


def another(order: Order, rng: random.Random) -> Deal:
    """A day has only one daily, so another is an ordinary game."""
    match order.way:
        case Way.MAKING:
            from mastermind_qt.modes.making import Making

            return Deal(Making.start(order.rules, order.opponent, rng.getrandbits(30)))
        case Way.PUZZLE:
            from mastermind_qt.modes.puzzle import Puzzle

            return Deal(Puzzle.start(order.rules, order.difficulty, rng.getrandbits(30)))
        case Way.MATCH:
            from mastermind_qt.modes.match import Match

            return Deal(Match.start(order.rules, order.names, order.rounds))
        case Way.CHALLENGE:
            from mastermind_qt.modes.challenge import Challenging

            return Deal(Challenging.start(order.rules))
    return Deal(Breaking.start(Game(order.rules, order.rules.draw_secret(rng))))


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
    match saved.mode:
        case Way.BREAKING:
            return Breaking.restore(saved)
        case Way.MAKING:
            from mastermind_qt.modes.making import Making

            return Making.restore(saved)
        case Way.PUZZLE:
            from mastermind_qt.modes.puzzle import Puzzle

            return Puzzle.restore(saved)
        case Way.MATCH:
            from mastermind_qt.modes.match import Match

            return Match.restore(saved)
    return None
