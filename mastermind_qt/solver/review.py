"""Grades a guess, keeping skill apart from luck."""

from fractions import Fraction

from mastermind_qt.engine.misfit import find_misfit
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.protocol.answers import Cause, Fortune, Grade, Verdict
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Evaluation, Position

NOTABLE_LUCK = Fraction(1, 4)
FAIR_CHANCE = 10  # one in so many
FEW_CODES = 3
EXAMPLES = 3


def judge(before: Position, after: Position, monitor: Monitor) -> Verdict:
    """`after` follows from `before` by one clue."""
    guess, feedback = after.clues[-1]
    best = before.best_guess(monitor=monitor)
    values = [before.evaluate(each, monitor=monitor) for each in (None, best, guess)]
    par, advised, played = (_average(before, value) for value in values)
    # The advice may give up some speed for a better chance of winning in the rows that are left.
    wins, most = (before.winnable(each, monitor=monitor) or 0 for each in (guess, best))
    best_try = 0 < most <= wins < before.count
    cost = Fraction(0) if best_try else max(played - advised, Fraction(0))
    flawless = not cost and wins >= most
    never_secret = not flawless and _is_never_secret(before, guess)
    if never_secret:
        # The player cannot know the list, so it is credited with the chance that it seemed to have.
        cost, wins = max(cost - Fraction(1, before.count), Fraction(0)), wins + 1
    given_away = Fraction(most - wins, most) if wins < most else 0
    grade = Grade.of(max(cost, given_away))
    won = feedback.exact == len(guess)
    following = Fraction(0) if won else _average(after, after.evaluate(monitor=monitor))
    luck = 1 + following - par - cost
    split = before.split(guess)
    commonest = before.after(guess, max(split, key=split.__getitem__))
    verdict = Verdict(
        par=par,
        cost=cost,
        luck=luck,
        best=guess if flawless else best,
        before=before.count,
        after=after.count,
        exact=all(value.exact for value in values),
        grade=Grade.GOOD if never_secret and grade is Grade.BEST else grade,
        fortune=Fortune.HIT if won else _fortune(before, guess, after.count, luck),
        wins=(wins - never_secret, most) if given_away else None,
        cause=Cause.SPLIT_WELL,
        misfit=find_misfit(before.rules, before.clues, guess),
        never_secret=never_secret,
        split=split,
        best_split=split if flawless else before.split(best),
        alike=tuple(commonest.codes[:EXAMPLES]),
    )
    return verdict._replace(cause=_cause(verdict, before, best_try))


def _cause(verdict: Verdict, before: Position, best_try: bool) -> Cause:
    win, won = Feedback(len(verdict.best), 0), verdict.fortune is Fortune.HIT
    causes = {
        Cause.NEVER_SECRET: verdict.never_secret and not verdict.poor,
        Cause.ONLY_CODE: won and verdict.before == 1,
        Cause.LONG_SHOT: won and (verdict.before > FAIR_CHANCE or verdict.poor),
        # A player cannot know that only one secret word is left.
        Cause.CODE_KNOWN: verdict.before == 1 and not before.rules.words,
        Cause.LOST_CHANCE: verdict.poor and verdict.wins,
        Cause.MISFIT: verdict.poor and verdict.misfit and verdict.misfit.row is not None,
        Cause.PROBE_BETTER: verdict.poor and win in verdict.split and win not in verdict.best_split,
        Cause.UNEVEN: verdict.poor,
        Cause.BEST_TRY: best_try,
        Cause.OPENING: not before.clues,
        Cause.PROBE: win not in verdict.split,
        Cause.ONE_OF_FEW: won or verdict.before <= FEW_CODES,
    }
    return next((cause for cause, applies in causes.items() if applies), Cause.SPLIT_WELL)


def _average(position: Position, value: Evaluation) -> Fraction:
    return Fraction(value.total) / position.count


def _is_never_secret(position: Position, guess: Code) -> bool:
    clues = position.clues
    fits = bool(clues) and all(score(guess, clue.guess) == clue.feedback for clue in clues)
    return position.rules.words and fits and not _can_win(position, guess)


def _can_win(position: Position, guess: Code) -> bool:
    return (len(guess), 0) in position.split(guess)


def _fortune(before: Position, guess: Code, left: int, luck: Fraction) -> Fortune:
    """A reply is called lucky or unlucky only if the codes that it left bear that out."""
    sizes = [size for reply, size in before.split(guess).items() if reply.exact < len(guess)]
    surplus = left * sum(sizes) - sum(size * size for size in sizes)
    if luck < -NOTABLE_LUCK and surplus < 0:
        return Fortune.LUCKY
    if luck > NOTABLE_LUCK and surplus > 0:
        return Fortune.UNLUCKY
    fair = before.count <= FAIR_CHANCE and _can_win(before, guess)
    return Fortune.MISSED if fair else Fortune.PLAIN
