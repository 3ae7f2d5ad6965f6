"""A set of codes that is counted without being listed, as the pairs of halves that make them.

Eight pegs of ten symbols have 10,000 halves. All that is known of a code is of two kinds. One
depends only on its symbols, and so on the *bag* of each half: its symbols without their order. The
other limits the pegs that are in some cells, as a row's exact matches do; halves that hit the same
number of each set of cells form a *group*. Two halves make a code that fits if their bags go
together and their groups do, so counting is a product of small matrices.

Those are of floats for speed. They hold only whole numbers below 2 ** 24, so nothing is rounded.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.listing import cells_of
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import BLOCK_CELLS, Array
from mastermind_qt.solver.space import all_different, every_code


@dataclass(frozen=True, eq=False)
class Halves:
    """The ways to fill some `slots`, lowest first, each with the numbers of its bag and its group.

    `copies` has a row for each symbol and a column for each bag.
    """

    slots: slice
    pegs: Array
    bag: Array
    group: Array
    copies: Array

    @classmethod
    def every(cls, rules: Rules, start: int, stop: int) -> Self:
        pegs = every_code(stop - start, rules.symbols)
        if not rules.repeats:
            pegs = pegs.compress(all_different(pegs), axis=1)
        names = (np.int64(len(pegs) + 1) ** pegs).sum(0)
        _, firsts, bag = np.unique(names, return_index=True, return_inverse=True)
        copies = (pegs[:, None, firsts] == np.arange(rules.symbols)[:, None]).sum(0, np.uint8)
        return cls(slice(start, stop), pegs, bag, np.zeros_like(bag), copies)

    def hits(self, cells: Array) -> Array:
        """For each half, how many of its pegs are in the `cells`."""
        return np.take_along_axis(cells[self.slots], self.pegs, 1).sum(0, np.uint8)  # type: ignore[no-any-return]

    def only(self, wanted: Array) -> Self:
        pegs = self.pegs.compress(wanted, axis=1)
        return replace(self, pegs=pegs, bag=self.bag[wanted], group=self.group[wanted])

    def regrouped(self, found: Array) -> tuple[Self, Array, Array]:
        """Splits the groups by `found`. Also returns each new group's old one, and its `found`."""
        ways = len(self.pegs) + 1
        names, group = np.unique(self.group * ways + found, return_inverse=True)
        return replace(self, group=group), names // ways, names % ways

    def table(self, groups: int, wanted: Array | slice = slice(None)) -> Array:
        """How many halves there are: a row for each group and a column for each bag."""
        table = np.zeros((groups, self.copies.shape[1]), np.float32)
        np.add.at(table, (self.group[wanted], self.bag[wanted]), np.float32(1))
        return table


