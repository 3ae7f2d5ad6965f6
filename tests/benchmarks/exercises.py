"""`python -m tests.benchmarks.exercises`: the processor time to make one exercise of each topic."""

import time
from statistics import median

from mastermind_qt.engine import Rules
from mastermind_qt.protocol.problems import Topic
from mastermind_qt.protocol.questions import MakeProblem
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Monitor

SEEDS = range(100)


def milliseconds(answerer, topic, seed):
    start = time.process_time()
    answerer.answer(MakeProblem(Rules(), (), topic=topic, seed=seed), Monitor())
    return (time.process_time() - start) * 1000


def main():
    answerer = Answerer()
    for topic in Topic:
        times = [milliseconds(answerer, topic, seed) for seed in SEEDS]
        print(f"{topic.name:20} median {median(times):4.0f} ms, worst {max(times):4.0f} ms")


if __name__ == "__main__":
    main()
