"""`python -m tests.benchmarks.window`, on Linux with a display: idling, input, memory."""

import ctypes
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, pairwise, product
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from mastermind_qt.startup import create_application
from mastermind_qt.ui.paint.appearance import dress_application
from tests.player import Player, misses
from tests.sound_server import null_sink


def megabytes(pid, field="Rss"):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


def heap_in_use():
    """In megabytes. Unlike the resident size, it leaves out what malloc keeps after a free."""

    class Usage(ctypes.Structure):
        _fields_ = (("counts", ctypes.c_size_t * 10),)

    mallinfo = ctypes.CDLL(None).mallinfo2
    mallinfo.restype = Usage
    return mallinfo().counts[7] / 2**20


def idling(folder):
    """The real program, played through the X server, so that no test code weighs on it."""
    command = [sys.executable, "-m", "mastermind_qt", "--data-dir", folder]
    with null_sink(Path(folder)) as sink, subprocess.Popen(command, env=os.environ | sink) as game:
        time.sleep(2)
        subprocess.run(["xdotool", "type", "--delay", "60", "1122\r1344\r"], check=True)
        for moment, wait in (("once graded", 3), ("later", 25)):
            time.sleep(wait)
            task = Path(f"/proc/{game.pid}/task/{game.pid}")
            pids = [game.pid, *(task / "children").read_text().split()]
            before = (task / "schedstat").read_text()
            time.sleep(3)
            woke = int((task / "schedstat").read_text().split()[2]) - int(before.split()[2])
            sizes = " + ".join(f"{megabytes(pid):.0f}" for pid in pids)
            together = sum(megabytes(pid, "Pss") for pid in pids)
            print(
                f"Idle {moment}: {woke} wake-ups in 3 s;",
                f"resident {sizes} MB, {together:.0f} MB by share",
            )
        game.terminate()


def open_window(folder, secrets=()):
    if QApplication.instance() is None:
        dress_application(create_application())
    return Player(Path(folder), secrets, size=(1080, 740))


def watch_repaints(player):
    """The list that it returns gets the time at which each repaint ends."""
    repainted = []

    class Repaints(QObject):
        def eventFilter(self, window, event):
            if event.type() is not QEvent.Type.UpdateRequest:
                return False
            window.event(event)  # paints, and sends the pixels to the display
            repainted.append(time.perf_counter())
            return True

    player.window.installEventFilter(Repaints(player.window))
    return repainted


def celebration(folder):
    player, frames = open_window(folder, ["3632"] * 15), []
    repainted = watch_repaints(player)
    for game in range(15):
        player.guess(*misses(4 + game % 6))
        player.type("3632")
        player.wait_for_coach()
        repainted.clear()
        player.press("Return")
        loop = QEventLoop()
        QTimer.singleShot(1400, loop.quit)
        loop.exec()
        frames += [(after - before) * 1000 for before, after in pairwise(repainted)]
        player.press("Ctrl+N")
    frames.sort()
    print(
        f"Between {len(frames)} frames of celebration: median {median(frames):.1f} ms,",
        f"99th percentile {frames[len(frames) * 99 // 100]:.1f} ms",
    )
    player.quit()


def repaints(folder):
    player = open_window(folder)

    repainted = watch_repaints(player)

    def timed(act, prepare=lambda: None):
        times = []
        for _ in range(100):
            prepare()
            time.sleep(0.2)
            QApplication.processEvents()
            repainted.clear()
            began = time.perf_counter()
            act()
            player.wait_until(lambda: repainted)
            times.append((repainted[0] - began) * 1000)
        return f"median {median(times):.1f} ms, 95th percentile {sorted(times)[94]:.1f} ms"

    def fill_a_row():
        if not player.sees("check") or "misplaced" in player.name("row-8"):
            player.press("Ctrl+N")
        player.type(next(guesses))

    guesses = cycle(misses(36))
    keys, slot = cycle(["1", "Backspace"]), player.point("slot-2")[1]
    print("A peg's key to its repaint:", timed(lambda: player.press(next(keys))))
    print("A drop:", timed(lambda: player.let_go(slot), lambda: player.pick_up("tray-3", slot)))
    player.press("Ctrl+N")
    player.guess(*misses(4))
    player.wait_for_coach()
    cells = cycle([player.point(name)[1] for name in ("note-2-3", "count-5", "note-1-1")])
    print("A mark in the notebook:", timed(lambda: player.click(next(cells))))
    player.press("Ctrl+N")
    print("Enter, with its write to the disk:", timed(lambda: player.press("Return"), fill_a_row))
    player.quit()


def growth(folder):
    player, rng = open_window(folder), random.Random(1)
    for game in range(1, 1001):
        player.press("Ctrl+N")
        player.guess(*("".join(pegs) for pegs in rng.sample(list(product("123456", repeat=4)), 2)))
        if player.sees("check"):
            player.give_up()
        player.wait_for_coach()
        if game in (100, 200, 500, 1000):
            solver = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()[0]
            player.ear.cues.clear()
            gc.collect()
            with_pixmaps = heap_in_use()
            QPixmapCache.clear()
            print(
                f"After {game} games: {sys.getallocatedblocks()} Python blocks,",
                f"{with_pixmaps:.1f} MB of heap in use, {heap_in_use():.1f} without pixmaps,",
                f"{megabytes('self'):.1f} MB resident;",
                f"solver {megabytes(solver):.1f} MB",
            )
    timers = player.window.findChildren(QTimer)
    player.wait_until(lambda: not any(0 <= each.remainingTime() < 60_000 for each in timers), 2)
    print("No timer is due within a minute")
    player.quit()


if __name__ == "__main__":
    for section in (idling, repaints, celebration, growth):
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            with tempfile.TemporaryDirectory() as scratch:
                section(scratch)
