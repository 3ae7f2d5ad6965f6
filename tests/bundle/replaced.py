"""Replaces the executable under a game, as a package's upgrade does. It runs as desktop.py does."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from tests.bundle.desktop import Desktop, xdotool


def upgrade(program):
    """A further section moves the modules' archive, as any new build would."""
    original, fresh = program.read_bytes(), program.with_suffix(".new")
    subprocess.run(["objcopy", "--add-section", f".padding={__file__}", program, fresh], check=True)
    assert fresh.read_bytes() != original
    fresh.chmod(0o755)
    fresh.replace(program)


def visit(command):
    desktop = Desktop(command)
    try:
        desktop.click("board")
        xdotool("key", "--delay", "100", *"1122", "Return", "3")
        desktop.wait_for_name("slot-1", "green")
        upgrade(Path(command[0]))
        desktop.click("nav-progress")
        desktop.wait_to_see("restart")
        desktop.click("restart")
        seen = {"exit": desktop.process.wait(15)}
    finally:
        desktop.process.kill()
    desktop.process = None
    desktop.wait_for(lambda: desktop.find("check"), "the board again", seconds=40)
    successor = desktop.find("check").get_process_id()
    try:
        desktop.wait_for(lambda: desktop.has_focus(desktop.find("slot-2")), "the focus")
        seen |= {"row": desktop.name("row-1"), "slot": desktop.name("slot-1")}
        desktop.click("nav-progress")
        desktop.wait_to_see("export-history")
        return seen
    finally:
        os.kill(successor, signal.SIGKILL)


if __name__ == "__main__":
    report, *program = sys.argv[1:]
    with subprocess.Popen(["openbox"]) as manager:
        try:
            Path(report).write_text(json.dumps(visit(program)))
        finally:
            manager.terminate()
