"""The named strategies. Each is a function of the sizes of a guess's parts."""

import numpy as np

from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.ranking import Badness, rank
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space, among

BUDGET = 600_000_000


def _entropy(sizes: Array) -> Array:
    """It is rounded, so that splits with the same information tie."""
    terms = sizes * np.log2(np.maximum(sizes, 1), dtype=np.float64)
    return terms.sum(0).round(6)  # type: ignore[no-any-return]


STRATEGIES: dict[str, Badness] = {
    "knuth": lambda sizes: sizes.max(0),
    "expected-size": lambda sizes: np.square(sizes, dtype=np.int64).sum(0),
    "entropy": _entropy,
    "most-parts": lambda sizes: -np.count_nonzero(sizes, axis=0),
}


def choose(space: Space, secrets: Array, strategy: str, meter: Meter) -> tuple[int, bool]:
    """The guess, and whether it was found without sampling.

    Ties go to a guess that can still win, and then to the lowest.
    """
    telling = space.telling_code(secrets)
    if telling is not None:
        return telling, True
    budget = BUDGET if space.is_whole else space.tuning.planning_budget
    guesses, badness, complete = rank(space, secrets, STRATEGIES[strategy], budget, meter)
    tied = guesses[badness == badness.min()]
    return int(tied[among(secrets, tied).argmax()]), complete
