"""Writes resources/ladder.txt. Players' progress is kept by its line numbers, so only add to it."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.game import Clue
from mastermind_qt.learn.notation import write_position
from mastermind_qt.solver import Position
from mastermind_qt.solver.deduction.reasoner import effort
from mastermind_qt.solver.deduction.solution import solve

GRADES = {"compare": 1, "add-up": 1, "suppose": 2}  # the other techniques are of grade 0
# The grade, the board, and how many puzzles.
STAGES = (
    (0, Rules(3, 4), 10),
    (0, Rules(3, 6), 10),
    (0, Rules(4, 6), 20),
    (1, Rules(3, 6), 10),
    (1, Rules(4, 6), 20),
    (1, Rules(5, 8), 10),
    (2, Rules(4, 6), 20),
    (2, Rules(5, 8), 20),
)
ROWS = range(2, 8)
MOST_SUPPOSITIONS = 3


def after(start: Position, clues: list[Clue]) -> Position:
    for clue in clues:
        start = start.after(*clue)
    return start


def puzzles(grade: int, rules: Rules, rng: random.Random) -> Iterator[tuple[int, str]]:
    """Each with the effort of its solution. No row can be spared."""
    start = Position(rules)
    while True:
        secret, *guesses = rng.sample(start.codes, 10)
        clues = [Clue(guess, score(secret, guess)) for guess in guesses]
        if after(start, clues).count > 1:
            continue
        for clue in clues.copy():
            if after(start, others := [each for each in clues if each != clue]).count == 1:
                clues = others
        steps, complete, _ = solve(rules, after(start, clues).deduce((), None))
        grades = [GRADES.get(step.argument.technique, 0) for step in steps]
        if (
            complete
            and len(clues) in ROWS
            and max(grades) == grade
            and grades.count(2) <= MOST_SUPPOSITIONS
        ):
            yield sum(map(effort, steps)), write_position(rules, clues)


def ladder() -> Iterator[str]:
    for stage, (grade, rules, count) in enumerate(STAGES):
        for _, position in sorted(islice(puzzles(grade, rules, random.Random(stage)), count)):
            yield f"{grade} {position}\n"


if __name__ == "__main__":
    path = Path(__file__).resolve().parent.parent / "resources" / "ladder.txt"
    path.write_text("".join(ladder()), encoding="ascii", newline="\n")
