"""`python -m tests.benchmarks.launch [--bundle]`: from the command to the picture on the screen.

It watches the pixels of an Xvfb screen, so nothing is added to the programs that it times.
`--bundle` times dist/mastermind too, against the bare window frozen with the same spec.
"""

import compileall
import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from mastermind_qt.ui.paint.theme import LIGHT
from tests.processes import running

ROOT = Path(__file__).parents[2]
RUNS = 31
WIDTH, HEIGHT = 1280, 1000
FUSION_GREY = "#efefef"
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1080, 740)
{}
window.show()
app.exec()
"""
# What PySide6 charges before a program draws anything: its enums, and the font system.
ONE_WORD = """
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
window.setCentralWidget(QLabel("Mastermind", alignment=Qt.AlignmentFlag.AlignTop))
"""


@contextmanager
def desktop(folder):
    """Yields a test of whether the screen's middle line has a stretch of some colour."""
    xvfb = ("Xvfb", "-displayfd", "1", "-fbdir", folder, "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
    with running(*xvfb, stdout=subprocess.PIPE, text=True) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        with (
            running("openbox", stdout=subprocess.DEVNULL),
            (folder / "Xvfb_screen0").open("rb") as file,
        ):
            screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            middle = len(screen) - HEIGHT // 2 * WIDTH * 4

            def shows(colour):
                line = screen[middle : middle + WIDTH * 4]
                return all(
                    bytes([level]) * 40 in line[channel::4]
                    for channel, level in enumerate(bytes.fromhex(colour[1:])[::-1])
                )

            time.sleep(1)
            yield shows


def time_launch(command, colour, shows):
    while shows(colour):
        time.sleep(0.01)
    began = time.perf_counter()
    with running(*command) as program:
        while not shows(colour):
            assert program.poll() is None, f"{command} ended"
            time.sleep(0.001)
        return time.perf_counter() - began


def frozen_bare_window(folder):
    script, spec = folder / "bare.py", folder / "bare.spec"
    script.write_text(BARE.format(""))
    ours = (ROOT / "packaging" / "mastermind.spec").read_text()
    spec.write_text(
        ours.replace("SPECPATH", repr(str(ROOT / "packaging"))).replace(
            'ROOT / "mastermind_qt" / "__main__.py"', repr(str(script))
        )
    )
    build = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", spec]
    subprocess.run(build, cwd=folder, check=True)
    return folder / "dist" / "mastermind" / "mastermind"


def compare(programs, shows):
    runs = [[time_launch(*each, shows) for each in programs.values()] for _ in range(RUNS)]
    for column, name in enumerate(programs):
        taken = median(run[column] for run in runs)
        ratio = median(run[column] / run[0] for run in runs)
        print(f"{name}: {taken * 1000:.0f} ms, {ratio:.2f}×")


def main(folder):
    compileall.compile_dir(ROOT / "mastermind_qt", quiet=1)  # as any installed copy is
    python, data = sys.executable, ("--data-dir", folder / "data")
    with desktop(folder) as shows:
        from_source = {
            "A bare window": ((python, "-c", BARE.format("")), FUSION_GREY),
            "With one word in it": ((python, "-c", BARE.format(ONE_WORD)), FUSION_GREY),
            "Mastermind": ((python, "-m", "mastermind_qt", *data), LIGHT.card),
        }
        compare(from_source, shows)
        if "--bundle" in sys.argv:
            bundled = {
                "A bare window, bundled": ((frozen_bare_window(folder),), FUSION_GREY),
                "Mastermind, bundled": ((ROOT / "dist/mastermind/mastermind", *data), LIGHT.card),
            }
            compare(bundled, shows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
