"""Grades a guess, keeping skill apart from luck."""

from fractions import Fraction

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import score
from mastermind_qt.protocol.answers import Fortune, Grade, Verdict
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Evaluation, Position

NOTABLE_LUCK = Fraction(1, 4)
FAIR_CHANCE = 10  # one in so many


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
    return Verdict(
        par=par,
        cost=cost,
        luck=luck,
        best=guess if flawless else best,
        before=before.count,
        after=after.count,
        exact=all(value.exact for value in values),
        best_try=best_try,
        grade=Grade.GOOD if never_secret and grade is Grade.BEST else grade,
        fortune=Fortune.HIT if won else _fortune(before, guess, after.count, luck),
        wins=(wins - never_secret, most) if given_away else None,
        never_secret=never_secret,
    )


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
