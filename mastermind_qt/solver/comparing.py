"""Puts a figure on every guess of a position: exact where the game is solved, else estimated."""

from collections.abc import Callable
from functools import cache

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.protocol.answers import Candidate, Comparison
from mastermind_qt.solver import Monitor, Position, costs
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.openings import every_opening
from mastermind_qt.solver.planning import exact_search, losing_sizes
from mastermind_qt.solver.ranking import rank
from mastermind_qt.solver.symmetry import Symmetry, distinct_guesses

FIRST_FEW, MOST_AT_ONCE = 10, 400
FIRST_WORK, LATER_WORK = 150_000_000, 250_000_000  # see Meter
COUNTING_WORK = 30_000_000  # for a split of codes that are not listed
MOST_SIFTED = 500
SHORTLIST, SHORTEST_LIST, SHORTLIST_WORK = 200, 20, 300_000_000


class Comparer:
    """Some code must fit the position."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._listed: tuple[list[Code], bool] | None = None

    def compare(self, skip: int, monitor: Monitor) -> Comparison:
        """Weighs at least a few guesses, and more for as long as that is cheap."""
        self._listed = self._listed or self._list(monitor)
        guesses, shortlist = self._listed
        meter, found = Meter(monitor), list[Candidate]()
        weigh = self._weigher(meter)
        for guess in guesses[skip:][:MOST_AT_ONCE]:
            found.append(weigh(guess))
            if len(found) >= FIRST_FEW and meter.spent > (LATER_WORK if skip else FIRST_WORK):
                break
        return Comparison(tuple(found), len(guesses), shortlist)

    def weigh(self, guess: Code, monitor: Monitor) -> Candidate:
        return self._weigher(Meter(monitor))(guess)

    def _list(self, monitor: Monitor) -> tuple[list[Code], bool]:
        """One of each set of alike guesses, the likeliest first; and whether any are left out."""
        meter = Meter(monitor)
        if self._position.is_large_opening:
            best = self._position.best_guess(monitor=monitor)
            others = (guess for guess in every_opening(self._position.rules) if guess != best)
            return [best, *sorted(others, key=lambda guess: -len(set(guess)))], False
        space, secrets = self._position.with_probes(meter)
        count = len(secrets)
        guesses, points, complete = rank(
            space, secrets, costs.likely_badness, space.tuning.planning_budget, meter
        )
        # A guess that leaves every code is of no use.
        keep = points < costs.likely_points(np.array([count]))[0]
        keep &= distinct_guesses(space, secrets, guesses, meter)
        ordered = guesses[keep][points[keep].argsort(kind="stable")]
        if not space.is_whole:
            unlike = _unlike(self._position, list(map(space.code, ordered[:MOST_SIFTED])))
            complete = complete and space.rules.hard and len(unlike) == len(ordered)
            ordered = ordered[unlike]
        room = len(ordered)
        if not space.solvable:
            room = min(SHORTLIST, max(SHORTEST_LIST, SHORTLIST_WORK // (20 * self._position.count)))
        listed = list(map(space.code, ordered[:room]))
        # The coach's own guess leads, so that the best is among the first to be shown.
        best = self._position.best_guess(monitor=monitor)
        twin = best
        if best not in listed and space.symmetric:
            twin = Symmetry(space, secrets, meter).lowest_like(best)
        listed = [best, *(guess for guess in listed if guess != twin)]
        return listed if space.solvable else listed[:SHORTLIST], room < len(ordered) or not complete

    def _weigher(self, meter: Meter) -> Callable[[Code], Candidate]:
        position = self._position
        space, secrets, count = position.space, position.secrets, position.count

        search = cache(lambda: exact_search(space, secrets, meter))

        def total(guess: Code, sizes: list[int]) -> tuple[float, bool]:
            # On a large board only the openings are all booked, and estimates do not mix with them.
            bookable = space.solvable or position.is_booked_opening
            if bookable and (booked := position.booked_total(guess)):
                return booked
            if max(sizes, default=0) <= 2:
                return count + sum(2 * size - 1 for size in sizes), True
            if not space.solvable:
                parts = np.array(sizes)
                likely = np.maximum(costs.likely_totals(parts, space.slope), 2 * parts - 1)
                return count + float(likely.sum()), False
            replies = space.replies(secrets, guess)
            parts = np.flatnonzero(losing_sizes(space, replies))
            rest = sum(search().total(np.flatnonzero(replies == reply)) for reply in parts)
            return count + rest, True

        def weigh(guess: Code) -> Candidate:
            meter.spend(100_000 if position.is_listed else COUNTING_WORK)
            split = position.split(guess, monitor=meter.monitor)
            losing = [size for reply, size in split.items() if reply.exact < len(guess)]
            in_all, exact = total(guess, losing)
            return Candidate(guess, split, in_all / count, exact)

        return weigh


def _unlike(position: Position, guesses: list[Code]) -> list[int]:
    """The places of the first of each set of guesses whose pegs have the same chances.

    Where symmetry cannot be checked, this keeps relabellings of one guess from filling the list.
    """
    chances, firsts = position.chances(), dict[object, int]()
    for place, guess in enumerate(guesses):
        by_symbol = (
            tuple(sorted(chances[slot][peg] for slot, peg in enumerate(guess) if peg == symbol))
            for symbol in set(guess)
        )
        firsts.setdefault(tuple(sorted(by_symbol)), place)
    return list(firsts.values())
