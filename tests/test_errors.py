import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from mastermind_qt.errors import ErrorReporter

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def report_to(monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    yield lambda log: ErrorReporter(log).install()
    for box in dialogs():
        box.close()


def dialogs():
    QApplication.processEvents()
    windows = QApplication.topLevelWidgets()
    return [window for window in windows if isinstance(window, QMessageBox) and window.isVisible()]


def fail():
    raise RuntimeError("<b>cogs</b> are loose")


def test_an_exception_in_a_slot_is_logged_and_shown_once(player, report_to, tmp_path):
    log = tmp_path / "logs" / "errors.log"
    report_to(log)
    player.find("tray-1").clicked.connect(fail)
    for _ in range(2):
        player.find("tray-1").click()
        QApplication.processEvents()
    [box] = dialogs()
    assert "RuntimeError: <b>cogs</b> are loose" in box.text()
    assert str(log) in box.text()
    assert box.textFormat() is Qt.TextFormat.PlainText
    assert log.read_text().count("in fail") == 2
    assert player.draft == "11.."


def test_an_exception_in_a_thread_is_shown_even_if_it_cannot_be_logged(player, report_to, tmp_path):
    (tmp_path / "file").touch()
    report_to(tmp_path / "file" / "errors.log")
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()
    [box] = dialogs()
    assert "could not be saved" in box.text()
