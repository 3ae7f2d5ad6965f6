"""`python -m tests.benchmarks.pasting`: from Ctrl+V to the painted result, for texts of 100 kB."""

import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.notation.transcript import LARGEST_BYTES
from mastermind_qt.startup import create_application
from mastermind_qt.ui.paint.appearance import dress_application
from tests.player import Player

ROWS = "1122 1 0\n1344 0 1\n"
FILLERS = {
    "prose": ["We played this one on the train, and I took far too long over the third row.\n"],
    "short lines": ["hm\n", "so\n", "well\n"],
    "different short lines": [f"a{number}\n" for number in range(20_000)],
    "words that could be guesses": ["crane\n", "red\n", "sloth\n"],
    "words of every list": ["lamp\n", "planet\n", "größe\n", "книга\n"],
    "different words": [f"{word}\n" for word in WORD_LISTS["en-6"].guesses()],
    "comments": ["# a note\n"],
    "blank lines": ["\n"],
    "one line of words": ["right place wrong "],
    "one line of numbers": ["1122 1 0 "],
    "one line of signs": ["+-"],
    "cells": ["a,b,c,d,e,f\n"],
    "rows": [ROWS],
}


def filled_with(lines):
    filler = "".join(lines)
    text = ROWS + filler * (LARGEST_BYTES // len(filler) + 1)
    return text.encode()[: LARGEST_BYTES - 1].decode(errors="ignore")


def main():
    dress_application(create_application())
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder))
        player.click("nav-analyse")
        for name, lines in FILLERS.items():
            QApplication.clipboard().setText(filled_with(lines))
            began = time.perf_counter()
            player.press("Ctrl+V")
            player.window.repaint()
            print(f"{name}: {time.perf_counter() - began:.2f} s")
            player.wait_for_coach()
            player.press("Esc")
        player.quit()


if __name__ == "__main__":
    main()
