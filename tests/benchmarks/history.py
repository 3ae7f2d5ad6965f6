"""`python -m tests.benchmarks.history`: start-up, Progress and Learn against stored games.

Each figure is the median of fresh processes, taken in turn, so it includes the first import.
The fastest of them follows in brackets, since a shared machine's speed varies.
"""

import compileall
import gc
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

COUNTS = (0, 10_000, 100_000)
RUNS = 9
PAGES = {
    "history": "History",
    "statistics": "Statistics",
    "nav-progress": "Overview",
    "nav-learn": "Learn",
}


def measure(folder, page):
    began = time.perf_counter()

    from mastermind_qt.startup import create_application, load_qt

    load_qt()
    from mastermind_qt.ui.paint.appearance import dress_application
    from tests.player import Player

    dress_application(create_application())
    player = Player(folder)
    player.window.repaint()
    gc.freeze()  # as the program does
    started = time.perf_counter()
    player.choose(page)
    player.window.repaint()
    print(json.dumps([started - began, time.perf_counter() - started]))
    player.quit()


def median_and_fastest(seconds):
    return f"{median(seconds) * 1000:,.0f} ms ({min(seconds) * 1000:,.0f})"


def main():
    from tests.archives import fill

    compileall.compile_dir("mastermind_qt", quiet=1)  # as any installed copy is
    times = {}
    with tempfile.TemporaryDirectory() as scratch:
        for count in COUNTS:
            fill(Path(scratch, str(count)), count)
        for page in [*PAGES] * RUNS:
            for count in COUNTS:
                command = [sys.executable, "-m", __spec__.name, Path(scratch, str(count)), page]
                start, opening = json.loads(subprocess.check_output(command))
                times.setdefault((count, "start"), []).append(start)
                times.setdefault((count, page), []).append(opening)
    print(f"| Games | Start-up, against none | {' | '.join(PAGES.values())} |")
    print("|---" * (2 + len(PAGES)) + "|")
    for count in COUNTS:
        start = median(times[count, "start"]) / median(times[0, "start"])
        pages = (median_and_fastest(times[count, page]) for page in PAGES)
        print(f"| {count:,} | {start:.2f}× | {' | '.join(pages)} |")


if __name__ == "__main__":
    measure(Path(sys.argv[1]), sys.argv[2]) if sys.argv[1:] else main()
