"""Simulated pupils in Classic. A pupil is a function from the rows and a generator to a guess."""

import random
from functools import cache
from itertools import product
from statistics import fmean

import numpy as np

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.learn.level import NOT_WON, GradedGame, gain_in
from mastermind_qt.protocol.questions import GradeGame
from mastermind_qt.solver import Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Monitor
from tests.archives import record
from tests.player import code

CODES = tuple(product(range(6), repeat=4))
PEGS = np.array(CODES)
COUNTS = (PEGS[:, :, None] == range(6)).sum(1)
OPENING = code("1123")
START = Position(Rules())


@cache
def _giving(clue):
    """Which codes give this reply."""
    exact = (clue.guess == PEGS).sum(1)
    shared = np.minimum(COUNTS, np.bincount(clue.guess, minlength=6)).sum(1)
    return (exact == clue.feedback.exact) & (shared == sum(clue.feedback))


def fitter(clues, rng):
    if not clues:
        return OPENING
    return CODES[rng.choice(np.flatnonzero(np.all([*map(_giving, clues)], axis=0)).tolist())]


def forgetting(share):
    """Overlooks each row but the last with this chance."""

    def pupil(clues, rng):
        heeded = [clue for clue in clues[:-1] if rng.random() >= share]
        return fitter([*heeded, *clues[-1:]], rng)

    return pupil


def following(strategy):
    def pupil(clues, rng):
        position = START
        for clue in clues:
            position = position.after(*clue)
        return position.best_guess(strategy)

    return pupil


PUPILS = {
    "fits every row": fitter,
    "forgets a quarter of the rows": forgetting(0.25),
    "forgets half of the rows": forgetting(0.5),
}


def play(pupil, rng, secret=None):
    game = Game(Rules(), secret or Rules().draw_secret(rng))
    while not game.over:
        game = game.play(pupil(game.clues, rng))
    return game


def guesses_taken(game):
    return len(game.clues) if game.outcome is Outcome.WON else NOT_WON


def true_average(pupil, count):
    rng = random.Random(0)
    return fmean(guesses_taken(play(pupil, rng, CODES[n % len(CODES)])) for n in range(count))


def graded(games):
    """As the solver grades them for the window."""
    solver = Answerer()
    return [
        GradedGame(
            solver.answer(GradeGame(game.rules, game.clues), Monitor()),
            game.outcome is Outcome.WON,
            ended,
        )
        for ended, game in enumerate(games)
    ]


def claims(career):
    """What is claimed after each game."""
    return [gain_in(career[:played]) for played in range(1, len(career) + 1)]


def records(*spells):
    """Stored games, from pairs of a pupil and the number of games that it plays."""
    rng = random.Random(1)
    games = [play(pupil, rng) for pupil, count in spells for _ in range(count)]
    return [
        record(number, _keys(game.secret), [_keys(clue.guess) for clue in game.clues])
        for number, game in enumerate(games)
    ]


def _keys(pegs):
    return "".join(str(peg + 1) for peg in pegs)
