"""`python -m tests.benchmarks.hints`: how often a hint has a fact to tell, and how fast."""

import random
import time
from collections import Counter
from itertools import islice
from statistics import median

from mastermind_qt.protocol.questions import FindHint
from tests.benchmarks.deduction import BOARDS
from tests.hinting import ask
from tests.solving import mixed_positions


def share_with_a_fact(rules, count):
    """For a pupil who wrote down every hint of the earlier rows, so that the fact must be new."""
    tally, times, marks = Counter(), [], ()
    for position in islice(mixed_positions(rules, random.Random(1)), count):
        marks, told = marks if len(position.clues) > 1 else (), 0
        while True:
            began = time.process_time()
            hint = ask(FindHint(rules, position.clues, (), marks))
            times.append(time.process_time() - began)
            if not hint.facts:
                break
            marks, told = marks + hint.facts, told + 1
            tally.update(hints=1, listed=hint.steps[-1].argument.technique == "list")
        tally.update(positions=bool(told))
    return (
        tally["positions"] / count,
        tally["hints"] / count,
        tally["listed"] / tally["hints"],
        times,
    )


if __name__ == "__main__":
    for name, (rules, count) in BOARDS.items():
        share, hints, listed, times = share_with_a_fact(rules, count)
        print(
            f"{name}, {count} positions: {share:.0%} have a new fact, {hints:.1f} hints each, "
            f"{listed:.0%} from the list; median {median(times) * 1000:.0f} ms, "
            f"worst {max(times) * 1000:.0f} ms"
        )
