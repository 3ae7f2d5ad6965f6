"""The worst case: how many more guesses a code maker can force by changing the code."""

from fractions import Fraction
from itertools import count

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array, part_sizes
from mastermind_qt.solver.space import Space
from mastermind_qt.solver.symmetry import Symmetry

# With more colours than this, the proofs take longer than a player should wait.
MOST_SYMBOLS = 6
NEARLY = Fraction(9, 10)
SYMMETRY_FROM = 40  # codes; with fewer, looking for it costs more than it saves


def is_exact(space: Space) -> bool:
    return space.solvable and space.rules.symbols <= MOST_SYMBOLS


def worst_replies(
    space: Space, secrets: Array, guess: Code, sizes: dict[Feedback, int], meter: Meter
) -> list[Feedback]:
    """The replies that force the most guesses, or on a large board leave nearly the most codes.

    `sizes` is the guess's split. The reply that leaves the most codes comes first.
    """
    scorer = space.scorer
    losing = sorted((each for each in sizes if each.exact < len(guess)), key=lambda r: -sizes[r])
    if len(losing) < 2:
        return losing or [scorer.feedbacks[-1]]
    if not is_exact(space):
        return [reply for reply in losing if sizes[reply] >= NEARLY * sizes[losing[0]]]
    search, most, replies = WorstCase(space, meter), 0, space.replies(secrets, guess)
    parts = {reply: secrets[replies == scorer.number(reply)] for reply in losing}
    for part in parts.values():
        if not search.suffice(most, part):
            most = search.needed(part)
    return [reply for reply, part in parts.items() if not search.suffice(most - 1, part)]


class WorstCase:
    """The space must be one that `is_exact`."""

    def __init__(self, space: Space, meter: Meter) -> None:
        self._space, self._meter = space, meter
        self._known: dict[tuple[int, bytes], bool] = {}

    def needed(self, secrets: Array) -> int:
        return next(guesses for guesses in count(1) if self.suffice(guesses, secrets))

    def suffice(self, guesses: int, secrets: Array) -> bool:
        """Whether so many guesses crack any of `secrets`, whatever the replies."""
        if len(secrets) <= guesses or len(secrets) > self._reach(guesses):
            return len(secrets) <= guesses
        key = (guesses, secrets.tobytes())
        if key not in self._known:
            self._known[key] = self._search(guesses, secrets)
        return self._known[key]

    def _reach(self, guesses: int) -> int:
        """No more codes than this can be told apart."""
        losing = len(self._space.scorer.replies) - 1
        return sum(losing**row for row in range(guesses))

    def _search(self, guesses: int, secrets: Array) -> bool:
        space = self._space
        tried = secrets if space.rules.hard else space.guesses
        self._meter.spend(len(secrets) * len(tried))
        if guesses == 2:
            bits = np.uint64(1) << space.table(secrets, tried)
            return bool(np.bitwise_count(np.bitwise_or.reduce(bits)).max() == len(secrets))
        if len(secrets) >= SYMMETRY_FROM:
            tried = tried[Symmetry(space, secrets, self._meter).distinct(tried)]
        table = space.table(secrets, tried)
        sizes = part_sizes(table, space.scorer.replies)[:-1]
        largest = sizes.max(0)
        for column in largest.argsort(kind="stable"):
            if largest[column] > min(self._reach(guesses - 1), len(secrets) - 1):
                break
            parts = (
                secrets[table[:, column] == space.scorer.replies[n]]
                for n in sizes[:, column].argsort()[::-1]
            )
            if all(self.suffice(guesses - 1, part) for part in parts):
                return True
        return False
