"""Finds good guesses of pegs by local search, on boards with too many guesses to rank them all.

Each round tries the neighbours of the best guesses so far. A few codes are enough to tell bad
guesses from good, so the first stage tries many guesses on few codes, and later ones the reverse.
Here a guess is known by its pegs, read as the digits of a number.
"""

from itertools import combinations

import numpy as np

from mastermind_qt.engine.rules import Rules
from mastermind_qt.solver.costs import likely_points
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import BLOCK_CELLS, Array, Scorer, part_sizes
from mastermind_qt.solver.space import among, sample

BUDGET = 60_000_000  # see Meter
STAGES = (600, 4000, 24_000)  # the most codes that each judges by
ROUNDS = 6  # in a stage, if its budget is spread evenly
HARD_WIDTH = 4  # times as many leaders, since few of their neighbours fit
MOST_GUESSES = 1000
PAIR_WORK, PART_WORK, GUESS_WORK = 2, 15, 500


def promising_guesses(rules: Rules, pegs: Array, meter: Meter, budget: float = BUDGET) -> Array:
    """Legal guesses that split these codes well, the best first. Both have a code to a column.

    No guess comes twice. In hard mode each is one of the codes.
    """
    climb, codes = _Climb(rules, pegs, meter), np.arange(pegs.shape[1], dtype=np.int32)
    stages = sorted({min(size, len(codes)) for size in STAGES})
    best = np.empty(0, np.int64)
    for size in stages:
        room = max(20, int(budget / len(stages) / climb.work_for_each_guess(size)))
        seeds = room // 2 if rules.hard else room // 3
        starts = best[:seeds] if len(best) else climb.numbers(pegs[:, sample(codes, seeds)])
        found = climb.best_from(starts, pegs.take(sample(codes, size), axis=1), room)
        best = np.concatenate([found, best[~among(np.sort(found), best)]])[:MOST_GUESSES]
    return climb.pegs(best)


class _Climb:
    def __init__(self, rules: Rules, fitting: Array, meter: Meter) -> None:
        self._rules, self._meter = rules, meter
        self._scorer = Scorer(rules.length, rules.symbols)
        self._places = rules.symbols ** np.arange(rules.length, dtype=np.int64)[::-1, None]
        self._allowed = np.sort(self.numbers(fitting)) if rules.hard else None

    def numbers(self, pegs: Array) -> Array:
        shape = (self._rules.symbols,) * len(pegs)
        return np.asarray(np.ravel_multi_index(tuple(pegs), shape))

    def pegs(self, numbers: Array) -> Array:
        symbols = self._rules.symbols
        return (numbers // self._places % symbols).astype(np.min_scalar_type(symbols))

    def work_for_each_guess(self, codes: int) -> int:
        return PAIR_WORK * codes + PART_WORK * len(self._scorer.replies) + GUESS_WORK

    def best_from(self, starts: Array, codes: Array, room: int) -> Array:
        """Tries at most `room` guesses on the codes, and returns the best of them in order."""
        rules, guesses = self._rules, _each_once(starts)
        badness = self._badness(guesses, codes)
        explored = np.zeros(len(guesses), bool)
        width = max(1, room // ROUNDS // (rules.length * rules.symbols))
        width *= HARD_WIDTH if rules.hard else 1
        for _ in range(2 * ROUNDS):
            waiting = np.flatnonzero(~explored)
            leaders = waiting[badness[waiting].argsort(kind="stable")[:width]]
            explored[leaders] = True
            nearby = _each_once(self._neighbours(guesses[leaders]))
            fresh = sample(nearby[~among(np.sort(guesses), nearby)], room - len(guesses))
            if not len(fresh):
                break
            guesses = np.concatenate([guesses, fresh])
            badness = np.concatenate([badness, self._badness(fresh, codes)])
            explored = np.concatenate([explored, np.zeros(len(fresh), bool)])
        return guesses[badness.argsort(kind="stable")[:MOST_GUESSES]]

    def _neighbours(self, numbers: Array) -> Array:
        """The legal guesses that differ by one peg, or by an exchange of two."""
        rules, places = self._rules, self._places
        pegs = self.pegs(numbers).astype(np.int64)
        found = [numbers + (symbol - pegs) * places for symbol in range(rules.symbols)]
        if not rules.guess_repeats:
            found = [each[:, (pegs != symbol).all(0)] for symbol, each in enumerate(found)]
        for left, right in combinations(range(rules.length), 2):
            found.append(numbers + (pegs[right] - pegs[left]) * (places[left] - places[right]))
        nearby = np.concatenate([each.ravel() for each in found])
        return nearby if self._allowed is None else nearby[among(self._allowed, nearby)]

    def _badness(self, numbers: Array, codes: Array) -> Array:
        scorer, count = self._scorer, codes.shape[1]
        likely, found = likely_points(np.arange(count + 1)), []
        # Replies are the same either way round, and tables are quickest with long rows.
        by_guess = count > len(numbers)
        step = max(1, BLOCK_CELLS // count) if by_guess else min(4096, 2 * BLOCK_CELLS // count)
        fixed = scorer.terms(codes) if by_guess else scorer.picks(codes)
        for first in range(0, len(numbers), step):
            guesses = self.pegs(numbers[first : first + step])
            if by_guess:
                rows = scorer.table(scorer.picks(guesses), fixed)
                tallies = [np.bincount(row, minlength=scorer.win + 1) for row in rows]
                sizes = np.array(tallies).T[scorer.replies]
            else:
                sizes = part_sizes(scorer.table(fixed, scorer.terms(guesses)), scorer.replies)
            self._meter.spend(self.work_for_each_guess(count) * guesses.shape[1])
            found.append(likely.take(sizes[:-1]).sum(0))
        return np.concatenate(found)


def _each_once(numbers: Array) -> Array:
    """As np.unique, which takes many times as long."""
    rising = np.sort(numbers)
    return rising[np.diff(rising, prepend=-1) > 0]
