"""Branch and bound for the fewest guesses in all, summed over a set of codes.

A guess passes three ever dearer lower bounds before it is searched: from the sizes of its parts,
from the spreads that the codes themselves reach within those parts, and from the spreads that any
guess reaches. NumPy works each out for many guesses at once.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from mastermind_qt.solver.arena import Arena
from mastermind_qt.solver.costs import floors, likely_points
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array, part_sizes
from mastermind_qt.solver.symmetry import distinct_guesses, shape_of

UNBOUNDED = 1 << 30
CACHE_BYTES = 30_000_000
ENTRY_BYTES = 300  # on average
SYMMETRY_FROM = 30  # in smaller sets, finding symmetries costs more than it saves
BATCH_BYTES = 16_000_000


class GuessesToTry(NamedTuple):
    """Guesses for a set, the most promising first. `sizes` has a row for each."""

    columns: Array
    sizes: Array
    bounds: Array
    floor: Array


class Search:
    """Sets of codes are arrays of the arena's rows, and guesses are its columns.

    With `width`, only that many guesses are tried for a set of a given size: totals are then those
    of a real strategy, but not proved least.
    """

    def __init__(
        self,
        arena: Arena,
        meter: Meter,
        known: dict[bytes, tuple[int, bool]],
        *,
        width: Callable[[int], int] | None = None,
    ) -> None:
        self._arena, self._meter, self._known, self._width = arena, meter, known, width
        self._only_fitting = arena.space.rules.hard
        self._likely = likely_points(np.arange(len(arena.secrets) + 1))

    def total(self, codes: Array, limit: int = UNBOUNDED) -> int:
        """The least total if it is below `limit`; otherwise some lower bound that is not."""
        if len(codes) < 3:
            return 2 * len(codes) - 1
        key = self._key(codes)
        total, settled = self._known.get(key, (0, False))
        if settled or total >= limit:
            return total
        bound, options = self._survey(codes, limit)
        if options is None:
            total = bound
        else:
            bound, total = max(bound, total), limit
            for found, _ in self._improve(codes, options, limit, bound):
                total = found
        self._remember(key, total, total < limit)
        return total

    def ever_better(
        self, report: Callable[[float], None] | None = None, limit: int = UNBOUNDED
    ) -> Iterator[tuple[int, int]]:
        """Totals and guesses for the whole arena, each better than the last.

        Guesses come in an order that the cache cannot change, so neither can it change the last.
        """
        codes = self._arena.everyone
        options = self._options(codes, self._spreads(codes), limit)
        bound = max(
            int(options.bounds.min(initial=limit)), self._known.get(self._key(codes), (0, False))[0]
        )
        for total, column in self._improve(codes, options, limit, bound, report):
            yield total, int(self._arena.guesses[column])

    def _key(self, codes: Array) -> bytes:
        return shape_of(self._arena.space, self._arena.secrets.take(codes))

    def _remember(self, key: bytes, total: int, settled: bool) -> None:
        if len(self._known) * ENTRY_BYTES > CACHE_BYTES:
            self._known.clear()
        self._known[key] = (total, settled)

    def _spreads(self, codes: Array) -> Array:
        bits = self._arena.bits.take(codes, axis=0)
        return self._arena.spreads(bits.take(codes, axis=1) if self._only_fitting else bits)

    def _survey(self, codes: Array, limit: int) -> tuple[int, GuessesToTry | None]:
        """A lower bound, and the guesses to try unless that bound is exact or reaches `limit`."""
        spreads = self._spreads(codes)
        best = int(spreads.max())
        bound = 3 * len(codes) - best
        # Such a spread leaves no part larger than two, and then the bound is exact.
        if best >= len(codes) or bound >= limit:
            return bound, None
        options = self._options(codes, spreads, limit)
        if self._width is not None:
            width, (columns, sizes, bounds, floor) = self._width(len(codes)), options
            options = GuessesToTry(columns[:width], sizes[:width], bounds[:width], floor)
        return (int(options.bounds.min()), options) if len(options.bounds) else (limit, None)

    def _options(self, codes: Array, spreads: Array, limit: int) -> GuessesToTry:
        arena, count = self._arena, len(codes)
        columns = np.flatnonzero(spreads > max(1, 3 * count - limit))
        if self._only_fitting:
            columns = codes[columns]
        if count >= SYMMETRY_FROM and len(columns) > 4:
            secrets, guesses = arena.secrets.take(codes), arena.guesses.take(columns)
            columns = columns[distinct_guesses(arena.space, secrets, guesses, self._meter)]
        table = arena.table.take(codes, axis=0)
        # Picking columns out of the table costs about as much as counting them.
        if 2 * len(columns) > table.shape[1]:
            sizes = part_sizes(table, arena.replies).take(columns, axis=1)
        else:
            sizes = part_sizes(table.take(columns, axis=1), arena.replies)
        self._meter.spend(100_000 + 3 * count * len(columns) + 14 * sizes.size)
        # No guess splits a part of this set into more parts than it splits the set.
        floor = floors(min(arena.win, int(spreads.max())), len(arena.secrets))
        bounds = floor.take(sizes[:-1]).sum(0) + count
        hopeful = np.flatnonzero(bounds < limit)
        sizes = sizes.take(hopeful, axis=1)
        order = self._likely.take(sizes[:-1]).sum(0).argsort(kind="stable")
        chosen = hopeful[order]
        return GuessesToTry(columns[chosen], sizes.T[order].astype(np.int32), bounds[chosen], floor)

    def _improve(
        self,
        codes: Array,
        options: GuessesToTry,
        limit: int,
        bound: int,
        report: Callable[[float], None] | None = None,
    ) -> Iterator[tuple[int, int]]:
        table, bits = self._arena.table.take(codes, axis=0), self._arena.bits.take(codes, axis=0)
        waiting = np.arange(len(options.columns))
        most = max(1, BATCH_BYTES // bits.nbytes)
        # With no total to beat yet, bounds are wasted on all but the first guess.
        size = 1 if limit == UNBOUNDED else most
        while len(waiting := waiting[options.bounds[waiting] < limit]):
            batch, waiting, size = waiting[:size], waiting[size:], most
            replies = np.ascontiguousarray(table.take(options.columns[batch], axis=1).T)
            hopeful = self._screen(codes, bits, replies, options.sizes[batch], options.floor, limit)
            for place, bounds, sure in hopeful:
                if report is not None:
                    report(float(batch[place] / len(options.columns)) ** 0.5)
                total = self._total_after(codes, replies[place], bounds, sure, limit)
                if total < limit:
                    limit = total
                    yield total, options.columns[batch[place]]
                    if total <= bound:
                        return

    def _screen(
        self, codes: Array, bits: Array, replies: Array, sizes: Array, floor: Array, limit: int
    ) -> Iterator[tuple[int, list[int], list[bool]]]:
        """The guesses that may beat `limit`, with a bound for each part and whether it is exact."""
        places, floored = np.arange(len(sizes)), floor.take(sizes)

        def hopeful(bounds: Array) -> tuple[Array, Array]:
            bounds = np.maximum(bounds, floored[places])[:, :-1]
            return bounds, np.flatnonzero(bounds.sum(1) + len(codes) < limit)

        if self._only_fitting or len(codes) < self._arena.win**2 // 3:
            spreads = self._arena.part_spreads(bits.take(codes, axis=1), replies, sizes)
            sure = spreads > sizes
            # Unless one of its own codes tells the others apart, a part takes two guesses a code.
            bounds, rows = hopeful(3 * sizes - spreads if self._only_fitting else 2 * sizes - sure)
            if not self._only_fitting:
                places, replies, sizes = rows, replies[rows], sizes[rows]
        if not self._only_fitting:
            spreads = self._arena.part_spreads(bits, replies, sizes)
            sure = spreads >= sizes
            bounds, rows = hopeful(3 * sizes - spreads)
        return zip(places[rows].tolist(), bounds[rows].tolist(), sure[rows].tolist(), strict=True)

    def _total_after(
        self, codes: Array, replies: Array, bounds: list[int], sure: list[bool], limit: int
    ) -> int:
        total = len(codes) + sum(bounds)
        if total >= limit:
            return total
        parts = []
        for reply, bound in enumerate(bounds):
            if not sure[reply]:
                part = codes[replies == reply]
                known, settled = self._known.get(self._key(part), (0, False))
                total += max(0, known - bound)
                if not settled:
                    parts.append((part, max(bound, known)))
        self._meter.spend(5000 * len(parts))
        # The largest part has the loosest bound, so it is the likeliest to end the matter.
        for part, bound in sorted(parts, key=lambda entry: -len(entry[0])):
            if total >= limit:
                break
            room = UNBOUNDED if limit == UNBOUNDED else limit - total + bound
            total += self.total(part, room) - bound
        return total
