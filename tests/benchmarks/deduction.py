"""`python -m tests.benchmarks.deduction`: how far the explained steps reach, and how fast."""

import random
import time
from collections import Counter
from itertools import islice
from statistics import median

from mastermind_qt.engine import Rules
from mastermind_qt.engine.variants import NAMED, Variant
from tests.solving import mixed_positions

BOARDS = {
    "Classic": (Rules(), 500),
    **{str(name): (NAMED[name], 100) for name in NAMED if name is not Variant.CLASSIC},
    "6×10": (Rules(6, 10, 20), 100),
}


def ruled_out(steps, rules):
    """The slots and symbols that the steps' facts rule out in so many words."""
    for fact in (fact for step in steps for fact in step.facts):
        if fact.least == len(fact.slots) or not fact.most:
            symbols = set(range(rules.symbols)) - set(fact.symbols) if fact.least else fact.symbols
            yield from ((slot, symbol) for slot in fact.slots for symbol in symbols)


def reach(rules, count):
    """The shares of true facts that are found, of single codes solved, and of suppositions."""
    tally, techniques, times = Counter(), Counter(), []
    for position in islice(mixed_positions(rules, random.Random(1)), count):
        began = time.process_time()
        steps = position.explain()
        times.append(time.process_time() - began)
        found = len(set(ruled_out(steps, rules)))
        true = sum(not chance for slot in position.chances() for chance in slot)
        tally.update(found=found, true=true)
        if position.count == 1:
            tally.update(single=1, solved=found == true)
        techniques.update(step.technique for step in steps)
    supposed = techniques["suppose"] / techniques.total()
    return tally["found"] / tally["true"], tally["solved"] / tally["single"], supposed, times


if __name__ == "__main__":
    for name, (rules, count) in BOARDS.items():
        found, solved, supposed, times = reach(rules, count)
        print(
            f"{name}, {count} positions: {found:.1%} of facts, {solved:.0%} of single codes, "
            f"{supposed:.0%} suppose; median {median(times) * 1000:.0f} ms, "
            f"worst {max(times) * 1000:.0f} ms"
        )
