"""Checks facts against the codes that fit."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import product

import numpy as np

from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.scoring import Array


class Census:
    """Its answers are exact. Where the codes are too many to list, a sample may show that some
    code is of a kind, but only a count shows that none is."""

    def __init__(self, position: Position, monitor: Monitor) -> None:
        self.position, self._meter = position, Meter(monitor)
        pegs = position.pegs
        self._agreeing = cache(lambda fact: agree(pegs, [fact]))
        self._tally = cache(position.tally)

    def follows(self, fact: Fact) -> bool:
        """Whether it holds for every code."""
        if not self._agreeing(fact).all():
            return False
        cells = product(fact.slots, fact.symbols)
        if self.position.is_listed or (not fact.most and self._closed.issuperset(cells)):
            return True
        return self._codes_with(fact) == self.position.count

    def rules_out(self, facts: Sequence[Fact]) -> bool:
        """Whether no code has them all."""
        if not facts or np.logical_and.reduce([self._agreeing(fact) for fact in facts]).any():
            return False
        if self.position.is_listed:
            return True
        if len(facts) == 1:
            return not self._codes_with(facts[0])
        self._meter.spend(0)
        return not self.position.given(_gathered(facts)).count

    def common(self, symbols: tuple[int, ...], slots: tuple[int, ...]) -> Fact:
        """The strongest fact about these symbols and slots that holds for every code."""
        self._meter.spend(0)
        found = [number for number, codes in enumerate(self._tally(symbols, slots)) if codes]
        return Fact(symbols, slots, found[0], found[-1])

    def _codes_with(self, fact: Fact) -> int:
        self._meter.spend(0)
        return sum(self._tally(fact.symbols, fact.slots)[fact.least : fact.most + 1])

    @cached_property
    def _closed(self) -> set[tuple[int, int]]:
        """The pegs that no code has. One count settles all of a notebook's crosses."""
        chances = enumerate(self.position.chances())
        return {(slot, s) for slot, row in chances for s, chance in enumerate(row) if not chance}


def _gathered(facts: Sequence[Fact]) -> list[Fact]:
    """The same, with one fact for all the crosses of a slot, as each fact costs a pass."""
    crossed = defaultdict(set)
    for slot, symbol in (c for f in facts if not f.most for c in product(f.slots, f.symbols)):
        crossed[slot].add(symbol)
    crosses = (Fact(tuple(symbols), (slot,), 0, 0) for slot, symbols in crossed.items())
    return [*crosses, *(fact for fact in facts if fact.most)]


def counts(pegs: Array, symbols: Iterable[int], slots: Iterable[int]) -> Array:
    """For each code, a column of `pegs`, how many of these slots hold one of these symbols."""
    chosen, total = pegs[list(slots)], np.zeros(pegs.shape[1], np.uint8)
    for symbol in set(symbols):
        total += (chosen == symbol).sum(0, np.uint8)
    return total


def agree(pegs: Array, facts: Iterable[Fact]) -> Array:
    """For each code, whether all the facts hold."""
    agreeing = np.ones(pegs.shape[1], bool)
    for fact in facts:
        found = counts(pegs, fact.symbols, fact.slots)
        agreeing &= (fact.least <= found) & (found <= fact.most)
    return agreeing


def common(pegs: Array, symbols: tuple[int, ...], slots: tuple[int, ...]) -> Fact:
    """The strongest fact about these symbols and slots that holds for every code."""
    found = counts(pegs, symbols, slots)
    return Fact(symbols, slots, int(found.min()), int(found.max()))
