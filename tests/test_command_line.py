import os
import re
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from mastermind_qt import __version__
from mastermind_qt.__main__ import main
from mastermind_qt.startup import library_advice
from tests.archives import sql

ROOT = Path(__file__).parent.parent
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and XDG")

# Runs the real program, changes a preference and quits.
SHORT_VISIT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel
from mastermind_qt import __main__, app
from mastermind_qt.controllers.jobs import Jobs

def build(*arguments, build_window=app.build_window):
    window = build_window(*arguments)
    QTimer.singleShot(0, window.findChild(QAction, "sound").trigger)
    jobs, watch = window.findChild(Jobs), QTimer(window)
    watch.timeout.connect(lambda: jobs.idle and window.close())
    watch.start(10)
    labels = window.findChildren(QLabel)
    print(*(each.text() for each in labels if each.accessibleIdentifier() == "title"))
    return window

app.build_window = build
sys.exit(__main__.main())
"""
FILE_DIALOG = """
    from PySide6.QtWidgets import QFileDialog
    window.findChild(QAction, "export").trigger()
    QTimer.singleShot(0, window.findChild(QFileDialog).reject)
"""
SOLVER_ON_WINDOWS = """
import ctypes, sys
from unittest.mock import Mock
from mastermind_qt import WORKER_FLAG, __main__

def serve():
    print(*(call[0] for call in ctypes.windll.user32.method_calls), "served")
    sys.exit()

sys.modules["mastermind_qt.solver.worker"], ctypes.windll = Mock(serve=serve), Mock()
sys.platform, sys.argv[1:] = "win32", [WORKER_FLAG]
__main__.main()
"""
NO_CONSOLE = "import sys; sys.stderr = sys.__stderr__ = None\n"
READ_THE_FAULT = """
    def read():
        shown = [each for each in window.findChildren(QLabel) if each.isVisible()]
        print(*(each.text() for each in shown if each.accessibleIdentifier() == "code-fault"))
    QTimer.singleShot(0, read)
"""


@pytest.fixture
def run(tmp_path):
    def python(option, program, *arguments, usual_places=False, **variables):
        """Only Linux takes the user's folders and language from the environment."""
        assert sys.platform == "linux" or not usual_places
        apart = [] if usual_places else ["--data-dir", tmp_path / "data", "--language", "en"]
        ours = ("DISPLAY", "WAYLAND_", "QT_", "XDG_", "DBUS_", "LANG", "LC_")
        env = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        env |= {"HOME": str(tmp_path / "home"), **variables}
        command = [sys.executable, option, program, *apart, *arguments]  # a later flag prevails
        return subprocess.run(
            command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=120
        )

    return python


def files_in(folder):
    found = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name for name in found if "fontconfig" not in name}


def test_help_and_version_need_no_display(run):
    assert run("-m", "mastermind_qt", "--version").stdout == f"mastermind {__version__}\n"
    assert "--data-dir DIR" in run("-m", "mastermind_qt", "--help").stdout


def test_the_language_is_the_systems_unless_the_flag_names_one(run):
    def title(*flag, **options):
        german = {"QT_QPA_PLATFORM": "offscreen", "LANG": "de_DE.UTF-8"}
        return run("-c", SHORT_VISIT, *flag, **options, **german).stdout

    assert title("--language", "fr").strip() == "Classique"
    assert sys.platform != "linux" or title(usual_places=True).strip() == "Klassisch"
    assert "'de', 'en', 'es'" in run("-m", "mastermind_qt", "--language", "xx").stderr


def test_these_tests_do_not_rely_on_the_home_folder_to_keep_apart(run, tmp_path):
    assert run("-c", SHORT_VISIT, QT_QPA_PLATFORM="offscreen").returncode == 0
    assert {name.partition("/")[0] for name in files_in(tmp_path)} == {"data"}


def test_on_windows_the_solver_gets_a_message_before_it_serves(run):
    result = run("-c", SOLVER_ON_WINDOWS)
    assert result.stdout.split() == ["PostMessageW", "GetMessageW", "served"], result.stderr


def test_a_file_is_refused_as_the_data_folder(run):
    result = run("-m", "mastermind_qt", "--data-dir", __file__)
    assert result.returncode == 2
    assert "is a file, not a folder" in result.stderr


def test_everything_is_stored_in_the_chosen_folder(run, tmp_path):
    visit = SHORT_VISIT.replace("    return window", FILE_DIALOG + "    return window")
    result = run("-c", visit, "--data-dir", tmp_path / "a b", QT_QPA_PLATFORM="offscreen")
    assert result.returncode == 0, result.stderr
    assert "a b/preferences.ini" in files_in(tmp_path)
    assert all(name.startswith("a b/") for name in files_in(tmp_path))


@linux_only
def test_by_default_things_are_stored_in_the_usual_places(run, tmp_path):
    assert run("-c", SHORT_VISIT, usual_places=True, QT_QPA_PLATFORM="offscreen").returncode == 0
    assert "home/.config/mastermind-qt/preferences.ini" in files_in(tmp_path)


@linux_only
def test_with_no_display_it_says_what_to_do(run):
    result = run("-m", "mastermind_qt")
    assert result.returncode == 1
    assert "needs a graphical desktop" in result.stderr


