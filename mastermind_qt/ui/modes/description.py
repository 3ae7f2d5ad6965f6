"""What the interface knows of a mode, whatever game is on the board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.mode import Mode, Past
from mastermind_qt.play.saved import Summary
from mastermind_qt.play.setting import Setting
from mastermind_qt.ui.actions.command import Command, Menu
from mastermind_qt.ui.paint.emblems import Emblem
from mastermind_qt.ui.presenter import Presenter

T = TypeVar("T")


class Tile(NamedTuple):
    """A choice in the chooser."""

    name: str
    line: str
    emblem: Emblem


@dataclass(frozen=True)
class Option(Generic[T]):
    """A setting in the chooser: a list of `names`, or else a field for a player's name."""

    setting: Setting[T]
    identifier: str
    label: str
    names: Mapping[T, str] | None = None
    spent: Callable[[Past], bool] | None = None  # whether it no longer has any effect
    labelled: bool = True  # unless its names speak for themselves


class InHistory(NamedTuple):
    kind: str = "{variant}"
    results: Mapping[Outcome, str] = MappingProxyType({})  # where they are not the usual words
    counts_guesses: bool = True
    players: Callable[[Summary], str] | None = None  # who played, where it is not just the owner


class Description(NamedTuple):
    mode: type[Mode]
    presenter: type[Presenter] = Presenter
    tile: Tile | None = None  # unless it is started from a screen of its own
    options: Sequence[Option[Any]] = ()  # one for each in the mode's spec
    goal: str = ""  # how the rules begin, unless the computer hides a code
    history: InHistory = InHistory()
    in_game_menu: Sequence[Command | Menu] = ()
    in_coach_menu: Sequence[Command | Menu] = ()
    caveat: Callable[[Rules], str] = lambda rules: ""  # what it cannot do well on such a board
