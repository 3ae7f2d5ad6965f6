import gc
import os

import pytest
from hypothesis import settings
from PySide6.QtCore import QLocale

# Before Qt is loaded. The tests that need a real X server start their own.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"  # for the programs that tests start
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of them would compile the game again

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QAccessible

from mastermind_qt.controllers import jobs
from mastermind_qt.engine.palette import USUAL_PALETTE
from mastermind_qt.startup import STYLE
from mastermind_qt.storage import database
from mastermind_qt.text.language import use_language
from mastermind_qt.text.palette import use_palette
from mastermind_qt.ui.paint.appearance import dress_application
from mastermind_qt.ui.widgets import announcements as speech
from mastermind_qt.ui.widgets import notification
from tests.player import HandClock, Player
from tests.warm_solver import WarmSolver, end_spare_solvers

# The developer's own language and region must not show in the window.
QLocale.system = staticmethod(QLocale.c)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through all the modules and tests


@pytest.fixture(scope="session")
def qapp_args():
    return ["mastermind", *STYLE]


@pytest.fixture(scope="session")
def dressed_app(qapp):
    QStandardPaths.setTestModeEnabled(True)
    dress_application(qapp)
    speak_english()
    yield qapp
    end_spare_solvers()


def speak_english():
    use_language("en")
    QLocale.setDefault(QLocale("en_US"))


@pytest.fixture
def launch(dressed_app, qtbot, tmp_path, monkeypatch, request):
    """Opens the game with the given secrets, in a data folder that lasts for the test.

    Unless the test is marked `painted`, the window is painted only as it closes.
    """
    players, clock = [], HandClock()
    painted = request.node.get_closest_marker("painted") is not None
    if not request.node.get_closest_marker("own_solver"):
        monkeypatch.setattr(jobs, "SolverProcess", WarmSolver)
    # No test cuts the power, so none need wait for the disk.
    monkeypatch.setattr(database, "SYNCHRONOUS", "OFF")

    def open_window(*secrets, folder=tmp_path / "data", size=(1080, 740), language="en", name=None):
        wishes = {"language": language, "painted": painted, "name": name}
        players.append(Player(folder, secrets, size, clock, **wishes))
        return players[-1]

    yield open_window
    for player in players:
        player.quit()
    speak_english()
    use_palette(USUAL_PALETTE)


@pytest.fixture
def player(launch):
    """A new game whose secret is 3632: green, orange, green, blue."""
    return launch("3632")


@pytest.fixture
def announcements(monkeypatch):
    """What a screen reader is asked to say, by either route."""
    said = []

    class Listener(QAccessible):
        @staticmethod
        def isActive():
            return True

        @staticmethod
        def updateAccessibility(event):
            if event.type() is QAccessible.Event.Announcement:
                said.append(event.message())
            elif event.type() is QAccessible.Event.ObjectShow:
                said.append(event.accessibleInterface().child(0).text(QAccessible.Text.Name))
            QAccessible.updateAccessibility(event)

    monkeypatch.setattr(speech, "QAccessible", Listener)
    monkeypatch.setattr(notification, "QAccessible", Listener)
    return said
