"""The actions that are no intent, and that act on whichever board is on show."""

from collections.abc import Callable

from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.ui.screens.screen import InPlay


def _use_hint(screen: InPlay) -> None:
    screen.session.coach.use_hint()
    screen.board.take_focus()


COMMANDS: dict[str, Callable[[InPlay], object]] = {
    "share": lambda screen: screen.share(),
    "panel": lambda screen: screen.toggle_panel(),
    "use-hint": _use_hint,
    "why": lambda screen: screen.session.coach.toggle_steps(),
    "another-fact": lambda screen: screen.session.coach.another_fact(),
    "explain": lambda screen: screen.session.coach.score_next_row(),
    "scoring": lambda screen: screen.session.coach.toggle_scoring(),
    "rival-knuth": lambda screen: screen.session.coach.compare_with(Strategy.KNUTH),
    "rival-perfect": lambda screen: screen.session.coach.compare_with(Strategy.PERFECT),
}
