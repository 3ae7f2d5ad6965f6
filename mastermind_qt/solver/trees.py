"""Plays a strategy against every code of a position."""

from collections import Counter

from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.solver import Monitor, Position

MOST_CODES = 600  # on a board that is not solved
MOST_OF_LARGE = 150  # on one that is too large to list, where every node searches for guesses


def game_lengths(position: Position, strategy: Strategy, monitor: Monitor) -> dict[int, int]:
    """How many codes are cracked in each row. Empty if that would take too long."""
    most = MOST_CODES if position.space.is_whole else MOST_OF_LARGE
    if not position.count or (position.count > most and not position.space.solvable):
        return {}
    wins, waiting, quiet = Counter[int](), [position], _Unreported(monitor)
    while waiting:
        node = waiting.pop()
        guess, row = node.best_guess(strategy, monitor=quiet), len(node.clues) + 1
        for reply, size in node.split(guess).items():
            if reply.exact == len(guess):
                wins[row] += 1
            elif size == 1:
                wins[row + 1] += 1
            else:
                waiting.append(node.after(guess, reply))
        monitor.report(round(wins.total() / position.count, 2))
    return dict(sorted(wins.items()))


class _Unreported(Monitor):
    """Is cancelled along with another, but keeps the progress of one node to itself."""

    def __init__(self, whole: Monitor) -> None:
        super().__init__()
        self._whole = whole

    def report(self, share: float) -> None:
        self.cancelled = self._whole.cancelled
