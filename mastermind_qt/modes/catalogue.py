"""What every mode can do, how each is dealt, and which takes up a saved game.

Only the usual mode is imported at the start.
"""

import random
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple, Protocol

from mastermind_qt.engine.daily import FIRST_DAY, daily_secret, digest
from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.share import TAGS, Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant, variant_of
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play.intents import Intent
from mastermind_qt.play.saved import BREAKING, MAKING, MATCH, PUZZLE, Saved, Summary
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Difficulty


class Mode(Protocol):
    @property
    def untouched(self) -> bool: ...
    @property
    def moves(self) -> tuple[object, ...]:
        """What cannot be taken back, every guess included. Play only ever adds to its end."""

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


class GameSetup(NamedTuple):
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


def another(order: GameSetup, rng: random.Random) -> Deal:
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


def first(order: GameSetup, rng: random.Random, today: date, day: date) -> Deal:
    """The game that the chooser starts."""
    if order.way is not Way.DAILY:
        return another(order, rng)
    return _daily(NAMED[variant_of(order.rules)], day, today)


def _daily_id(rules: Rules, day: date) -> str:
    return f"{digest('daily', variant_of(rules), day) >> 128:032x}"


def _daily(rules: Rules, day: date, today: date) -> Deal:
    """That of a past day is practice."""
    mode = Breaking.start(Game(rules, daily_secret(rules, day)), practice=day < today, day=day)
    return Deal(mode, None if day < today else _daily_id(rules, day))


def _day_of(shared: Shared, today: date) -> date | None:
    """The day whose daily this is. For a friend further east, it may be tomorrow already."""
    rules = shared.rules
    if rules not in [NAMED[variant] for variant in Way.DAILY.variants]:
        return None
    days = (today - timedelta(back) for back in range(-1, (today - FIRST_DAY).days + 1))
    # Every code is some day's, so that of another day must have that day's tag too.
    tagged = (day for day in days if tag_of(_daily_id(rules, day)) == shared.tag)
    return next((d for d in (today, *tagged) if daily_secret(rules, d) == shared.secret), None)


def tag_of(game_id: str) -> int:
    return int(game_id, 16) % TAGS


def shared_id(rules: Rules, secret: Code, tag: int) -> str:
    """It ends in the tag, so that sharing the game again gives the same game code."""
    number = (digest(encode(Shared(rules, secret, tag))) >> 128) // TAGS * TAGS + tag
    return f"{number:032x}"


def received(shared: Shared, today: date) -> Deal:
    if (day := _day_of(shared, today)) is not None:
        return _daily(shared.rules, day, today)
    return Deal(Breaking.start(Game(shared.rules, shared.secret)), shared_id(*shared))


def result(game: Summary) -> Outcome | None:
    """How it ended for the player. A match has two players, and so no such thing."""
    if game.outcome is Outcome.UNFINISHED or game.mode not in (MAKING, MATCH):
        return game.outcome
    if game.mode == MATCH:
        return None
    return Outcome.LOST if game.outcome is Outcome.WON else Outcome.WON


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
