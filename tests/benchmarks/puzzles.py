"""How soon a puzzle comes, and how the rating of simulated solvers settles.

python -m tests.benchmarks.puzzles [speed] [rating]
"""

import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import mean, median, pstdev

from PySide6.QtCore import QProcess

from mastermind_qt.startup import create_application
from mastermind_qt.ui.paint.appearance import dress_application
from tests import puzzling
from tests.player import Player
from tests.puzzles.solvers import SKILLS, Memory, career, true_rating, with_a_limit, with_slips

SOLVERS, PUZZLES, SETTLED = 25, 50, 20
PRESSES, RATED_BEFORE = 20, 2000


def timed_click(player, identifier):
    """In milliseconds, until the new puzzle is stored and painted."""
    before, start = puzzling.on_board(player).clues, time.perf_counter()
    player.click(identifier)
    player.window.repaint()
    taken = 1000 * (time.perf_counter() - start)
    assert puzzling.on_board(player).clues != before
    assert player.sees("check")
    puzzling.solve(player)
    player.wait_for_coach()
    return taken


def report(case, times):
    print(f"{case}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def from_learn(player, *, solver_gone=False):
    player.click("nav-learn")
    player.wait_for_coach()
    if solver_gone:
        solver = player.window.findChild(QProcess)
        player.wait_until(lambda: solver.state() is QProcess.ProcessState.NotRunning)
    return timed_click(player, "next-puzzle")


def speed():
    dress_application(create_application())
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), size=(1080, 740))
        report("The first of a run", [from_learn(player)])
        report("From Learn", [from_learn(player) for _ in range(PRESSES)])
        report("From a result", [timed_click(player, "play-again") for _ in range(PRESSES)])
        report("The solver has left", [from_learn(player, solver_gone=True) for _ in range(3)])
        memory, repository = Memory(), player.window.navigation.play.session.services.repository
        dealer = memory.dealer()
        for _ in range(RATED_BEFORE):
            (memory.solve if memory.rng.random() < 0.75 else memory.give_up)(dealer.next())
        repository.store.merge([], memory.achieved.values())
        report(f"After {RATED_BEFORE} rated", [from_learn(player) for _ in range(PRESSES)])
        player.quit()


def rating():
    for solves in (with_a_limit, with_slips):
        early = []
        for skill in SKILLS:
            careers = [career(solves, skill, seed, PUZZLES) for seed in range(SOLVERS)]
            early.append([each[SETTLED - 1][1] for each in careers])
            late = [each[-1][1] for each in careers]
            share = mean(success for each in careers for success, _ in each[SETTLED:])
            print(
                f"{solves.__name__}, true {true_rating(skill):.0f}: "
                f"{mean(early[-1]):.0f} ± {pstdev(early[-1]):.0f} after {SETTLED}, "
                f"{mean(late):.0f} ± {pstdev(late):.0f} after {PUZZLES}, solving {share:.0%}"
            )
        ordered = mean(a < b for weak, strong in pairwise(early) for a in weak for b in strong)
        print(f"Neighbours in the right order after {SETTLED}: {ordered:.0%}")


if __name__ == "__main__":
    for section in (speed, rating):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            section()
