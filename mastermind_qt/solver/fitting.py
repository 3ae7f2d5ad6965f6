"""The best guess among the codes that still fit."""

from itertools import combinations

import numpy as np

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.rules import Code
from mastermind_qt.solver.costs import likely_badness
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.scoring import part_sizes
from mastermind_qt.solver.space import sample

GUESSES_TRIED, CODES_TRIED = 1000, 3000


def best_fitting_guess(position: Position, monitor: Monitor | None = None, held: Pegs = ()) -> Code:
    """Returns the best guess for a player whose guesses all fit. Some code must fit.

    It has as many of the `held` pegs as any code has. Where they narrow the choice, the guesses
    are judged by their splits alone.
    """
    keeping = position.keeping(held) if held else position
    if keeping.count == position.count:
        return position.in_hard_mode.best_guess(monitor=monitor)
    space, tried = keeping.space, sample(keeping.secrets, GUESSES_TRIED)
    scorer, judges = space.scorer, position.space.pegs(sample(position.secrets, CODES_TRIED))
    table = scorer.table(scorer.picks(judges), scorer.terms(space.pegs(tried)))
    guess = space.code(tried[likely_badness(part_sizes(table, scorer.replies)).argmin()])
    if space.is_whole or keeping.count <= GUESSES_TRIED:
        return guess
    # The best of a sample is bettered in one free slot, by which `could_be_built` will know it.
    pegs = tuple(enumerate(guess))
    free = max(peg for peg in pegs if peg not in held)
    return best_fitting_guess(position, monitor, tuple(peg for peg in pegs if peg != free))


def could_be_built(position: Position, guess: Code, monitor: Monitor) -> bool:
    """Whether it is the best guess that fits around some of its pegs, but not all.

    A game does not note which pegs were held, so any might have been.
    """
    if (len(guess), 0) not in position.split(guess):
        return False
    same = position.pegs == np.array(guess)[:, None]
    for size in reversed(range(len(guess))):
        for slots in combinations(range(len(guess)), size):
            # The best around some pegs is the best around more of them, unless it won in a sample.
            if size in (0, len(guess) - 1) or (
                position.space.is_whole and same[list(slots)].all(0).sum() > GUESSES_TRIED
            ):
                held = tuple((slot, guess[slot]) for slot in slots)
                if best_fitting_guess(position, monitor, held) == guess:
                    return True
    return False
