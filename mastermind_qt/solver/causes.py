"""Why a guess got its grade. A fault is blamed only beside a better guess that is free of it."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import islice

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.answers import Cause, Fortune, Grade, Verdict, tells_less
from mastermind_qt.solver import costs, word_lists
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.space import sample

FAIR_CHANCE = 10  # one in so many
FEW_CODES = 3
EXAMPLES = 3
# In the search for a good guess among the codes that fit.
CODES_SAMPLED, GUESSES_SAMPLED, GUESSES_WEIGHED = 3000, 700, 3


def with_cause(
    verdict: Verdict, before: Position, guess: Code, monitor: Monitor, *, best_try: bool
) -> Verdict:
    won = verdict.fortune is Fortune.HIT
    causes = {
        Cause.NEVER_SECRET: verdict.never_secret and not verdict.poor,
        Cause.ONLY_CODE: won and verdict.before == 1,
        Cause.LONG_SHOT: won and (verdict.before > FAIR_CHANCE or verdict.poor),
        Cause.CODE_KNOWN: word_lists.player_knows_the_code(before),
        Cause.LOST_CHANCE: verdict.poor and verdict.wins,
        None: verdict.poor,
        Cause.BEST_TRY: best_try,
        Cause.OPENING: not before.clues,
        Cause.PROBE: Feedback(len(guess), 0) not in verdict.split,
        Cause.ONE_OF_FEW: won or verdict.before <= FEW_CODES,
    }
    cause = next((cause for cause, applies in causes.items() if applies), Cause.SPLIT_WELL)
    if cause is not None:
        return verdict._replace(cause=cause)
    return _as_misfit(verdict, before, monitor) or _as_poor_split(verdict, before, guess)


def _as_misfit(verdict: Verdict, before: Position, monitor: Monitor) -> Verdict | None:
    """Blames a guess that cannot be the code, if one that can would have mended it."""
    if verdict.misfit is None:
        return None
    fitting = verdict.best if verdict.best_can_win else _sound_fitting(verdict, before, monitor)
    if fitting is None:
        return None
    split = before.split(fitting)
    shown = verdict._replace(best=fitting, best_split=split, runner_up=fitting != verdict.best)
    if sorted(split.values()) == sorted(verdict.split.values()):
        return shown._replace(cause=Cause.NO_CHANCE)
    return None if verdict.misfit.row is None else shown._replace(cause=Cause.MISFIT)


def _sound_fitting(verdict: Verdict, before: Position, monitor: Monitor) -> Code | None:
    """A code that is no poor guess, and saves at least half of what the player's guess cost."""

    def total(guess: Code) -> Fraction:
        return Fraction(before.evaluate(guess, monitor=monitor).total)

    def wins(guess: Code) -> int:
        return before.winnable(guess, monitor=monitor) or 0

    weighed = GUESSES_WEIGHED if before.space.solvable else 1
    code = min(islice(_promising_codes(before, monitor), weighed), key=total)
    cost = max(total(code) - total(verdict.best), Fraction(0)) / before.count
    sound = not Grade.of(cost).poor and wins(code) >= wins(verdict.best)
    return code if sound and 2 * cost <= verdict.cost else None


def _promising_codes(position: Position, monitor: Monitor) -> Iterator[Code]:
    """Yields one code for each way to split the codes, the most even first."""
    space, secrets = position.space, position.secrets
    guesses = sample(secrets, GUESSES_SAMPLED)
    splits = space.splits(sample(secrets, CODES_SAMPLED), guesses, Meter(monitor))
    points = np.concatenate([costs.likely_points(sizes[:-1]).sum(0) for sizes in splits])
    _, firsts = np.unique(points, return_index=True)
    return map(space.code, guesses[firsts])


def _as_poor_split(verdict: Verdict, before: Position, guess: Code) -> Verdict:
    if not tells_less(verdict.split, verdict.best_split):
        return verdict._replace(cause=Cause.SLOW)
    if Feedback(len(guess), 0) in verdict.split and not verdict.best_can_win:
        return verdict._replace(cause=Cause.PROBE_BETTER)
    return verdict._replace(cause=Cause.UNEVEN, alike=_alike(verdict, before, guess))


def _alike(verdict: Verdict, before: Position, guess: Code) -> tuple[Code, ...]:
    """Some codes that give the guess one reply, and the best guess each a different one."""
    replies = sorted(verdict.split, key=verdict.split.__getitem__, reverse=True)
    for group in (before.after(guess, reply) for reply in replies):
        _, firsts = np.unique(group.space.replies(group.secrets, verdict.best), return_index=True)
        if len(firsts) > 1:
            return tuple(group.codes[index] for index in sorted(firsts.tolist())[:EXAMPLES])
    return ()
