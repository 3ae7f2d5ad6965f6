"""Finds the rows that contradict each other."""

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.solver.counting import Counted
from mastermind_qt.solver.listing import cells_of
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space


def smallest_conflict(space: Space, secrets: Array, clues: tuple[Clue, ...]) -> tuple[int, ...]:
    """Returns no rows if some code fits every clue. Sets of rows are bit masks here."""
    fitted = np.zeros(len(secrets), np.int32)
    for row, (guess, feedback) in enumerate(clues):
        fitted[space.replies(secrets, guess) == space.scorer.number(feedback)] |= 1 << row
    possible = np.zeros(1 << len(clues), bool)
    possible[fitted] = True
    return _fewest_rows(possible, len(clues))


def smallest_conflict_of_any(
    rules: Rules, clues: tuple[Clue, ...], meter: Meter
) -> tuple[int, ...]:
    """The same over every code of a board that is too large to list, taken as pairs of halves."""
    codes = Counted.every(rules)
    left, right = codes.left, codes.right
    # The rows whose small pegs a pair of bags would earn; and, for each number of exact matches,
    # the rows in which a left half has so many, and those in which a right half has the rest.
    by_bags = np.zeros(codes.bags_fit.shape, np.int32)
    numbers = np.arange(len(left.pegs) + 1)[:, None]
    has, needs = (np.zeros((len(numbers), len(half.bag)), np.int32) for half in (left, right))
    for row, (guess, (exact, misplaced)) in enumerate(clues):
        meter.spend(0)
        bit, cells = np.int32(1 << row), cells_of(rules, enumerate(guess))
        by_bags |= bit * (codes.in_common(guess) == exact + misplaced)
        has |= bit * (left.hits(cells) == numbers)
        needs |= bit * (right.hits(cells) + numbers == exact)
    by_bags *= codes.bags_fit
    possible = np.zeros(1 << len(clues), bool)
    for bag, rows in enumerate(by_bags):
        meter.spend(0)
        meter.monitor.report(round(bag / len(by_bags), 2))
        fitted = has[0, left.bag == bag, None] & needs[0]
        for number in range(1, len(numbers)):
            fitted |= has[number, left.bag == bag, None] & needs[number]
        fitted &= rows.take(right.bag)
        possible[fitted.astype(np.intp)] = True
    return _fewest_rows(possible, len(clues))


def _fewest_rows(possible: Array, rows: int) -> tuple[int, ...]:
    """`possible` marks each set of rows that is all that some code fits."""
    # A code that fits some rows fits any fewer of them.
    for row in range(rows):
        halves = possible.reshape(-1, 2, 1 << row)
        halves[:, 0] |= halves[:, 1]
    conflicts = np.flatnonzero(~possible)
    smallest = int(conflicts[np.bitwise_count(conflicts).argmin()]) if len(conflicts) else 0
    return tuple(row for row in range(rows) if smallest >> row & 1)
