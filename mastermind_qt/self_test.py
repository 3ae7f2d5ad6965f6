"""`mastermind --self-test`: says by its exit status whether an installed copy is whole."""

import os
import random
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction, QFontDatabase, QIcon
from PySide6.QtWidgets import QApplication

from mastermind_qt import startup
from mastermind_qt.app import Folders, build_window
from mastermind_qt.assets import resource
from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.engine import words
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.variants import Variant
from mastermind_qt.models.board import BoardModel
from mastermind_qt.ui.look import FAMILY, dress_application
from mastermind_qt.ui.main_window import MainWindow
from mastermind_qt.ui.style import ICONS

PATIENCE_SECONDS = 60
LICENCES = (("fonts", "OFL.txt"), ("words", "COPYRIGHT"))


class SelfTestError(Exception):
    pass


def _require(holds: object, what: str) -> None:
    if not holds:
        raise SelfTestError(f"not so: {what}")


def _wait(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        _require(time.monotonic() < deadline, what)
        QApplication.processEvents()
        time.sleep(0.002)


def _check_resources() -> None:
    """The games that follow read the opening book and the other word lists."""
    for name in ("mastermind", *ICONS):
        icon = QIcon(str(resource("icons", f"{name}.svg")))
        _require(not icon.pixmap(32).isNull(), f"the icon {name} loads")
    for weight in ("Regular", "SemiBold"):
        font = QFontDatabase.addApplicationFont(str(resource("fonts", f"{FAMILY}-{weight}.otf")))
        _require(font >= 0, f"the font {weight} loads")
    _require(all(resource(*parts).read_bytes() for parts in LICENCES), "the licences are there")
    _require(words.daily_cycle(), "the daily words load")


def _trigger(window: MainWindow, *names: str) -> None:
    for name in names:
        action = window.findChild(QAction, name)
        _require(action is not None and action.isEnabled(), f"{name} can be chosen")
        assert action is not None
        action.trigger()
        QApplication.processEvents()


def _play(folders: Folders, variant: Variant | None, rows: int) -> tuple[int, Outcome]:
    """Opens a window, plays up to `rows` hinted guesses, and closes it."""
    window = build_window(folders, Clock(), random.SystemRandom(), variant)
    board, jobs = window.findChild(BoardModel), window.findChild(Jobs)
    assert board is not None
    assert jobs is not None
    window.show()
    try:
        for _ in range(rows):
            if not board.snapshot.over:
                _trigger(window, "hint", "hint")
                _wait(lambda: jobs.idle, "the solver answers")
                _trigger(window, "use-hint", "submit")
        _wait(lambda: jobs.idle, "the review is made")
        _trigger(window, "rules", "statistics", "choose-game")
        _require(not window.grab().isNull(), "the window paints")
        return len(board.snapshot.clues), board.snapshot.outcome
    finally:
        QApplication.closeAllWindows()


def _check_games(folder: Path) -> None:
    folders = Folders(folder, folder)
    for variant in (Variant.CLASSIC, Variant.WORD):
        _play(folders, variant, 1)
        _require(_play(folders, None, 0)[0] == 1, f"a {variant} game is resumed")
        _require(_play(folders, None, 9)[1] is Outcome.WON, f"hints win a {variant} game")


def self_test() -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = startup.create_application()
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    try:
        dress_application(app)
        _check_resources()
        with tempfile.TemporaryDirectory() as folder:
            _check_games(Path(folder))
    except Exception as error:
        faults.append(error)
    for fault in faults:
        traceback.print_exception(fault)
    print(f"Self-test {'failed' if faults else 'passed'} on {app.platformName()}.")
    return int(bool(faults))
