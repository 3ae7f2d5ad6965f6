import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mastermind_qt import __version__

pytestmark = pytest.mark.bundle

BUNDLE = Path(__file__).parents[2] / "dist" / "mastermind" / "mastermind"
SYSTEM_PYTHON = "/usr/bin/python3"
TOOLS = (BUNDLE, SYSTEM_PYTHON, "xvfb-run", "xdotool", "openbox", "dbus-run-session", "setxkbmap")


@pytest.fixture(scope="module")
def bare_environment(tmp_path_factory):
    missing = [str(tool) for tool in TOOLS if shutil.which(tool) is None]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    home = tmp_path_factory.mktemp("home")
    return {"PATH": os.defpath, "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "LANG": "C.UTF-8"}


@pytest.fixture(scope="module")
def seen(bare_environment, tmp_path_factory):
    folder = tmp_path_factory.mktemp("visit")
    report, log = folder / "report.json", folder / "log.txt"
    session = ["xvfb-run", "--auto-servernum", "-s", "-screen 0 1600x1000x24", "dbus-run-session"]
    driver = [SYSTEM_PYTHON, Path(__file__).with_name("desktop.py"), report]
    with log.open("w") as output:
        result = subprocess.run(
            [*session, *driver, BUNDLE, "--data-dir", folder / "data"],
            env=bare_environment | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"},
            cwd=folder,
            stdout=output,
            stderr=output,
            timeout=240,
        )
    assert result.returncode == 0, log.read_text()
    assert not (folder / "data" / "errors.log").exists(), log.read_text()
    return json.loads(report.read_text())


def test_a_real_pointer_drags_its_way_to_a_win(seen):
    assert seen["hidden"] == "Code: hidden"
    assert seen["title"] == f"Cracked in {len(seen['rows'])}"
    assert seen["code"].removeprefix("Code: ") + ". 4 in place" in seen["rows"][-1]
    assert seen["exit"] == 0


def test_a_french_keyboard_with_caps_lock_and_keypad_enter(seen):
    assert seen["typed"].startswith("Guess 1: red, blue, purple, orange.")


def test_the_coach_works(seen):
    assert seen["review"] == "Guess 1: Mistake, cost 0.53"
    count, reason = seen["coach"]
    assert f"of the {count.removeprefix('Codes left: ')} codes" in reason or "only code" in reason


def test_the_game_is_resumed_after_a_kill(seen):
    assert seen["resumed"] == seen["typed"]


def test_a_screen_reader_hears_every_reply_and_a_name_for_every_control(seen):
    for row in seen["rows"]:
        assert any(row in announcement for announcement in seen["announced"])
    assert seen["unnamed"] == []


def test_the_self_test_passes(bare_environment):
    result = subprocess.run([BUNDLE, "--self-test"], env=bare_environment, capture_output=True)
    assert result.returncode == 0, result.stderr


def test_the_notices_are_there(bare_environment):
    notices = BUNDLE.with_name("THIRD-PARTY-NOTICES.txt").read_text()
    for words in ("LESSER GENERAL PUBLIC", "NumPy Developers", "J Ross Beresford", "Open Font"):
        assert words in notices


def test_without_a_display_it_gives_its_version_or_advice(bare_environment):
    def run(*arguments):
        command = [BUNDLE, *arguments]
        return subprocess.run(command, env=bare_environment, capture_output=True, text=True)

    assert __version__ in run("--version").stdout
    result = run()
    assert result.returncode == 1
    assert "needs a graphical desktop" in result.stderr
