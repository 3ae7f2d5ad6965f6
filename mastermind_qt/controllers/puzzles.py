"""The way from any screen to a puzzle on the main board."""

from collections.abc import Callable

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.puzzle.dealing import Dealer
from mastermind_qt.play.mode import Deal


def dealer(main: Session) -> Dealer:
    """Returns one that knows of all that has happened up to now."""
    main.play.autosave.flush()
    return Dealer(main.play.setup(Rules()))


def play_puzzle(main: Session, choose: Callable[[Dealer], Deal]) -> None:
    main.play.take(choose(dealer(main)))
