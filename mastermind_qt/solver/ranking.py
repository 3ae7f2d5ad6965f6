"""Ranks guesses by how they split the codes, looking one reply ahead."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space, sample, union
from mastermind_qt.solver.symmetry import distinct_guesses

Badness = Callable[[Array], Array]
"""From `part_sizes` to a number for each guess. The lowest is best."""

SYMMETRY_FROM = 200_000  # replies to work out
SYMMETRY_WORK = 40  # for each guess
FIRST_SAMPLE, SECOND_SAMPLE = 500, 30_000
FITTING_TRIED = 1500


class Ranking(NamedTuple):
    """`guesses` are in rising order. If `complete`, no better guess can be missing from them."""

    guesses: Array
    badness: Array
    complete: bool

    def best(self, count: int) -> Array:
        """They come in rising order. Of guesses that tie for the last places, the lowest stay."""
        if count >= len(self.guesses):
            return self.guesses
        worst = np.partition(self.badness, count - 1)[count - 1]
        chosen = self.badness < worst
        chosen[np.flatnonzero(self.badness == worst)[: count - chosen.sum()]] = True
        return self.guesses[chosen]  # type: ignore[no-any-return]


def rank(space: Space, secrets: Array, badness: Badness, budget: float, meter: Meter) -> Ranking:
    """Every guess if the budget allows, after symmetry. Otherwise many guesses are tried on a few
    codes, and the best of them on many."""

    def judge(codes: Array, guesses: Array) -> Array:
        return np.concatenate([badness(sizes) for sizes in space.splits(codes, guesses, meter)])

    def affordable(codes: Array, share: float) -> int:
        return space.affordable_guesses(len(codes), budget * share)

    budget /= space.effort
    guesses = space.playable(secrets)
    # Probes that were chosen for these codes must not be drowned in a crowd of other guesses.
    chosen = len(space.probes) > 0 and not space.is_whole
    if crowded := chosen and len(secrets) > FITTING_TRIED:
        guesses = union(space.probes, sample(secrets, FITTING_TRIED))
    worthwhile = len(guesses) * len(secrets) > SYMMETRY_FROM
    if worthwhile and len(guesses) * SYMMETRY_WORK * space.effort < budget:
        guesses = guesses[distinct_guesses(space, secrets, guesses, meter)]
    if len(guesses) <= affordable(secrets, 1):
        return Ranking(guesses, judge(secrets, guesses), not crowded)

    few, many = sample(secrets, FIRST_SAMPLE), sample(secrets, SECOND_SAMPLE)
    room = max(20, affordable(few, 1 if few is secrets else 0.6))
    if len(guesses) > room and not chosen:
        fitting = sample(secrets, room // 3)
        guesses = union(fitting, sample(guesses, room - len(fitting)))
        meter.spend(50 * room)
    if few is not secrets:
        guesses = Ranking(guesses, judge(few, guesses), False).best(max(5, affordable(many, 0.4)))
    return Ranking(guesses, judge(many, guesses), False)
