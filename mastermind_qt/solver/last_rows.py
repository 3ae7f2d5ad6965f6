"""With few rows left, what counts is how many codes can still be cracked in time."""

from collections.abc import Callable

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.solver import planning, strategies
from mastermind_qt.solver.arena import MOST_REPLIES, Arena
from mastermind_qt.solver.listing import Listed
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array, part_sizes
from mastermind_qt.solver.search import BATCH_BYTES
from mastermind_qt.solver.symmetry import distinct_guesses

MOST_ROWS = 3
BUDGET = 200_000_000  # for three rows, in games that cannot be solved outright


class LastRows:
    """The `codes` may be a sample, but `by_reply` counts every code that gives each reply."""

    def __init__(
        self, codes: Listed, by_reply: Callable[[Code], Array], rows: int, meter: Meter
    ) -> None:
        self._space, self._secrets = codes
        self._by_reply, self._rows, self._meter = by_reply, rows, meter

    @property
    def in_reach(self) -> bool:
        """Whether winning in time can be worked out, for this many rows and codes."""
        space, count = self._space, len(self._secrets)
        cells = count * max(count, len(space.probes))  # hard mode has no probes
        small = space.solvable or cells <= planning.LARGEST_ARENA // 2
        searchable = small and len(space.scorer.replies) <= MOST_REPLIES
        return self._rows in (1, 2) or (self._rows == 3 and searchable)

    def winnable(self, guess: Code) -> int:
        """The most codes that can be cracked in time if `guess` comes next."""
        if self._rows == 1:
            return int(self._by_reply(guess)[-1])
        if self._rows == 2:
            return int(np.count_nonzero(self._by_reply(guess)))
        space, secrets = self._space, self._secrets
        replies, total = space.replies(secrets, guess), 0
        for reply in np.unique(replies):
            part = secrets[replies == reply]
            splits = space.splits(part, space.playable(part), self._meter)
            total += max(int(np.count_nonzero(sizes, axis=0).max()) for sizes in splits)
        return total

    def best_try(self, preferred: Code) -> tuple[Code, bool]:
        """`preferred`, unless another guess cracks more codes; and whether that is certain."""
        most = self.winnable(preferred)
        if most == len(self._secrets):
            return preferred, True
        if self._rows == 1:
            return preferred if most else self._space.code(self._secrets[0]), True
        best_of = self._best_of_two if self._rows == 2 else self._best_of_three
        guess, certain = best_of(preferred, most)
        # A guess that the solver never plays might crack more.
        return guess, certain and self._space.plays_every_guess

    def _best_of_two(self, best: Code, most: int) -> tuple[Code, bool]:
        space, secrets = self._space, self._secrets
        if planning.climbs(space):
            space = planning.narrowed(space, secrets, self._meter)
            secrets = space.secrets
        number, certain = strategies.choose(space, secrets, "most-parts", self._meter)
        guess = space.code(number)
        certain = certain and space.plays_every_guess and len(secrets) == len(self._secrets)
        return guess if self.winnable(guess) > most else best, certain

    def _best_of_three(self, best: Code, most: int) -> tuple[Code, bool]:
        space, meter = self._space, self._meter
        arena = Arena(space, self._secrets, space.probes, meter)
        sizes = part_sizes(arena.table, arena.replies).T.astype(np.int32)
        ceilings = np.minimum(sizes, np.count_nonzero(sizes, axis=1).max()).sum(1)
        columns = (-ceilings).argsort(kind="stable")
        columns = columns[distinct_guesses(space, self._secrets, arena.guesses, meter)[columns]]
        # With the winning reply's second bit cleared, a spread is just a number of parts.
        bits = arena.bits & ((2 << arena.win) - 1)
        step = max(1, BATCH_BYTES // bits.nbytes)
        with meter.until(np.inf if space.solvable else meter.spent + BUDGET):
            while len(columns := columns[ceilings[columns] > most]):
                batch, columns = columns[:step], columns[step:]
                spreads = arena.part_spreads(bits, arena.table.T[batch], sizes[batch])
                hopes = np.minimum(spreads, sizes[batch]).sum(1)
                for column, hope in zip(batch.tolist(), hopes.tolist(), strict=True):
                    if hope > most:
                        guess = space.code(arena.guesses[column])
                        # In hard mode a part may use only its own codes, so a hope can fail.
                        wins = self.winnable(guess) if space.rules.hard else hope
                        best, most = (guess, wins) if wins > most else (best, most)
            return best, True
        return best, False
