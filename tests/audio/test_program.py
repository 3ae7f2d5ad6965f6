"""The real program, in a process of its own, since the audio libraries write past Python."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.sound_server import NO_DEVICE

# Places a peg, and quits as soon as the search for a device is over.
ONE_PEG = """
import sys, threading
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from mastermind_qt import __main__, app

def loaded():
    print(sorted({"_cffi_backend", "_miniaudio", "numpy"} & sys.modules.keys()))

def build(*arguments, build_window=app.build_window):
    window, speaker = build_window(*arguments), arguments[-1]
    searched, next_request = threading.Event(), speaker._next_request
    speaker._next_request = lambda: searched.set() or next_request()

    def play():
        loaded()
        QTest.keyClick(window, "1")
        searched.wait(60)
        loaded()
        window.close()

    QTimer.singleShot(0, play)
    return window

app.build_window = build
status = __main__.main()
print(threading.active_count(), "thread")
print("stderr works", file=sys.stderr)
sys.exit(status)
"""
UNHEARD = """
from mastermind_qt import app
app.Loudspeaker = lambda real=app.Loudspeaker: real(["null"])
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="cannot hide the devices")


@pytest.mark.parametrize(
    "prelude",
    [pytest.param("", id="no-device", marks=linux_only), pytest.param(UNHEARD, id="mid-sound")],
)
def test_sound_is_loaded_late_prints_nothing_and_ends_with_the_program(prelude, tmp_path):
    result = subprocess.run(
        [sys.executable, "-c", prelude + ONE_PEG, "--data-dir", tmp_path],
        env=os.environ | NO_DEVICE | {"QT_LOGGING_RULES": "default.warning=false;qt.*=false"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (result.returncode, result.stderr) == (0, "stderr works\n")
    assert result.stdout.splitlines() == ["[]", "['_cffi_backend', '_miniaudio']", "1 thread"]
