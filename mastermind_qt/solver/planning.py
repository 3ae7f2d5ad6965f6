"""The strongest play on offer: exact where that is within reach, and budgeted elsewhere."""

from typing import NamedTuple

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.solver import costs
from mastermind_qt.solver.arena import MOST_REPLIES, Arena
from mastermind_qt.solver.climbing import promising_guesses
from mastermind_qt.solver.listing import Listed
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.openings import best_opening
from mastermind_qt.solver.ranking import SECOND_SAMPLE, Ranking, rank
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.search import Search
from mastermind_qt.solver.space import FOR_CLIMBED, PartialSpace, Space, sample, union

LARGEST_ARENA = 6_000_000
PROBES = 2000
OPENING_SAMPLE = 100_000
CLIMBED_BOARD = (6, 10)  # pegs and symbols: the largest board that is listed
CLIMBING_BUDGET, CLIMBING_BEFORE_SEARCH = 40_000_000, 25_000_000


class Plan(NamedTuple):
    """`total` sums the guesses over all the codes. Unless `exact`, it is an estimate."""

    guess: int
    total: float
    exact: bool


def _width(codes: int) -> int:
    """Bounds dismiss a small set's guesses in bulk, so there twelve cost little more than two."""
    return 12 if codes <= 60 else 2


