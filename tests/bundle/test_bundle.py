import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from mastermind_qt import __version__
from tests.sound_server import NO_DEVICE
from tests.test_command_line import files_in

pytestmark = pytest.mark.bundle

ROOT = Path(__file__).parents[2]
BUNDLE = ROOT / "dist" / "mastermind" / "mastermind"
SYSTEM_PYTHON = "/usr/bin/python3"
TOOLS = (BUNDLE, SYSTEM_PYTHON, "xvfb-run", "xdotool", "openbox", "dbus-run-session", "setxkbmap")


@pytest.fixture(scope="module")
def bare_environment(tmp_path_factory):
    missing = [str(tool) for tool in TOOLS if shutil.which(tool) is None]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
    home = tmp_path_factory.mktemp("home")
    bare = {"PATH": os.defpath, "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "LANG": "C.UTF-8"}
    return bare | NO_DEVICE


def drive(script, folder, environment, *arguments, program=BUNDLE):
    """Runs one of this folder's scripts on a desktop of its own, and returns its report."""
    report, log = folder / "report.json", folder / "log.txt"
    session = ["xvfb-run", "--auto-servernum", "-s", "-screen 0 1600x1000x24", "dbus-run-session"]
    driver = [SYSTEM_PYTHON, "-m", f"tests.bundle.{script}", report, *arguments]
    with log.open("w") as output:
        result = subprocess.run(
            [*session, *driver, program, "--data-dir", folder / "data"],
            env=environment | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1", "PYTHONPATH": str(ROOT)},
            cwd=folder,
            stdout=output,
            stderr=output,
            timeout=240,
        )
    assert result.returncode == 0, log.read_text()
    assert not (folder / "data" / "errors.log").exists(), log.read_text()
    return json.loads(report.read_text())


@pytest.fixture(scope="module")
def seen(bare_environment, tmp_path_factory):
    return drive("desktop", tmp_path_factory.mktemp("visit"), bare_environment)


def test_a_real_pointer_drags_its_way_to_a_win(seen):
    assert seen["hidden"] == "Code: hidden"
    assert seen["title"].startswith(f"Cracked in {len(seen['rows'])}!")
    assert "fill the row" in seen["pointer"]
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


def test_a_game_with_holes_is_won_by_keyboard_alone(bare_environment, tmp_path):
    seen = drive("holes", tmp_path, bare_environment)
    assert (seen["slot-1"], seen["slot-2"]) == ("Slot 1: hole", "Slot 2: empty")
    assert "with key 0" in seen["message"]
    assert seen["rows"][0].startswith("Guess 1: hole, hole, red, blue.")
    assert seen["result"].startswith(f"Cracked in {len(seen['rows'])}!")
    assert seen["code"].removeprefix("Code: ") + ". 4 in place" in seen["rows"][-1]
    assert any(seen["rows"][-1] in announcement for announcement in seen["announced"])
    assert (seen["unnamed"], seen["exit"]) == ([], 0)


def test_an_upgrade_under_a_running_game_ends_in_a_restart(bare_environment, tmp_path):
    installed = shutil.copytree(BUNDLE.parent, tmp_path / "installed", symlinks=True)
    seen = drive("replaced", tmp_path, bare_environment, program=installed / BUNDLE.name)
    assert seen["row"].startswith("Guess 1: red, red, blue, blue.")
    assert (seen["exit"], seen["slot"]) == (0, "Slot 1: green")


def test_the_self_test_passes_and_leaves_nothing_behind(bare_environment, tmp_path):
    environment = bare_environment | dict.fromkeys(("HOME", "TMPDIR"), str(tmp_path))
    result = subprocess.run([BUNDLE, "--self-test"], env=environment, capture_output=True)
    assert result.returncode == 0, result.stderr
    assert files_in(tmp_path) == set()


def test_the_notices_are_there(bare_environment):
    notices = BUNDLE.with_name("THIRD-PARTY-NOTICES.txt").read_text()
    ours = ("LESSER GENERAL PUBLIC", "NumPy Developers", "J Ross Beresford", "Open Font")
    theirs = ("ICU 1.8.1 to ICU 57.1", "HarfBuzz", "XSVG", "Mersenne Twister", "libxcb-cursor0")
    sound = ("David Reid", "MIT No Attribution", "libffi")
    lists = ("German Wiktionary", "Santiago Bosio", "Dicollecte", "Lebedev", "Robyn Speer")
    assert [words for words in ours + theirs + sound + lists if words not in notices] == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_theme_follows_the_portal(bare_environment, tmp_path, scheme):
    sway = bare_environment | {"XDG_CURRENT_DESKTOP": "sway"}
    brightness = drive("settings", tmp_path, sway, scheme)["brightness"]
    assert (brightness < 0.5) == (scheme == "dark")


def test_the_text_follows_the_desktops_font(bare_environment, tmp_path_factory):
    def menu_height(points):
        folder = tmp_path_factory.mktemp("font")
        (folder / "gtk-3.0").mkdir()
        (folder / "gtk-3.0" / "settings.ini").write_text(f"[Settings]\ngtk-font-name=Sans {points}")
        gnome = {"XDG_CURRENT_DESKTOP": "GNOME", "XDG_CONFIG_HOME": str(folder)}
        return drive("settings", folder, bare_environment | gnome, "light")["menu_height"]

    assert menu_height(20) > 1.3 * menu_height(10)


def test_without_a_display_it_gives_its_version_or_advice(bare_environment):
    def run(*arguments):
        command = [BUNDLE, *arguments]
        return subprocess.run(command, env=bare_environment, capture_output=True, text=True)

    assert __version__ in run("--version").stdout
    result = run()
    assert result.returncode == 1
    assert "needs a graphical desktop" in result.stderr
