"""`python -m tests.benchmarks.building`: how well built guesses play, and how soon they come."""

import random
import time
from collections import Counter
from statistics import median

from mastermind_qt.engine import Rules
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.protocol.building import Forced, Sorting
from mastermind_qt.protocol.questions import BuildGuess
from mastermind_qt.solver import Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Monitor
from tests.solving import questions_to_build, total_of, wins_by_row

BOARDS = {
    "Classic": (Rules(), 500),
    **{str(name): (NAMED[name], 100) for name in NAMED if name is not Variant.CLASSIC},
    "6×10": (Rules(6, 10, 20), 100),
}


def classic_average():
    rules, answerer = Rules(), Answerer()

    def build(position):
        return answerer.answer(BuildGuess(rules, position.clues), Monitor()).guess

    return total_of(wins_by_row(Position(rules), build)) / rules.secret_count


def kind_of(line):
    searched = isinstance(line.work, Sorting) and line.work.forced < Forced.SLOTS
    return "choices" if line.choice else "by search" if searched else "plain"


def measure(rules, count):
    """Each question goes to a new solver, which has no table or cache yet."""
    kinds, processor, clock = Counter(), [], []
    for question in questions_to_build(rules, random.Random(1), count):
        began = time.process_time(), time.perf_counter()
        build = Answerer().answer(question, Monitor())
        processor.append(time.process_time() - began[0])
        clock.append(time.perf_counter() - began[1])
        kinds.update(kind_of(line) for line in build.lines if line.row is not None)
    return kinds, processor, clock


if __name__ == "__main__":
    print(f"Built guesses average {classic_average():.3f} over every Classic code")
    for name, (rules, count) in BOARDS.items():
        kinds, *times = measure(rules, count)
        shares = ", ".join(f"{kinds[kind] / kinds.total():.0%} {kind}" for kind in sorted(kinds))
        processor, clock = (f"{median(t) * 1000:.0f} and {max(t) * 1000:.0f} ms" for t in times)
        print(
            f"{name}, {count} positions: of the rows' lines, {shares}; median and worst "
            f"{processor} of processor time, {clock} by the clock"
        )
