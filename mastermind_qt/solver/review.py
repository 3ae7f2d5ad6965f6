"""Grades a guess, keeping skill apart from luck."""

from fractions import Fraction

from mastermind_qt.modes.coaching import Verdict
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Evaluation, Position


def _average(position: Position, value: Evaluation) -> Fraction:
    return Fraction(value.total) / position.count


def judge(before: Position, after: Position, monitor: Monitor) -> Verdict:
    """`after` follows from `before` by one clue."""
    guess, feedback = after.clues[-1]
    best = before.best_guess(monitor=monitor)
    values = [before.evaluate(each, monitor=monitor) for each in (None, best, guess)]
    par, advised, played = (_average(before, value) for value in values)
    # The advice may give up some speed for a better chance of winning in the rows that are left.
    wins, most = (before.winnable(each, monitor=monitor) for each in (guess, best))
    best_try = wins is not None and most is not None and before.count > wins >= most
    cost = Fraction(0) if best_try else max(played - advised, Fraction(0))
    following = Fraction(0)
    if feedback.exact < len(guess):
        following = _average(after, after.evaluate(monitor=monitor))
    luck = 1 + following - par - cost
    exact = all(value.exact for value in values)
    return Verdict(
        par, cost, luck, best if cost else guess, before.count, after.count, exact, best_try
    )