@pytest.mark.skipif(
    sys.platform == "win32", reason="with no console, Qt waits on its own message box"
)
def test_an_unknown_platform_is_reported_without_a_crash(run):
    result = run("-m", "mastermind_qt", QT_QPA_PLATFORM="abacus")
    assert result.returncode == 1
    assert "abacus" in result.stderr


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libEGL.so.1", "libegl1"),
        ("libxcb-cursor.so.0", "libxcb-cursor0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_names_its_package(library, package):
    assert f"`sudo apt install {package}`" in library_advice([library])


@linux_only
def test_every_missing_library_is_named_in_one_command(run, tmp_path):
    real, broken = Path(PySide6.__file__).with_name("Qt"), tmp_path / "PySide6" / "Qt"
    plugin = Path("plugins", "platforms", "libqxcb.so")
    (broken / plugin).parent.mkdir(parents=True)
    (broken / "lib").symlink_to(real / "lib")
    needs = (real / plugin).read_bytes()
    for name in (b"libxcb-cursor", b"libxcb-icccm"):
        needs = needs.replace(name, name.replace(b"xcb", b"abc"))
    (broken / plugin).write_bytes(needs)
    broken.with_name("__init__.py").write_text("raise ImportError")
    result = run("-m", "mastermind_qt", PYTHONPATH=str(tmp_path))
    assert result.returncode == 1
    assert re.search("`sudo apt install libabc-cursor0 libabc-icccm4[ `]", result.stderr)


def test_a_mistyped_game_code_is_refused_before_a_window_opens(run):
    result = run("-m", "mastermind_qt", "--play", "MM1-TWMVY-REVGR-SYRTH")
    assert result.returncode == 2
    assert "mistyped" in result.stderr


def test_with_no_console_the_window_says_that_a_game_code_is_mistyped(run, tmp_path):
    built = "    window = build_window(*arguments)\n"
    visit = NO_CONSOLE + SHORT_VISIT.replace(built, built + READ_THE_FAULT)
    arguments = ["--data-dir", tmp_path, "--play", "MM1-TWMVY-REVGR-SYRTH"]
    result = run("-c", visit, *arguments, QT_QPA_PLATFORM="offscreen")
    assert (result.returncode, "mistyped" in result.stdout) == (0, True)


def test_with_no_console_any_other_bad_option_is_told_to_the_desktop(run):
    listen = "from mastermind_qt import startup; startup.tell_desktop = print\n"
    result = run("-c", NO_CONSOLE + listen + SHORT_VISIT, "--variant", "chess")
    assert (result.returncode, "invalid choice: 'chess'" in result.stdout) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "title"),
    [
        (["--variant", "bulls-and-cows"], "Bulls and Cows"),
        (["--board", "4x6-hole"], "Custom"),
        (["--play", "mm1", "twmvy-revgr-syrtg"], "Word"),
        (["--variant", "word", "--words", "ru"], "Word (Russian)"),
    ],
)
def test_a_variant_or_a_shared_game_can_be_started(run, tmp_path, arguments, title):
    arguments = ["--data-dir", tmp_path, *arguments]
    assert title in run("-c", SHORT_VISIT, *arguments, QT_QPA_PLATFORM="offscreen").stdout


@pytest.mark.parametrize(
    ("size", "limit"),
    [
        ("9x6", "from 2 to 8 pegs, and not 9"),
        ("4x11", "from 2 to 10 colours, and not 11"),
        ("4x10-hole", "from 2 to 9 colours beside the hole, and not 10"),
        ("4x1-digits", "from 2 to 10 digits, and not 1"),
        ("huge", "is not like 8x10"),
    ],
)
def test_a_board_past_the_limit_is_refused_with_the_limit(monkeypatch, capsys, size, limit):
    monkeypatch.setattr(sys, "argv", ["mastermind", "--board", size])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert limit in capsys.readouterr().err


def test_a_file_of_rows_is_analysed_and_a_missing_one_is_named(run, tmp_path):
    rows, arguments = tmp_path / "rows.txt", ["--data-dir", tmp_path, "--analyse"]
    assert "rows.txt is not a file" in run("-m", "mastermind_qt", *arguments, rows).stderr
    rows.write_text("682 1 0")
    run("-c", SHORT_VISIT, *arguments, rows, QT_QPA_PLATFORM="offscreen")
    assert "682 1 0" in sql(tmp_path, "SELECT board FROM boards")[0][0]


def test_the_engine_loads_no_qt(run):
    check = "import sys, mastermind_qt.engine; print('PySide6' in sys.modules)"
    assert run("-c", check).stdout == "False\n"


def test_the_first_board_loads_nothing_that_is_off_screen(run, tmp_path):
    visit = SHORT_VISIT.replace("    return window", "    print(*sys.modules)\n    return window")
    loaded = run("-c", visit, "--data-dir", tmp_path, QT_QPA_PLATFORM="offscreen").stdout.split()
    later = (
        "numpy",
        "qt.solver",
        "screens.progress",
        "dialogs.rules",
        "chooser",
        "analys",
        "qt.learn",
        "ui.notebook",
        "coach.review",
        "coach.steps",
        "coach.build",
    )
    assert "mastermind_qt.ui.board.view" in loaded
    assert [name for name in loaded if any(part in name for part in later)] == []
