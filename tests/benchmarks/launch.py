"""Times the launch against that of another checkout, from the command to the picture on the screen.

It watches the pixels of an Xvfb screen, so nothing is added to the programs that it times.
"""

import argparse
import compileall
import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from mastermind_qt.ui.paint.theme import LIGHT
from tests.processes import running

ROOT = Path(__file__).parents[2]
BUNDLE = "dist/mastermind/mastermind"
WIDTH, HEIGHT = 1280, 1000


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


def time_launch(checkout, command, shows):
    while shows(LIGHT.card):
        time.sleep(0.01)
    began = time.perf_counter()
    with running(*command, cwd=checkout) as program:
        while not shows(LIGHT.card):
            assert program.poll() is None, f"{command} ended"
            time.sleep(0.001)
        return time.perf_counter() - began


def launcher(checkout, data, shows, *, bundle):
    """Each checkout has its own data, since an older one cannot open a newer database."""
    compileall.compile_dir(checkout / "mastermind_qt", quiet=1)  # as any installed copy is
    bundled, from_source = [checkout / BUNDLE], [sys.executable, "-m", "mastermind_qt"]
    command = [*(bundled if bundle else from_source), "--data-dir", data]
    time_launch(checkout, command, shows)  # makes the database, and warms the disk's cache
    return lambda: time_launch(checkout, command, shows)


def compare(ours, theirs, runs):
    """In turn, and each as often first, so that a change in the machine's speed falls on both."""
    times = {ours: [], theirs: []}
    for run in range(runs):
        for launch in (ours, theirs) if run % 2 else (theirs, ours):
            times[launch].append(launch())
    low, middle, high = quantiles(a / b for a, b in zip(times[ours], times[theirs], strict=True))
    print(
        f"This checkout {median(times[ours]) * 1000:.0f} ms,",
        f"the other {median(times[theirs]) * 1000:.0f} ms.",
        f"Median ratio {middle:.2f}×, quartiles {low:.2f} and {high:.2f}",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the folder of the other checkout")
    parser.add_argument("--bundle", action="store_true", help=f"time the {BUNDLE} of each")
    parser.add_argument("--runs", type=int, default=40)
    arguments = parser.parse_args()
    if not (arguments.other / "mastermind_qt").is_dir():
        parser.error(f"{arguments.other} is not a checkout")  # Python would find this one instead
    with tempfile.TemporaryDirectory() as scratch, desktop(Path(scratch)) as shows:
        ours, theirs = (
            launcher(checkout, Path(scratch, name), shows, bundle=arguments.bundle)
            for name, checkout in (("ours", ROOT), ("theirs", arguments.other.resolve()))
        )
        compare(ours, theirs, arguments.runs)


if __name__ == "__main__":
    main()
