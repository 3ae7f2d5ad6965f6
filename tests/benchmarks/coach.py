"""`python -m tests.benchmarks.coach`, on a display: how the window feels while the solver works."""

import itertools
import random
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from mastermind_qt.controllers.jobs import Jobs, Urgency
from mastermind_qt.controllers.setting_table import COACH
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine import Rules
from mastermind_qt.protocol.questions import Rival
from mastermind_qt.startup import create_application
from mastermind_qt.ui.paint.appearance import dress_application
from tests.player import Player

FRAMES = 600


def cold_review(folder, rng):
    """Five random guesses and the code, with the solver's process not even started."""
    secret, *guesses = ("".join(rng.choices("123456", k=4)) for _ in range(6))
    player = Player(folder, [secret])
    player.prefer(coach=False)
    player.guess(*guesses, secret)
    began = time.perf_counter()
    player.window.findChild(Settings).choose(COACH, True)
    player.wait_for_coach()
    taken = time.perf_counter() - began
    assert "cost" in player.name("review-1")
    player.quit()
    return taken


def frames(folder, busy):
    """Milliseconds between repaints of the whole window, asked for every 16, during a drag."""
    player = Player(folder, ["3632"])
    player.guess("1122", "1344", "5566", "3526")
    player.wait_for_coach()
    jobs, rules, rng = player.window.findChild(Jobs), Rules(6, 10, 20), random.Random(1)
    jobs.want(
        jobs,
        Urgency.SOMETIME,
        [Rival(rules, (), (), rules.draw_secret(rng)) for _ in range(50 * busy)],
    )
    player.pick_up("tray-2", "slot-2")
    moments, loop = [], QEventLoop()

    def frame():
        QTest.mouseMove(player.window.windowHandle(), QPoint(100 + len(moments) % 300, 350))
        player.window.repaint()
        moments.append(time.perf_counter())
        if len(moments) > FRAMES:
            loop.quit()

    timer = QTimer(interval=16, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    timer.start()
    loop.exec()
    timer.stop()
    assert jobs.idle != busy
    player.let_go("slot-2")
    began = time.perf_counter()
    player.window.close()
    closing = time.perf_counter() - began
    player.quit()
    gaps = [(later - earlier) * 1000 for earlier, later in itertools.pairwise(moments)]
    return quantiles(gaps, n=100)[98], closing * 1000


def main():
    dress_application(create_application())
    with tempfile.TemporaryDirectory() as scratch:
        rng = random.Random(1)
        times = [cold_review(Path(scratch, str(game)), rng) for game in range(21)]
        print(f"A review from cold: median {median(times):.2f} s, worst {max(times):.2f} s")
        for name, busy in (("idle", False), ("flat out", True)):
            p99, closing = frames(Path(scratch, name), busy)
            print(f"Solver {name}: 99th-percentile frame {p99:.1f} ms; closing {closing:.0f} ms")


if __name__ == "__main__":
    main()
