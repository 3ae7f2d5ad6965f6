"""Sets up six colours and the hole, and wins there, by keyboard alone. It runs as desktop.py does.

python3 -m tests.bundle.holes REPORT PROGRAM...
"""

import json
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path

from tests.bundle.desktop import COLOURS, Desktop, xdotool
from tests.bundle.tour import Keyboard

KEYS = dict(zip([*COLOURS, "hole"], "1234560", strict=True))
OPENING = ("hole", "hole", "red", "blue")


def reply_in_words(secret, guess):
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum((Counter(secret) & Counter(guess)).values())
    return f"{exact} in place, {common - exact} misplaced."


def choose_the_board(desktop):
    keyboard = Keyboard(desktop)
    xdotool("key", "ctrl+shift+n")
    keyboard.choose("choose-custom")
    keyboard.reach("option-colours")
    xdotool("key", "--delay", "150", "6", "Tab", "Down")
    desktop.wait_for_name("chooser-summary", "401")
    xdotool("key", "Return")
    desktop.wait_to_lose("chooser")
    desktop.wait_for_name("tray-7", "hole")
    desktop.wait_for(lambda: desktop.has_focus(desktop.find("slot-1")), "the focus in the row")


def win(desktop):
    """After this opening, always playing the first code that fits wins within the ten rows."""
    codes, guess = list(product(KEYS, repeat=4)), OPENING
    for row in range(1, 11):
        xdotool("key", "--delay", "60", *(KEYS[peg] for peg in guess), "Return")
        desktop.wait_for_name(f"row-{row}", "in place")
        name = desktop.name(f"row-{row}")
        yield name
        if "4 in place" in name:
            return
        codes = [code for code in codes if name.endswith(reply_in_words(code, guess))]
        guess = codes[0]


def play(command):
    desktop = Desktop(command)
    try:
        choose_the_board(desktop)
        xdotool("key", "0", "Return")
        desktop.wait_for_name("message", "still empty")
        seen = {name: desktop.name(name) for name in ("slot-1", "slot-2", "message")}
        xdotool("key", "ctrl+BackSpace")
        desktop.wait_for_name("slot-1", "empty")
        seen["rows"] = list(win(desktop))
        desktop.wait_for_name("review-1", "cost")
        seen |= {name: desktop.name(name) for name in ("code", "result")}
        seen |= {"announced": list(desktop.announcements), "unnamed": desktop.unnamed_controls()}
        return seen | {"exit": desktop.quit()}
    finally:
        desktop.process.kill()


if __name__ == "__main__":
    report, *program = sys.argv[1:]
    with subprocess.Popen(["openbox"]) as manager:
        try:
            Path(report).write_text(json.dumps(play(program)))
        finally:
            manager.terminate()
