"""What a blind player hears from Debian's Orca."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant
from tests.bundle.test_bundle import BUNDLE, SYSTEM_PYTHON, bare_environment  # noqa: F401

pytestmark = pytest.mark.bundle

# Word, because its end sends Orca the most events to drown the result in.
GAME = Shared(NAMED[Variant.WORD], tuple(ord(letter) - ord("a") for letter in "plant"), 0)
REFUSAL = "5 slots are still empty."
REPLIES = {
    "crane": "Guess 1: C, R, A, N, E. 2 in place, 0 misplaced.",
    "mouse": "Guess 2: M, O, U, S, E. 0 in place, 0 misplaced.",
    "plant": "Guess 3: P, L, A, N, T. 5 in place, 0 misplaced.",
}
WHERE = "What can they have in slot 3?"
FACT = "Slot 3 holds the A, the I or the Y."
ADVICE, RESULT = "Whatever the reply", "Cracked in 3!"
STARS, POINTER = "of 3 stars.", "Now press Check"
IDEA, WRONG, RIGHT = "you guess a hidden row of pegs", "Not quite.", "Right!"
FINDING = "256 codes fit."


def guess(word):
    pegs = [(key, f"Slot {slot}: {key.upper()}.") for slot, key in enumerate(word, start=1)]
    return [*pegs, ("Return", REPLIES[word])]


STEPS = [
    ("", "Slot 1: empty"),
    *[("Return", REFUSAL)] * 2,
    *guess("crane"),
    *guess("mouse"),
    ("F2", WHERE),
    ("F2", FACT),
    ("shift+F2", ADVICE),
    *guess("plant"),
    ("", STARS),
    ("shift+Tab", "New game"),
    ("ctrl+3", "Take the lesson"),
    ("Return", IDEA),
    *(("Return", words) for words in ("slots", "That peg", "misplaced", "never which")),
    ("Return", "First count"),
    ("3", "3 in place"),
    ("1", "3 in place, 1 misplaced"),
    ("Return", WRONG),
    ("2", "2 in place"),
    ("1", "2 in place, 1 misplaced"),
    ("Return", RIGHT),
    ("Return", "exercise 1 of 5"),
    ("ctrl+4", "Slot 1: empty"),
    *((key, f"Slot {slot}: ") for slot, key in enumerate("1122", start=1)),
    ("Return", FINDING),
    ("Right", "Slot 2: empty"),  # anything said twice has been said by now
]


@pytest.fixture(scope="module")
def heard(bare_environment, tmp_path_factory):  # noqa: F811
    if shutil.which("orca") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs orca")
    folder = tmp_path_factory.mktemp("orca")
    report, log = folder / "report.json", folder / "log.txt"
    listener = [Path(__file__).with_name("listener.py"), report, encode(GAME), json.dumps(STEPS)]
    command = ["xvfb-run", "--auto-servernum", "dbus-run-session", SYSTEM_PYTHON, *listener]
    with log.open("w") as output:
        status = subprocess.call(
            [*command, BUNDLE, "--data-dir", folder / "data"],
            env=bare_environment | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"},
            stdout=output,
            stderr=output,
        )
    assert status == 0, log.read_text()
    assert not (folder / "data" / "errors.log").exists()
    return "\n".join(json.loads(report.read_text()))


@pytest.mark.parametrize("words", [*REPLIES.values(), WHERE, FACT, ADVICE, RESULT, STARS, POINTER])
def test_each_reply_hint_and_result_is_spoken_once(heard, words):
    assert heard.count(words) == 1, heard


@pytest.mark.parametrize("words", [IDEA, WRONG, RIGHT, FINDING])
def test_a_lesson_and_an_analysis_are_spoken_once(heard, words):
    assert heard.count(words) == 1, heard


def test_a_refusal_is_spoken_each_time(heard):
    assert heard.count(REFUSAL) == 2, heard


def test_the_board_is_named_and_nothing_is_said_of_how_the_window_is_built(heard):
    assert "Board" in heard
    assert [noise for noise in ("layered pane", "\n0 percent") if noise in heard] == [], heard
