"""Makes one-guess puzzles: rows that leave exactly one code, none of them redundant.

Difficulty is the number of codes that the two most telling rows leave, as a power of all the codes.
"""

import random
from functools import partial

import numpy as np

from mastermind_qt.engine.game import Game
from mastermind_qt.protocol.questions import Difficulty
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.deduction.solution import solve
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space

POWERS = {Difficulty.EASY: (0, 0.22), Difficulty.MEDIUM: (0.3, 0.42), Difficulty.HARD: (0.5, 1)}
# Which rows to draw on, as shares of the pool from the most telling to the least.
STRENGTHS = {Difficulty.EASY: (0, 0.2), Difficulty.MEDIUM: (0.05, 0.6), Difficulty.HARD: (0.3, 1)}
ROWS = range(3, 8)
POOL, TRIES_PER_SECRET = 150, 25


def make_puzzle(space: Space, difficulty: Difficulty, rng: random.Random, meter: Meter) -> Game:
    secrets = space.secrets
    low, high = (len(secrets) ** power for power in POWERS[difficulty])
    start, stop = (round(share * POOL) for share in STRENGTHS[difficulty])
    while True:
        secret, *pool = rng.sample(range(len(secrets)), POOL + 1)
        replies = space.table(secrets[pool], secrets)
        fits = replies == replies[:, secret, None]
        drawn_on = np.count_nonzero(fits, axis=1).argsort(kind="stable")[start:stop].tolist()
        for _ in range(TRIES_PER_SECRET):
            meter.spend(10 * len(secrets))
            rows = _most_telling_first(fits, _just_enough(fits, rng.sample(drawn_on, 12)))
            if len(rows) in ROWS and low <= _left(fits, rows[:2]) <= high:
                game = Game(space.rules, space.code(secrets[secret]))
                for row in rows:
                    game = game.play(space.code(secrets[pool[row]]))
                if word_lists.is_fair_puzzle(space, game, partial(_has_steps, game, meter)):
                    return game


def _left(fits: Array, rows: list[int]) -> int:
    return int(np.count_nonzero(fits[rows].all(0)))


def _just_enough(fits: Array, rows: list[int]) -> list[int]:
    """Some of `rows` that leave one code and cannot spare any; none if all together leave more."""
    if _left(fits, rows) > 1:
        return []
    for row in rows.copy():
        if _left(fits, others := [each for each in rows if each != row]) == 1:
            rows = others
    return rows


def _most_telling_first(fits: Array, rows: list[int]) -> list[int]:
    pairs = ([a, b] for a in rows for b in rows if a != b)
    ordered = min(pairs, key=lambda pair: (_left(fits, pair), _left(fits, pair[:1])), default=[])
    while rest := [row for row in rows if row not in ordered and ordered]:
        ordered.append(min(rest, key=lambda row: _left(fits, [*ordered, row])))
    return ordered


def _has_steps(game: Game, meter: Meter) -> bool:
    """The hints and the solution must lead all the way to the code."""
    position = Position(game.rules)
    for clue in game.clues:
        position = position.after(*clue)
    return solve(game.rules, position.deduce((), meter.monitor)).complete
