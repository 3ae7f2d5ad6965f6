"""Grades a guess, keeping skill apart from luck."""

from fractions import Fraction

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import find_misfit
from mastermind_qt.protocol.answers import Cause, Fortune, Grade, Strategy, Verdict
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.causes import FAIR_CHANCE, with_cause
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position

NOTABLE_LUCK = Fraction(1, 4)


def judge(
    before: Position, after: Position, monitor: Monitor, uncovered: Pegs, *, advised: bool
) -> Verdict:
    """`after` follows from `before` by one clue, and both know the `uncovered` pegs.

    `advised` means that the player had asked for a best guess, which may have been Knuth's.
    """
    guess, _ = clue = after.clues[-1]
    best = before.best_guess(monitor=monitor)
    values = [before.evaluate(each, monitor=monitor) for each in (None, best, guess)]
    par, least, played = (Fraction(value.total) / before.count for value in values)
    # The advice may give up some speed for a better chance of winning in the rows that are left.
    wins, most = (before.winnable(each, monitor=monitor) or 0 for each in (guess, best))
    best_try = 0 < most <= wins < before.count
    cost = Fraction(0) if best_try else max(played - least, Fraction(0))
    flawless = not cost and wins >= most
    knuths = (
        advised and not flawless and guess == before.best_guess(Strategy.KNUTH, monitor=monitor)
    )
    if knuths:
        cost, wins, flawless = Fraction(0), most, True
    misfit = find_misfit(before.rules, before.clues, guess, uncovered)
    never_secret = not flawless and misfit is None and word_lists.is_never_secret(before, guess)
    if never_secret:
        # The player cannot know the list, so it is credited with the chance that it seemed to have.
        cost, wins = max(cost - Fraction(1, before.count), Fraction(0)), wins + 1
    given_away = Fraction(most - wins, most) if wins < most else 0
    grade = Grade.of(max(cost, given_away))
    following = 0 if clue.won else Fraction(after.evaluate(monitor=monitor).total) / after.count
    luck = 1 + following - par - cost
    split = before.split(guess)
    verdict = Verdict(
        par=par,
        cost=cost,
        luck=luck,
        best=guess if flawless else best,
        before=before.count,
        after=after.count,
        exact=all(value.exact for value in values),
        grade=Grade.GOOD if never_secret and grade is Grade.BEST else grade,
        fortune=Fortune.HIT if clue.won else _fortune(before, clue, luck),
        wins=(wins - never_secret, most) if given_away else None,
        cause=Cause.ADVISED,
        misfit=misfit,
        never_secret=never_secret,
        split=split,
        best_split=split if flawless else before.split(best),
        uncovered=uncovered,
    )
    return verdict if knuths else with_cause(verdict, before, guess, monitor, best_try=best_try)


def _fortune(before: Position, clue: Clue, luck: Fraction) -> Fortune:
    """A reply is called lucky or unlucky only if the codes that it left bear that out."""
    split = before.split(clue.guess)
    sizes = [size for reply, size in split.items() if reply.exact < len(clue.guess)]
    surplus = split[clue.feedback] * sum(sizes) - sum(size * size for size in sizes)
    if luck < -NOTABLE_LUCK and surplus < 0:
        return Fortune.LUCKY
    if luck > NOTABLE_LUCK and surplus > 0:
        return Fortune.UNLUCKY
    fair = before.count <= FAIR_CHANCE and (len(clue.guess), 0) in split
    return Fortune.MISSED if fair else Fortune.PLAIN
