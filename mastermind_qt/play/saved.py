"""The facts that are kept of a game, whatever its mode."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import Any, NamedTuple, Self, TypeVar

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.notebook import Notebook

T = TypeVar("T")


class Saved(NamedTuple):
    """All that a mode needs to take a game up again. `details` are the mode's own, as JSON."""

    mode: str
    game: Game
    draft: Draft
    notebook: Notebook
    help: frozenset[str] = frozenset()
    practice: bool = False
    details: Mapping[str, Any] = MappingProxyType({})

    def detail(self, key: str, default: T) -> T:
        """`default` also stands in for a value of the wrong type."""
        value = self.details.get(key)
        return value if isinstance(value, type(default)) else default

    def with_details(self, **details: object) -> Self:
        return self._replace(details={**self.details, **details})

    @property
    def commitments(self) -> tuple[object, ...]:
        """What cannot be taken back, unlike the draft and the notebook."""
        return self.game, self.help, self.details


class Record(NamedTuple):
    """Times are in milliseconds; `started` and `updated` count from 1970, in UTC."""

    id: str
    saved: Saved
    started: int
    updated: int
    played: int


class HelpLevel(StrEnum):
    UNAIDED = "unaided"
    ASSISTED = "assisted"
    PRACTICE = "practice"


class Summary(NamedTuple):
    """A record as History and Statistics see it: cheap to make, and free of the secret."""

    id: str
    mode: str
    rules: Rules
    outcome: Outcome
    result: Outcome | None  # for the player: won, lost, unfinished, or none of those
    counted: bool  # in Statistics
    guesses: int
    assisted: bool
    practice: bool
    started: int
    updated: int
    played: int
    details: Mapping[str, Any]

    @property
    def help_level(self) -> HelpLevel:
        if self.practice:
            return HelpLevel.PRACTICE
        return HelpLevel.ASSISTED if self.assisted else HelpLevel.UNAIDED


def game_moves(game: Game) -> tuple[object, ...]:
    hidden = [] if game.secret is None else [game.secret]
    ending = [game.outcome] if game.over else []
    return (*hidden, *(clue.guess for clue in game.clues), *ending)
