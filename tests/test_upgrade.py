"""The program is replaced while it runs. tests/bundle/test_bundle.py does it to the real one."""

import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from mastermind_qt import upgrade
from mastermind_qt.errors import ErrorReporter

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def program(player, tmp_path, monkeypatch):
    """Stands for the executable of the game that `player` has open."""
    (file := tmp_path / "mastermind").write_text("1.0")
    monkeypatch.setattr(upgrade, "PROGRAM", file)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path.copy())
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(upgrade.UpgradeWatch, "_start_successor", lambda watch: None)
    watch = upgrade.UpgradeWatch([])
    ErrorReporter(tmp_path / "errors.log", watch.check).install()
    watch.guard(player.window)
    yield file
    file.write_text("1.0")


def open_what_is_not_yet_loaded(player):
    button = player.find("erase")
    link = button.pressed.connect(lambda: __import__("mastermind_qt.a_later_screen"))
    button.pressed.emit()
    button.pressed.disconnect(link)
    QApplication.processEvents()


@pytest.mark.parametrize(("change", "words"), [("write_text", "updated"), ("rename", "moved")])
def test_it_asks_for_a_restart_and_loses_nothing(player, program, launch, tmp_path, change, words):
    player.guess("1122")
    player.type("34")
    getattr(program, change)(str(tmp_path / "another"))
    open_what_is_not_yet_loaded(player)
    assert words in player.find("restart-dialog").text()
    del sys.meta_path[0]  # the tests themselves go on
    player.click("restart")
    assert not player.window.isVisible()
    assert not (tmp_path / "errors.log").exists()
    again = launch()
    assert (again.name("row-1")[:12], again.draft) == ("Guess 1: red", "34..")


def test_it_asks_on_return_to_the_window_and_can_be_put_off(player, program):
    player.choose("about")
    player.activate(player.find("about-dialog"))
    program.write_text("1.0.1")
    player.click("close")
    player.activate(player.window)
    player.wait_until(lambda: player.sees("restart-dialog"))
    player.activate(player.find("restart-dialog"))
    player.press("Esc")
    player.activate(player.window)
    player.type("1")
    assert (player.sees("restart-dialog"), player.draft) == (False, "1...")
    open_what_is_not_yet_loaded(player)
    assert player.sees("restart-dialog")
    del sys.meta_path[0]


def test_an_error_in_a_program_that_is_unchanged_is_still_an_error(player, program, tmp_path):
    open_what_is_not_yet_loaded(player)
    assert not player.sees("restart-dialog")
    assert "No module named" in (tmp_path / "errors.log").read_text()
    QApplication.closeAllWindows()
