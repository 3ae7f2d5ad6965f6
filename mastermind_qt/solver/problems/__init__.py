"""Makes up the positions of the course: draws rows at random until they suit the topic."""

import random

from mastermind_qt.protocol.problems import Problem, Topic
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.problems import deducing, guessing
from mastermind_qt.solver.problems.draw import Draw, Unsuitable

MAKERS = deducing.MAKERS | guessing.MAKERS


def make_problem(start: Position, topic: Topic, seed: int, monitor: Monitor) -> Problem:
    """`start` is Classic before its first guess. The same seed gives the same problem."""
    rng, meter = random.Random(f"{topic.name} {seed}"), Meter(monitor)
    while True:
        meter.spend(0)
        try:
            return MAKERS[topic](Draw(start, rng))
        except Unsuitable:
            continue
