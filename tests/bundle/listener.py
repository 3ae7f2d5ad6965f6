"""Plays by keyboard with the real Orca running, and reports all that Orca said.

This runs under the system's Python, in an X and D-Bus session of its own.
"""

import json
import os
import pty
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

# Of a text with several lines, only the first is taken.
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)(?:' ?(?:\{|voice=|\[|None|$)|$)")
PATIENCE = 60  # seconds


class Orca:
    def __init__(self):
        self.said, self.ready = [], False
        # Orca buffers its log unless that is a terminal.
        self._log, terminal = pty.openpty()
        # Not --replace, which would end the Orca of whoever is running the tests.
        self.process = subprocess.Popen(["orca", "--debug-file", os.ttyname(terminal)])
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        with os.fdopen(self._log, errors="replace") as log:
            for line in log:
                self.ready |= "Starting registry" in line or "Starting Atspi main" in line
                if speech := SPEECH.search(line):
                    self.said.append(speech[1])

    def wait_for(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline or self.process.poll() is not None:
                raise TimeoutError(f"never heard {what}, only {self.said}")
            time.sleep(0.05)

    def hear(self, words, since):
        self.wait_for(lambda: words in " ".join(self.said[since:]), repr(words))


def play(orca, command, steps):
    """Each step is a key, and the words to wait for after it."""
    orca.wait_for(lambda: orca.ready, "Orca start")
    game = subprocess.Popen(command)
    try:
        since = 0
        for key, words in steps:
            if key:
                since = len(orca.said)
                subprocess.run(["xdotool", "key", key], check=True)
            orca.hear(words, since)
    finally:
        game.kill()


if __name__ == "__main__":
    report, game_code, steps, *program = sys.argv[1:]
    manager, orca = subprocess.Popen(["openbox"]), Orca()
    try:
        play(orca, [*program, "--play", game_code], json.loads(steps))
        Path(report).write_text(json.dumps(orca.said))
    finally:
        orca.process.kill()
        orca.process.wait()
        manager.terminate()
