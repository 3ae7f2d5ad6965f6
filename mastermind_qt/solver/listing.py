"""A set of codes that is written out. `counting` does the same for sets that are too large."""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import PartialSpace, Space


def cells_of(rules: Rules, pegs: Iterable[tuple[int, int]]) -> Array:
    """A grid of slots by symbols, with a 1 for each of these (slot, symbol) pairs."""
    cells = np.zeros((rules.length, rules.symbols), np.uint8)
    for slot, symbol in pegs:
        cells[slot, symbol] = 1
    return cells


class Listed(NamedTuple):
    """`secrets` are the numbers that the codes have in `space`, lowest first."""

    space: Space
    secrets: Array

    @classmethod
    def of(cls, rules: Rules, pegs: Array) -> Self:
        space = PartialSpace(rules, pegs)
        return cls(space, space.secrets)

    @property
    def size(self) -> int:
        return len(self.secrets)

    def pegs_at(self, places: Array) -> Array:
        return self.space.pegs(self.secrets.take(places))

    def after(self, clue: Clue) -> Self:
        replies = self.space.replies(self.secrets, clue.guess)
        return self._only(replies == self.space.scorer.number(clue.feedback))

    def within(self, cells: Array, least: int, most: int) -> Self:
        found = self._hits(cells)
        return self._only((least <= found) & (found <= most))

    def by_hits(self, cells: Array) -> Array:
        return np.bincount(self._hits(cells), minlength=len(cells) + 1)

    def by_peg(self) -> Array:
        symbols, pegs = self.space.rules.symbols, self.space.pegs(self.secrets)
        return np.array([np.bincount(slot, minlength=symbols) for slot in pegs])

    def by_reply(self, guess: Code, meter: Meter) -> Array:
        meter.spend(0)
        replies = self.space.replies(self.secrets, guess)
        return np.bincount(replies, minlength=self.space.scorer.win + 1)

    def _hits(self, cells: Array) -> Array:
        found = np.zeros(self.size, np.uint8)
        for slot in np.flatnonzero(cells.any(1)):
            found += cells[slot].take(self.space.codes[slot].take(self.secrets))
        return found

    def _only(self, wanted: Array) -> Self:
        return self._replace(secrets=self.secrets[wanted])
