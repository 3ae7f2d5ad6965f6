"""What sets a win apart from the games that came before it."""

from collections.abc import Iterable
from typing import NamedTuple

from mastermind_qt.engine.game import Outcome
from mastermind_qt.play.saved import Summary


class Records(NamedTuple):
    first: bool = False  # of the unaided wins in its variant
    fewest: bool = False  # guesses
    streak: int = 0


def records_of(game: Summary, earlier: Iterable[Summary]) -> Records:
    """`earlier` has the latest first, and is read only as far as it must be."""
    if not game.counted or game.assisted or game.outcome is not Outcome.WON:
        return Records()
    first = fewest = unbroken = True
    streak, won_in_practice = 1, False
    for other in (each for each in earlier if each.rules == game.rules):
        if not other.counted:
            won_in_practice |= other.practice and other.result is Outcome.WON and not other.assisted
        elif other.outcome is not Outcome.WON:
            unbroken = False
        elif not other.assisted:
            first, fewest = False, fewest and game.guesses < other.guesses
            streak += unbroken
        if not (fewest or unbroken):
            break
    return Records(first and not won_in_practice, fewest and not first, streak)
