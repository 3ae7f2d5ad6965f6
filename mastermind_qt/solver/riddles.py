"""Makes a puzzle for a board that has no stock of them."""

import random

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.limits import ROWS
from mastermind_qt.engine.riddle import Riddle
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import score
from mastermind_qt.solver.deduction.solution import solve
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position

DRAWN, COMPARED = 60, 4  # guesses, for each row
MOST_ROWS = max(ROWS) - 1  # the last is for the answer


def make_riddle(start: Position, seed: int, monitor: Monitor) -> Riddle:
    """Adds rows until they leave one code, and then until the coach's steps reach it."""
    rng, rules = random.Random(seed), start.rules
    answer, position = rules.draw_secret(rng), start
    while position.count > 1 or not _can_be_worked_out(position, monitor):
        if len(position.clues) == MOST_ROWS:
            answer, position = rules.draw_secret(rng), start
        rows = _plain_rows(position, answer, rng)
        position = min((position.after(*row) for row in rows), key=lambda each: each.count)
        monitor.report(len(position.clues) / MOST_ROWS)
    return Riddle(rules, position.clues, answer)


def _plain_rows(position: Position, answer: Code, rng: random.Random) -> list[Clue]:
    """A person gets most from a reply whose small pegs are all of one kind."""
    played = {answer, *(guess for guess, _ in position.clues)}
    guesses = (position.rules.draw_secret(rng) for _ in range(DRAWN))
    rows = [Clue(guess, score(answer, guess)) for guess in guesses if guess not in played]
    return sorted(rows, key=lambda row: min(row.feedback))[:COMPARED]


def _can_be_worked_out(position: Position, monitor: Monitor) -> bool:
    return solve(position.rules, position.deduce((), monitor)).complete
