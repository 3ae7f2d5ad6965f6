"""`python -m tests.benchmarks.analyse`: how soon the table of guesses has its first ten rows.

Each position is put to a coach that has seen no other, so nothing comes from a cache.
"""

import random
import time
from itertools import islice
from statistics import median

from mastermind_qt.engine import Rules
from mastermind_qt.engine.variants import NUMBER_LOCK
from mastermind_qt.protocol.questions import Compare
from mastermind_qt.solver import Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Monitor
from tests.solving import BULLS_AND_COWS, SUPER, WORD, mixed_positions

OPENINGS = [(0, 0, 0, 0), (0, 0, 0, 1), (0, 0, 1, 1), (0, 0, 1, 2), (0, 1, 2, 3)]


def measure(name, positions, *, to_the_end=False):
    first, whole, kept = [], [], []
    for position in positions:
        coach, began = Answerer(), time.perf_counter()
        answer = coach.answer(Compare(position.rules, position.clues), Monitor())
        first.append(time.perf_counter() - began)
        found = list(answer.candidates)
        while to_the_end and len(found) < answer.in_all:
            question = Compare(position.rules, position.clues, (), len(found))
            found += coach.answer(question, Monitor()).candidates
        whole.append(time.perf_counter() - began)
        shown, best = (sorted(c.to_go for c in each)[:10] for each in (answer.candidates, found))
        kept.append(shown == best)
    print(f"{name}, {len(first)} positions: median {median(first):.3f} s, worst {max(first):.2f} s")
    if to_the_end:
        print(f"  every guess: median {median(whole):.2f} s, worst {max(whole):.1f} s")
        print(f"  the first ten were the best ten in {sum(kept)}")


def played(rules, count):
    return [Position(rules), *islice(mixed_positions(rules, random.Random(1)), count - 1)]


def main():
    start = Position(Rules())
    measure("Classic", played(Rules(), 60), to_the_end=True)
    second = [start.after(guess, reply) for guess in OPENINGS for reply in start.split(guess)]
    measure("Classic, every second turn", second)
    boards = {"Super": SUPER, "Bulls and Cows": BULLS_AND_COWS, "Word": WORD}
    for name, rules in (boards | {"Number lock": NUMBER_LOCK, "6×10": Rules(6, 10)}).items():
        measure(name, played(rules, 12))


if __name__ == "__main__":
    main()
