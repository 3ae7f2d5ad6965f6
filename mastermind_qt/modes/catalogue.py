"""The list of modes, and which of them a name, a stored game or a game code belongs to."""

from collections.abc import Container
from datetime import date

from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.share import Shared
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.challenge import Challenge
from mastermind_qt.modes.daily import Daily
from mastermind_qt.modes.dodger import Dodger
from mastermind_qt.modes.making import Making
from mastermind_qt.modes.match import Match
from mastermind_qt.modes.puzzle.mode import Puzzle
from mastermind_qt.play.mode import Deal, Mode
from mastermind_qt.play.saved import Saved

# In the chooser's order.
MODES: list[type[Mode]] = [Breaking, Daily, Puzzle, Dodger, Making, Match, Challenge]
USUAL = Breaking


def named(name: str) -> type[Mode]:
    return next((mode for mode in MODES if mode.spec.name == name.lower()), USUAL)


def stored_as(name: str, details: Container[str]) -> list[type[Mode]]:
    """The modes that a stored game may be in, the likeliest first."""
    alike = [mode for mode in MODES if mode.spec.stored_as == name]
    marked = [mode for mode in alike if mode.spec.marker and mode.spec.marker in details]
    return marked + [mode for mode in alike if not mode.spec.marker]


def restore(saved: Saved) -> Mode | None:
    """Returns None for a mode that this version does not have, or details that make no sense."""
    restored = (mode.restore(saved) for mode in stored_as(saved.mode, saved.details))
    return next(filter(None, restored), None)


def received(shared: Shared, today: date) -> Deal:
    ordinary = Deal(USUAL.start(Game(shared.rules, shared.secret)), shared.game_id)
    return next(filter(None, (mode.recognise(shared, today) for mode in MODES)), ordinary)


def practise(rules: Rules, secret: Code) -> Deal:
    return Deal(USUAL.start(Game(rules, secret), practice=True))


def as_practice(deal: Deal) -> Deal:
    return Deal(restore(deal.mode.saved()._replace(practice=True)) or deal.mode)
