"""Plays one row by the given keys, and quits. It runs as desktop.py does.

python3 -m tests.bundle.keys REPORT KEYS PROGRAM...
"""

import json
import subprocess
import sys
from pathlib import Path

from tests.bundle.desktop import Desktop, xdotool


def play(keys, command):
    desktop = Desktop(command)
    try:
        desktop.click("board")
        xdotool("key", "--delay", "150", *keys)
        desktop.wait_for_name("row-1", "in place")
        xdotool("sleep", "0.5")  # for the reply's pegs to land
        return {"exit": desktop.quit()}
    finally:
        desktop.process.kill()


if __name__ == "__main__":
    report, pressed, *program = sys.argv[1:]
    with subprocess.Popen(["openbox"]) as manager:
        try:
            Path(report).write_text(json.dumps(play(pressed.split(), program)))
        finally:
            manager.terminate()
