"""What every mode says of itself, and can do."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar, NamedTuple, Self

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import Shared
from mastermind_qt.engine.variants import Variant
from mastermind_qt.play.achievement import Achievements
from mastermind_qt.play.coaching import coach
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.intents import Intent
from mastermind_qt.play.saved import Record, Saved, Summary
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.questions import Ask


class Spec(NamedTuple):
    name: str  # in the preferences
    stored_as: str | None  # in a stored game; None if its games are never kept
    marker: str | None = None  # the detail that tells its games from others stored under that name
    variants: tuple[Variant, ...] = tuple(Variant)
    options: tuple[Setting[Any], ...] = ()
    may_forbid_repeats: bool = True
    may_be_hard: bool = True
    once: bool = False  # then New game deals an ordinary game by the same rules
    counted: bool = False  # in Statistics, so it must have a secret and true replies
    has_game_code: bool = True  # if not, only its id tells that a game has been dealt before


class Past:
    """What a player has done so far. This one has done nothing."""

    def achievements(self) -> Achievements:
        return {}

    def is_over(self, game_id: str) -> bool:
        return False

    def load(self, game_id: str) -> Record | None:
        return None

    def summaries(self, marker: str) -> list[Summary]:
        """Lists the games whose details hold this text."""
        return []


class GameSetup(NamedTuple):
    """All that a new game may depend on."""

    rules: Rules
    choices: Choices
    rng: random.Random
    today: date
    past: Past = Past()


class Deal(NamedTuple):
    """A game that can be played only once has its `id` fixed, so that it is found again."""

    mode: "Mode"
    id: str | None = None


@dataclass(frozen=True)
class Mode(ABC):
    """The class is a mode, and an instance is one moment of a game in it."""

    spec: ClassVar[Spec]

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        """Each mode in the catalogue deals its games. Other boards are set up by their screens."""
        raise NotImplementedError

    @classmethod
    def recognise(cls, shared: Shared, today: date) -> Deal | None:
        """The game that a game code stands for, if it is one of this mode's."""
        return None

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        """Returns None if the game's details make no sense."""
        return None

    def successor(self, setup: GameSetup) -> Deal | None:
        """The game that New game deals after this one, unless that is just another like it."""
        return None

    @staticmethod
    def result(outcome: Outcome) -> Outcome | None:
        """Whether the player won or lost a stored game that ended so."""
        return Outcome.WON if outcome is Outcome.WON else Outcome.LOST

    def own_options(self, choices: Choices) -> Choices:
        """Returns these choices with this game's value for each option in its spec."""
        return choices

    @property
    def untouched(self) -> bool:
        """A game is not stored until the player has done something in it."""
        return not self.moves

    def seen(self) -> Self:
        """The next moment, if a mere look at the board makes the game worth keeping."""
        return self

    @property
    def achievements(self) -> Mapping[str, int]:
        """The levels that are stored with the game, by id. They outlast it if it is deleted."""
        return {}

    @property
    def plays_on(self) -> bool:
        """Whether Submit is to follow by itself, after a pause for the player to look."""
        return False

    @property
    def worth_keeping(self) -> bool:
        return self.spec.stored_as is not None and not self.untouched

    @property
    @abstractmethod
    def moves(self) -> tuple[object, ...]:
        """What cannot be taken back, every guess included. Play only ever adds to its end, and
        two copies of a game are merged by it."""

    @abstractmethod
    def snapshot(self) -> Snapshot: ...

    @abstractmethod
    def saved(self) -> Saved: ...

    def after(self, intent: Intent) -> Self:
        """The next moment, or a Refusal. An intent that is not open changes nothing."""
        return self.apply(intent) if self.snapshot().allows(intent) else self

    @abstractmethod
    def apply(self, intent: Intent) -> Self:
        """Carries out an intent that is open."""

    def informed(self, ask: Ask) -> Self:
        """The next moment, if the game waits for an answer of the solver and that has come."""
        return self

    @staticmethod
    def find(inquiry: Inquiry) -> Findings:
        """What the solver has found that is to be shown with the board."""
        return coach(inquiry)
