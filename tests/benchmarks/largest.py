"""`python -m tests.benchmarks.largest [GAMES]`: the coach over whole games at 8×10.

It asks what the window asks, of one solver that keeps its cache, and times it by the processor.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the solver's process

import random
import resource
import sys
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from statistics import mean, stdev

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.protocol import questions
from mastermind_qt.solver import Cancelled, Monitor
from mastermind_qt.solver.answering import POSITIONS_KEPT, Answerer
from tests.benchmarks.solver import spread, timed

RULES = Rules(8, 10, 20)
COACHED, REVIEWED = 10, 2  # of the games


def play(games):
    rng, solver, seconds, played = random.Random(26), Answerer(), defaultdict(list), []

    def ask(name, question, solver=solver):
        taken, answer = timed(solver.answer, question, Monitor())
        seconds[name].append(taken)
        return answer

    for number in range(games):
        game = Game(RULES, RULES.draw_secret(rng))
        while not game.over:
            if number < COACHED:
                ask("Count, with nothing cached", questions.Count(RULES, game.clues), Answerer())
                ask("Hint", questions.FindHint(RULES, game.clues))
                ask("Built guess", questions.BuildGuess(RULES, game.clues))
            game = game.play(ask("Best guess", questions.Suggest(RULES, game.clues)).guess)
        played.append(game)
        if number < REVIEWED:
            clues = careless(RULES, game.secret, rng)
            ask("Review of a careless game", questions.GradeGame(RULES, clues))
            wrong = Clue(game.secret, score(RULES.draw_secret(rng), game.secret))
            ask("Conflict", questions.FindConflict(RULES, (*game.clues[:-1], wrong)))
    for name, taken in seconds.items():
        print(f"{name}, {len(taken)} times:", spread(taken))
    rows = [len(game.clues) for game in played]
    error = stdev(rows) / len(rows) ** 0.5
    print(f"Guesses: {mean(rows):.2f} ± {error:.2f}", dict(sorted(Counter(rows).items())))
    print(f"Expected at the start: {ask('', questions.Suggest(RULES, ())).average:.2f}")


def careless(rules, secret, rng):
    guesses = [*(rules.draw_secret(rng) for _ in range(7)), secret]
    return tuple(Clue(guess, score(secret, guess)) for guess in guesses)


def fill_the_cache():
    """Every position that is kept holds nearly the longest list."""
    rng, solver, kept = random.Random(27), Answerer(), 0
    start = (Clue((0, 0, 1, 1, 2, 2, 3, 3), (2, 2)),)
    while kept < POSITIONS_KEPT:
        guess = RULES.draw_secret(rng)
        split = solver.answer(questions.SplitBy(RULES, start, guess=guess), Monitor())
        for reply in (reply for reply, size in split.items() if 70_000 < size <= 100_000):
            solver.answer(questions.Suggest(RULES, (*start, Clue(guess, reply))), Monitor())
            kept += 1


def cancelling(rules):
    rng, delays = random.Random(28), []
    for _ in range(100):
        clues = careless(rules, rules.draw_secret(rng), rng)[: rng.randrange(6)]
        kind = rng.choice([questions.Suggest, questions.FindHint, questions.BuildGuess])
        solver, monitor, asked = Answerer(), Monitor(), []
        solver.answer(questions.Count(rules, clues), monitor)

        def cancel(monitor=monitor, asked=asked):
            asked.append(time.process_time())
            monitor.cancel()

        timer = threading.Timer(rng.uniform(0, 0.4) ** 1.3, cancel)
        timer.start()
        with suppress(Cancelled):
            solver.answer(kind(rules, clues), monitor)
        delays += [time.process_time() - moment for moment in asked]
        timer.cancel()
    print(f"Cancelling at {rules.length}×{rules.symbols}, {len(delays)} times:", spread(delays))


if __name__ == "__main__":
    play(int(sys.argv[1]) if sys.argv[1:] else 40)
    cancelling(RULES)
    fill_the_cache()
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")
    cancelling(Rules(6, 10, 20))  # to compare with a board that is listed
