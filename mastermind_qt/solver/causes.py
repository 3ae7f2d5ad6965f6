"""Why a guess got its grade. A fault is blamed only beside a better guess that is free of it."""

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.answers import Cause, Fortune, Verdict, tells_less
from mastermind_qt.solver import habits, word_lists
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position

FAIR_CHANCE = 10  # one in so many
FEW_CODES = 3
EXAMPLES = 3


def with_cause(verdict: Verdict, before: Position, monitor: Monitor, *, best_try: bool) -> Verdict:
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
        Cause.PROBE: not _can_win(verdict),
        Cause.ONE_OF_FEW: won or verdict.before <= FEW_CODES,
    }
    cause = next((cause for cause, applies in causes.items() if applies), Cause.SPLIT_WELL)
    if cause is not None:
        return verdict._replace(cause=cause)
    colour = habits.lone_colour(before, verdict.guess, verdict.better)
    if colour is not None and tells_less(verdict.split, verdict.better_split):
        return verdict._replace(cause=Cause.ONE_COLOUR, colour=colour)
    return _as_misfit(verdict, before, monitor) or _as_poor_split(verdict, before)


def _can_win(verdict: Verdict) -> bool:
    return Feedback(len(verdict.guess), 0) in verdict.split


def _as_misfit(verdict: Verdict, before: Position, monitor: Monitor) -> Verdict | None:
    """Blames a guess that cannot be the code, if one that can would have mended it."""
    if verdict.misfit is None or not verdict.better_can_win:
        return None
    if not verdict.uncovered and (seen := habits.overlooked(before, verdict.guess, monitor)):
        cause = Cause.DROPPED if seen.fact.least else Cause.RULED_OUT
        return verdict._replace(cause=cause, overlooked=seen)
    as_even = sorted(verdict.better_split.values()) == sorted(verdict.split.values())
    if as_even and (verdict.before > 1 or verdict.misfit.row is None):
        return verdict._replace(cause=Cause.NO_CHANCE)
    return None if verdict.misfit.row is None else verdict._replace(cause=Cause.MISFIT)


def _as_poor_split(verdict: Verdict, before: Position) -> Verdict:
    if not tells_less(verdict.split, verdict.better_split):
        return verdict._replace(cause=Cause.SLOW)
    if _can_win(verdict) and not verdict.better_can_win:
        return verdict._replace(cause=Cause.PROBE_BETTER)
    return verdict._replace(cause=Cause.UNEVEN, alike=_alike(verdict, before))


def _alike(verdict: Verdict, before: Position) -> tuple[Code, ...]:
    """Some codes that give the guess one reply, and the better guess each a different one."""
    replies = sorted(verdict.split, key=verdict.split.__getitem__, reverse=True)
    for group in (before.after(verdict.guess, reply) for reply in replies):
        _, firsts = np.unique(group.space.replies(group.secrets, verdict.better), return_index=True)
        if len(firsts) > 1:
            return tuple(group.codes[index] for index in sorted(firsts.tolist())[:EXAMPLES])
    return ()