@dataclass(frozen=True, eq=False)
class Counted:
    """`bags_fit` and `groups_fit` have a row for the left half and a column for the right."""

    rules: Rules
    left: Halves
    right: Halves
    bags_fit: Array
    groups_fit: Array

    @classmethod
    def every(cls, rules: Rules) -> Self:
        middle = rules.length // 2
        left, right = Halves.every(rules, 0, middle), Halves.every(rules, middle, rules.length)
        bags_fit = np.ones((left.copies.shape[1], right.copies.shape[1]), bool)
        if not rules.repeats:
            bags_fit = left.copies.T @ right.copies == 0
        return cls(rules, left, right, bags_fit, np.ones((1, 1), bool))

    @cached_property
    def size(self) -> int:
        return int(self._completions.sum())

    def after(self, clue: Clue) -> Self:
        exact, misplaced = clue.feedback
        bags_fit = self.bags_fit & (self.in_common(clue.guess) == exact + misplaced)
        cells = cells_of(self.rules, enumerate(clue.guess))
        return replace(self, bags_fit=bags_fit).within(cells, exact, exact)

    def within(self, cells: Array, least: int, most: int) -> Self:
        """The codes with from `least` to `most` pegs in the `cells`."""

        def allowed(on_left: Array, on_right: Array) -> Array:
            found = on_left[:, None] + on_right
            return (least <= found) & (found <= most)

        if (cells == cells[0]).all():
            fit = allowed(cells[0] @ self.left.copies, cells[0] @ self.right.copies)
            return replace(self, bags_fit=self.bags_fit & fit)
        left, old_rows, on_left = self.left.regrouped(self.left.hits(cells))
        right, old_columns, on_right = self.right.regrouped(self.right.hits(cells))
        fit = self.groups_fit[old_rows][:, old_columns] & allowed(on_left, on_right)
        # Groups that go with no other are dropped, which keeps the matrices small.
        left, right = left.only(fit.sum(1)[left.group] > 0), right.only(fit.sum(0)[right.group] > 0)
        left, rows, _ = left.regrouped(np.zeros_like(left.group))
        right, columns, _ = right.regrouped(np.zeros_like(right.group))
        return replace(self, left=left, right=right, groups_fit=fit[rows][:, columns])

    def in_common(self, guess: Code) -> Array:
        """For each pair of bags, the small pegs of either kind that the guess would get."""
        common = np.zeros(self.bags_fit.shape, np.uint8)
        for symbol in set(guess):
            copies = np.arange(self.rules.length + 1, dtype=np.uint8)[:, None]
            rows = np.minimum(copies + self.right.copies[symbol], guess.count(symbol))
            common += rows.take(self.left.copies[symbol], axis=0)
        return common

    def by_hits(self, cells: Array) -> Array:
        """How many codes have each number of pegs in the `cells`."""
        sizes = np.zeros(self.rules.length + 1)
        on_left, on_right = self.left.hits(cells), self.right.hits(cells)
        for found in np.flatnonzero(np.bincount(on_right)).tolist():
            sizes += np.bincount(on_left + found, self._completed_by(on_right == found), len(sizes))
        return sizes.astype(np.int64)

    def by_peg(self) -> Array:
        """How many codes have each peg: a row for each slot and a column for each symbol."""
        mirrored = Counted(self.rules, self.right, self.left, self.bags_fit.T, self.groups_fit.T)
        sizes = [
            np.bincount(slot, side._completions, self.rules.symbols)
            for side in (self, mirrored)
            for slot in side.left.pegs
        ]
        return np.array(sizes, np.int64)

    def by_reply(self, guess: Code, meter: Meter) -> Array:
        """How many codes give each reply, by its number in `scoring`."""
        length, cells = self.rules.length, cells_of(self.rules, enumerate(guess))
        on_left, on_right = self.left.hits(cells), self.right.hits(cells)
        groups = len(self.groups_fit)
        lefts = [self.left.table(groups, on_left == n) for n in range(len(self.left.pegs) + 1)]
        rights = [self._partners(on_right == n) for n in range(len(self.right.pegs) + 1)]
        meter.spend(0)
        pairs = np.flatnonzero(self.bags_fit)
        common = self.in_common(guess).take(pairs).astype(np.intp)
        sizes = np.zeros((length + 1, length + 1), np.int64)
        for exact in range(length + 1):
            meter.spend(0)
            ways = [n for n in range(len(lefts)) if 0 <= exact - n < len(rights)]
            left = np.concatenate([lefts[n] for n in ways])
            right = np.concatenate([rights[exact - n] for n in ways])
            by_common = np.bincount(common, (left.T @ right).take(pairs), length + 1)
            sizes[exact, : length + 1 - exact] = by_common[exact:]
        return sizes.ravel()[: length * (length + 1) + 1]

    def pegs_at(self, places: Array, meter: Meter | None = None) -> Array:
        """The codes that would have these places in the list, one to a column."""
        left, right, meter = self.left, self.right, meter or Meter()
        meter.spend(0)
        ends = self._completions.cumsum()
        lefts = ends.searchsorted(places, side="right")
        ranks = places - (ends - self._completions)[lefts]  # among the codes with that left half
        rights = np.empty_like(lefts)
        # Left halves of one group and one bag go with the same right halves.
        groups, bags = left.group[lefts], left.bag[lefts]
        for group in np.flatnonzero(np.bincount(groups)).tolist():
            partners = np.flatnonzero(self.groups_fit[group].take(right.group))
            asked = np.flatnonzero(groups == group)
            different, rows = np.unique(bags[asked], return_inverse=True)
            step = max(1, BLOCK_CELLS // len(partners))
            for first in range(0, len(different), step):
                meter.spend(0)
                block = self.bags_fit[different[first : first + step]]
                fitting = np.flatnonzero(block.take(right.bag[partners], axis=1))
                starts = fitting.searchsorted(np.arange(len(block)) * len(partners))
                here = (first <= rows) & (rows < first + step)
                chosen = fitting[starts[rows[here] - first] + ranks[asked[here]]]
                rights[asked[here]] = partners[chosen % len(partners)]
        return np.concatenate([left.pegs.take(lefts, axis=1), right.pegs.take(rights, axis=1)])

    @cached_property
    def _completions(self) -> Array:
        return self._completed_by(slice(None))

    def _completed_by(self, rights: Array | slice) -> Array:
        """For each left half, how many of these right halves make a code with it."""
        table = self._partners(rights) @ self.bags_fit.astype(np.float32).T
        return table[self.left.group, self.left.bag].astype(np.int64)

    def _partners(self, rights: Array | slice) -> Array:
        """For each left group, how many of these right halves go with it, bag by bag."""
        table = self.right.table(self.groups_fit.shape[1], rights)
        return self.groups_fit.astype(np.float32) @ table