def plan(space: Space, secrets: Array, meter: Meter, share: float = 1) -> Plan:
    count = len(secrets)
    if space.rules.length == 1:
        return Plan(int(secrets[0]), count * (count + 1) // 2, True)
    if (telling := space.telling_code(secrets)) is not None:
        return Plan(telling, 2 * count - 1, True)
    if space.solvable:
        *_, (total, guess) = exact_search(space, secrets, meter).ever_better(meter.monitor.report)
        return Plan(guess, total, True)
    if climbs(space):
        return _plan_by_climbing(space, secrets, meter, share)
    return _plan_within(space, secrets, meter, share * space.tuning.planning_budget)


def climbs(space: Space) -> bool:
    """Whether every guess is listed, but there are too many to rank."""
    return space.is_whole and (space.rules.length, space.rules.symbols) == CLIMBED_BOARD


def narrowed(space: Space, secrets: Array, meter: Meter, share: float = 1) -> Space:
    """These codes or a sample of them, and a few guesses that suit them."""
    rules, pegs = space.rules, space.pegs(sample(secrets, SECOND_SAMPLE))
    budget = share * CLIMBING_BEFORE_SEARCH
    probes = None if rules.hard else promising_guesses(rules, pegs, meter, budget)
    return PartialSpace(rules, pegs, probes, FOR_CLIMBED)


def total_after(space: Space, secrets: Array, guess: Code, meter: Meter) -> tuple[float, bool]:
    """The total if `guess` comes next, and whether that is exact."""
    replies = space.replies(secrets, guess)
    sizes = losing_sizes(space, replies)
    if not space.solvable and len(secrets) > space.tuning.search_up_to:
        return likely_total(space, len(secrets), sizes), False
    total, exact, done = float(len(secrets)), True, 0
    search = None
    for reply in np.flatnonzero(sizes).tolist():
        rows = np.flatnonzero(replies == reply)
        if space.solvable and space.rules.length > 1:
            search = search or exact_search(space, secrets, meter)
            total += search.total(rows)
        else:
            part = plan(space, secrets[rows], meter, len(rows) / len(secrets))
            total, exact = total + part.total, exact and part.exact
        done += len(rows)
        meter.monitor.report(0.99 * done / len(secrets))
    return total, exact


def exact_search(space: Space, secrets: Array, meter: Meter) -> Search:
    return Search(Arena(space, secrets, space.probes, meter), meter, space.known)


def losing_sizes(space: Space, replies: Array) -> Array:
    return np.bincount(replies, minlength=space.scorer.win)[: space.scorer.win]


def likely_total(space: Space, count: int, sizes: Array) -> float:
    return count + float(costs.likely_totals(sizes, space.slope).sum())


def _plan_by_climbing(space: Space, secrets: Array, meter: Meter, share: float) -> Plan:
    if len(secrets) == len(space.secrets):
        codes = Listed(space, sample(secrets, OPENING_SAMPLE))
        guess = best_opening(space.rules, codes, costs.likely_badness, meter)
        return _plan_by_split(space, secrets, space.number(guess))
    if len(secrets) <= FOR_CLIMBED.search_up_to:
        few = narrowed(space, secrets, meter, share)
        found = plan(few, few.secrets, meter, share)
        return found._replace(guess=space.number(few.code(found.guess)))
    guesses = promising_guesses(space.rules, space.pegs(secrets), meter, CLIMBING_BUDGET)
    return _plan_by_split(space, secrets, space.number(tuple(guesses[:, 0].tolist())))


def _plan_by_split(space: Space, secrets: Array, guess: int) -> Plan:
    sizes = losing_sizes(space, space.replies(secrets, space.code(guess)))
    return Plan(guess, likely_total(space, len(secrets), sizes), False)


def _plan_within(space: Space, secrets: Array, meter: Meter, budget: float) -> Plan:
    count, deadline = len(secrets), meter.spent + budget
    searchable = count <= space.tuning.search_up_to and len(space.scorer.replies) <= MOST_REPLIES
    likely = costs.likely_points(np.arange(min(count, 2**16) + 1))
    least = 3 * count

    def badness(sizes: Array) -> Array:
        nonlocal least
        spreads = (sizes > 0).sum(0, dtype=np.uint8) + sizes[-1]
        least = min(least, 3 * count - int(spreads.max()))
        points = likely.take(sizes[:-1]) if sizes.itemsize <= 2 else costs.likely_points(sizes[:-1])
        return points.sum(0)  # type: ignore[no-any-return]

    ranking = rank(space, secrets, badness, budget * (0.5 if searchable else 1), meter)
    if not searchable:
        return _plan_by_split(space, secrets, int(ranking.guesses[ranking.badness.argmin()]))
    # With no telling code, two guesses a code is the least that any set can take.
    ranked_all = ranking.complete and space.plays_every_guess
    least = max(2 * count, least if ranked_all else 0)
    return _search_within(space, secrets, ranking, least, meter, deadline)


def _search_within(
    space: Space, secrets: Array, ranking: Ranking, least: int, meter: Meter, deadline: float
) -> Plan:
    """A narrow search among promising guesses, and then, if work is left, a full one.

    Each has a cache of its own: a shared one would let earlier questions change the answer.
    """
    room = min(PROBES, int((deadline - meter.spent) / 40 / len(secrets)))
    promising = ranking.best(max(20, room // 2))
    probes = union(promising, sample(space.probes, max(20, room // 2)))
    meter.spend(20 * len(ranking.guesses))
    arena = Arena(space, secrets, probes, meter)
    narrow = Search(arena, meter, {}, width=_width).ever_better()
    first = None
    # Hard mode cannot split words such as BILL, FILL and HILL, and would try them in every order.
    with meter.until(meter.spent + space.tuning.planning_budget if space.rules.hard else np.inf):
        first = next(narrow)
    total, guess = first or next(Search(arena, meter, {}, width=lambda _: 1).ever_better())
    exact = False
    with meter.until(deadline):
        while total > least and (better := next(narrow, None)):
            total, guess = better
        provable = space.is_whole or space.rules.hard
        if total > least and provable and len(secrets) * len(space.probes) <= LARGEST_ARENA:
            full = Search(Arena(space, secrets, space.probes, meter), meter, {})
            for total, guess in full.ever_better(limit=total):  # noqa: B007, B020
                pass
            exact = space.plays_every_guess or _no_word_beats(total, space, secrets, meter)
    return Plan(guess, total, exact or total <= least)


def _no_word_beats(total: int, space: Space, secrets: Array, meter: Meter) -> bool:
    """The solver keeps to familiar words, but a player need not."""
    # In hard mode any word that fits may be guessed, and the search cannot tell which do.
    if space.rules.hard or not space.is_whole or len(secrets) * len(space.guesses) > LARGEST_ARENA:
        return False
    search = Search(Arena(space, secrets, space.guesses, meter), meter, {})
    return search.total(np.arange(len(secrets)), total) >= total
