"""Grades a guess, keeping skill apart from luck."""

from fractions import Fraction

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import find_misfit
from mastermind_qt.engine.rules import Code
from mastermind_qt.protocol.answers import Cause, Fortune, Grade, Strategy, Tested, Verdict
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.causes import FAIR_CHANCE, with_cause
from mastermind_qt.solver.fitting import best_fitting_guess, could_be_built
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position

NOTABLE_LUCK = Fraction(1, 4)
CODES_SHOWN = 10


def judge(
    before: Position,
    after: Position,
    monitor: Monitor,
    uncovered: Pegs,
    *,
    advised: bool,
    built: bool,
) -> Verdict:
    """`after` follows from `before` by one clue, and both know the `uncovered` pegs.

    `advised` means that the player had asked for a best guess, which may have been Knuth's, and
    `built` that the coach may have built one.
    """
    guess, _ = clue = after.clues[-1]
    best = before.best_guess(monitor=monitor)
    values = [before.evaluate(each, monitor=monitor) for each in (None, best, guess)]
    par, least = (Fraction(value.total) / before.count for value in values[:2])
    most = before.winnable(best, monitor=monitor) or 0

    def weigh(code: Code) -> tuple[Fraction, int]:
        """Returns its cost, and the codes that it can crack in time."""
        wins = before.winnable(code, monitor=monitor) or 0
        # The advice may give up some speed for a better chance of winning in the rows left.
        if 0 < most <= wins < before.count:
            return Fraction(0), wins
        to_go = Fraction(before.evaluate(code, monitor=monitor).total) / before.count
        return max(to_go - least, Fraction(0)), wins

    cost, wins = weigh(guess)
    best_try, flawless = 0 < most <= wins < before.count, not cost and wins >= most
    excused = advised and not flawless and _could_be_advice(before, guess, monitor, built=built)
    if excused:
        cost, wins, flawless = Fraction(0), most, True
    better, buildable = guess, False
    if not flawless:
        # A person can find a guess that fits, so it is shown if it is sound and mends most of this.
        fitting = best_fitting_guess(before, monitor)
        its_cost, its_wins = weigh(fitting)
        buildable = not Grade.of(its_cost).poor and 2 * its_cost <= cost and its_wins >= most
        better = fitting if buildable else best
    misfit = find_misfit(before.rules, before.clues, guess, uncovered)
    never_secret = not flawless and misfit is None and word_lists.is_never_secret(before, guess)
    if never_secret:
        # The player cannot know the list, so it is credited with the chance that it seemed to have.
        cost, wins = max(cost - Fraction(1, before.count), Fraction(0)), wins + 1
    given_away = Fraction(most - wins, most) if wins < most else 0
    grade = Grade.of(max(cost, given_away))
    following = 0 if clue.won else Fraction(after.evaluate(monitor=monitor).total) / after.count
    luck = 1 + following - par - cost
    split = before.split(guess, monitor=monitor)
    own = _tested(before, guess)
    tested = _tested(before, better) if grade.poor else own
    missed = (tuple(s for s in symbols if s not in own.whether + own.where) for symbols in tested)
    verdict = Verdict(
        par=par,
        cost=cost,
        luck=luck,
        guess=guess,
        better=better,
        buildable=buildable,
        tested=tested,
        missed=Tested(*missed),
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
        better_split=split if flawless else before.split(better, monitor=monitor),
        uncovered=uncovered,
        codes=tuple(before.codes) if before.count <= CODES_SHOWN else (),
    )
    return verdict if excused else with_cause(verdict, before, monitor, best_try=best_try)


def _could_be_advice(before: Position, guess: Code, monitor: Monitor, *, built: bool) -> bool:
    knuths = before.best_guess(Strategy.KNUTH, monitor=monitor)
    return guess == knuths or (built and could_be_built(before, guess, monitor))


def _tested(before: Position, guess: Code) -> Tested:
    pegs, whether, where = before.pegs, [], []

    def in_doubt(symbol: int, slots: list[int]) -> bool:
        found = (pegs[slots] == symbol).any(0)
        if found.any() and not found.all():
            return True
        # A sample can miss the few codes that disagree.
        return not before.is_listed and 0 < before.tally([symbol], slots)[0] < before.count

    for symbol in dict.fromkeys(guess):
        if in_doubt(symbol, list(range(len(guess)))):
            whether.append(symbol)
        elif any(in_doubt(symbol, [slot]) for slot, peg in enumerate(guess) if peg == symbol):
            where.append(symbol)
    return Tested(tuple(whether), tuple(where))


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
