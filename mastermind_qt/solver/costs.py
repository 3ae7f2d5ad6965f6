"""What it takes to crack every code of a set, judging by its size alone."""

import math
from functools import lru_cache

import numpy as np

from mastermind_qt.solver.scoring import Array

# Fitted to the exact values of Classic positions: a code of n takes BASE + SLOPE × ln n guesses.
BASE, SLOPE = 1.25, 0.41
# In other games the slope is about that of their `Tuning`, divided by the information of a good
# guess in nats.
PRECISION = 256  # guesses are ranked by whole numbers, which every machine adds up alike


@lru_cache(maxsize=128)
def floors(branches: int, largest: int) -> Array:
    """The least total for each size, if no guess has more than `branches` replies that lose:
    one code at the first guess, `branches` at the second, its square at the third, and so on."""
    depths: list[int] = []
    room = depth = 1
    while len(depths) < largest:
        depths += [depth] * min(room, largest)
        room, depth = room * branches, depth + 1
    return np.cumsum([0, *depths[:largest]], dtype=np.int32)


def steepening(length: int, symbols: int) -> float:
    """Long codes of few symbols yield less after the opening. It is fitted to whole games."""
    return float((length / symbols / 0.56) ** 0.18) if length > 6 else 1.0


def likely_totals(sizes: Array, slope: float = SLOPE) -> Array:
    large = sizes * (BASE + slope * np.log(np.maximum(sizes, 1), dtype=np.float64))
    return np.where(sizes > 2, large, np.maximum(2.0 * sizes - 1, 0))


def likely_points(sizes: Array) -> Array:
    return np.rint(likely_totals(sizes) * PRECISION).astype(np.int64)  # type: ignore[no-any-return]


def likely_badness(sizes: Array) -> Array:
    """The points of each guess, from its `part_sizes`."""
    return likely_points(sizes[:-1]).sum(0)  # type: ignore[no-any-return]


def information(sizes: Array) -> float:
    """The unit is nats."""
    shares = sizes[sizes > 0] / sizes.sum()
    return -math.fsum(shares * np.log(shares))
