"""Checks facts against a list of codes."""

from collections.abc import Iterable

import numpy as np

from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.solver.scoring import Array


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
