"""The replies of one set of codes to the guesses that a search may try, laid out for speed."""

import numpy as np

from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space, among

MOST_REPLIES = 63  # each needs a bit
CELLS_AT_ONCE = 200_000
LONG_ROW_BYTES = 24_000


class Arena:
    """Rows are secrets. The first columns are those same codes as guesses; probes follow.

    Replies are renumbered from 0, the winning one last. In `bits` each is a bit of its own and the
    winning one is two, so the bits of a set of rows, ORed and counted, give each guess's *spread*:
    its number of parts, plus one if it can win. A set of n needs at least 3n − spread guesses in
    all: n now, then one for the first code of each losing part and two for each other code.
    """

    def __init__(self, space: Space, secrets: Array, probes: Array, meter: Meter) -> None:
        self.space, self.secrets, self._meter = space, secrets, meter
        scorer = space.scorer
        self.win = len(scorer.replies) - 1
        self.replies = np.arange(self.win + 1, dtype=np.uint8)
        renumber = np.zeros(scorer.win + 1, np.uint8)
        renumber[scorer.replies] = self.replies
        self.guesses = np.concatenate([secrets, probes[~among(secrets, probes)]])
        self.table = np.empty((len(secrets), len(self.guesses)), np.uint8)
        self.bits = np.empty(self.table.shape, np.min_scalar_type(3 << self.win))
        bit_of = np.array(
            [1 << reply for reply in range(self.win)] + [3 << self.win], self.bits.dtype
        )
        step = min(8192, max(512, CELLS_AT_ONCE // len(secrets)))
        for start in range(0, len(self.guesses), step):
            block = renumber.take(space.table(secrets, self.guesses[start : start + step]))
            self.table[:, start : start + step] = block
            self.bits[:, start : start + step] = bit_of.take(block)
            meter.spend(6 * block.size + 300 * block.shape[1])
        self.everyone = np.arange(len(secrets))

    def spreads(self, bits: Array) -> Array:
        self._meter.spend(15_000 + bits.nbytes // 12 + bits.shape[1])
        return np.bitwise_count(np.bitwise_or.reduce(bits, axis=0))  # type: ignore[no-any-return]

    def part_spreads(self, bits: Array, replies: Array, sizes: Array) -> Array:
        """The best spread within each part of each guess, among the columns of `bits`.

        `replies` and `sizes` have a row for each guess. Parts of one or two codes need no looking.
        """
        flat = sizes.ravel()
        spreads = flat + 1
        large = np.flatnonzero(flat > 2)
        if len(large):
            large = large[(-flat[large]).argsort(kind="stable")]
            members = replies.argsort(axis=1, kind="stable").ravel()
            starts = (flat.cumsum() - flat)[large]
            measure = self._one_by_one if bits[0].nbytes > LONG_ROW_BYTES else self._in_layers
            spreads[large] = measure(bits, members, starts, flat[large])
            self._meter.spend(60_000 + 15 * replies.size)
        return spreads.reshape(sizes.shape)

    def _in_layers(self, bits: Array, members: Array, starts: Array, sizes: Array) -> Array:
        """Every part's first member, then every part's second, and so on. The largest parts come
        first, so those with yet another member are always at the front."""
        seen = bits.take(members[starts], axis=0)
        still_going = len(sizes) - np.bincount(sizes).cumsum()[1:-1]
        for layer, going in enumerate(still_going.tolist(), start=1):
            seen[:going] |= bits.take(members[starts[:going] + layer], axis=0)
        work = int(sizes.sum()) * bits[0].nbytes // 12 + 5000 * len(still_going)
        self._meter.spend(work + seen.size)
        return np.bitwise_count(seen).max(1)  # type: ignore[no-any-return]

    def _one_by_one(self, bits: Array, members: Array, starts: Array, sizes: Array) -> Array:
        """Long rows are quicker this way, which copies none of them."""
        spreads = []
        for start, size in zip(starts.tolist(), sizes.tolist(), strict=True):
            first, second, *rest = members[start : start + size].tolist()
            seen = bits[first] | bits[second]
            for row in rest:
                seen |= bits[row]
            spreads.append(np.bitwise_count(seen).max())
            self._meter.spend(8000 + size * (1000 + seen.nbytes // 16) + seen.size)
        return np.array(spreads)
