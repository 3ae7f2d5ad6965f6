"""Finds the rows that contradict each other."""

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space


def smallest_conflict(space: Space, secrets: Array, clues: tuple[Clue, ...]) -> tuple[int, ...]:
    """Returns no rows if some code fits every clue. Sets of rows are bit masks here."""
    fitted = np.zeros(len(secrets), np.int32)
    for row, (guess, feedback) in enumerate(clues):
        fitted[space.replies(secrets, guess) == space.scorer.number(feedback)] |= 1 << row
    possible = np.zeros(1 << len(clues), bool)
    possible[fitted] = True
    # A code that fits some rows fits any fewer of them.
    for row in range(len(clues)):
        halves = possible.reshape(-1, 2, 1 << row)
        halves[:, 0] |= halves[:, 1]
    conflicts = np.flatnonzero(~possible)
    smallest = int(conflicts[np.bitwise_count(conflicts).argmin()]) if len(conflicts) else 0
    return tuple(row for row in range(len(clues)) if smallest >> row & 1)
