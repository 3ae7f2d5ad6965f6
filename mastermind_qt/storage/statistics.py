"""What a player's games add up to. Nothing here is stored."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.saved import Summary

TREND_WINDOW = 10


class Statistics(NamedTuple):
    """Apart from `assisted`, all that concerns wins concerns unaided ones."""

    rules: Rules
    lost: int
    wins: Counter[int]  # by the number of guesses
    assisted: Counter[int]
    streak: int
    best_streak: int
    best_time: int | None
    trend: list[float]  # at each win, the average of it and the nine before

    @property
    def played(self) -> int:
        return self.wins.total() + self.assisted.total() + self.lost

    @property
    def average(self) -> float | None:
        guesses = sum(count * games for count, games in self.wins.items())
        return guesses / self.wins.total() if self.wins else None


def moving_average(values: Sequence[float]) -> list[float]:
    sums = [0, *accumulate(values)]
    return [
        (sums[end] - sums[max(0, end - TREND_WINDOW)]) / min(end, TREND_WINDOW)
        for end in range(1, len(sums))
    ]


def by_variant(games: Iterable[Summary]) -> dict[Rules, Statistics]:
    """Adds up each variant with a game that counts, the most played first."""
    variants: dict[Rules, list[Summary]] = {}
    counted = (game for game in games if game.counted)
    # Neighbouring games mostly share one Rules object, which is slow to hash.
    for _, run in groupby(sorted(counted, key=attrgetter("updated")), lambda game: id(game.rules)):
        alike = list(run)
        variants.setdefault(alike[0].rules, []).extend(alike)
    ranked = sorted(variants.items(), key=lambda variant: -len(variant[1]))
    return {rules: _add_up(rules, played) for rules, played in ranked}


def _add_up(rules: Rules, games: list[Summary]) -> Statistics:
    wins: list[Summary] = []
    assisted: Counter[int] = Counter()
    lost = streak = best_streak = 0
    won = Outcome.WON  # slow to look up
    for game in games:
        if game.outcome is not won:
            lost, streak = lost + 1, 0
        elif game.assisted:
            assisted[game.guesses] += 1
        else:
            wins.append(game)
            streak += 1
            best_streak = max(best_streak, streak)
    guesses = [game.guesses for game in wins]
    best_time = min((game.played for game in wins), default=None)
    trend = moving_average(guesses)
    return Statistics(
        rules, lost, Counter(guesses), assisted, streak, best_streak, best_time, trend
    )
