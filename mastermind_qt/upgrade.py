"""Asks for a restart when the program is replaced while it runs, as by an upgrade.

Screens and the solver are loaded late, from files that would then belong to another version.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QProcess, QProcessEnvironment, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

import mastermind_qt
from mastermind_qt.ui.dialogs.error import restart_dialog

FROZEN = getattr(sys, "frozen", False)
# A bundle's modules are inside its executable. Elsewhere, this is the file with the version.
PROGRAM = Path(sys.executable if FROZEN else mastermind_qt.__file__)


def _stamp() -> tuple[int, int] | None:
    try:
        status = PROGRAM.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


class UpgradeWatch(QObject):
    _noticed = Signal()

    def __init__(self, arguments: list[str]) -> None:
        """`arguments` are for the copy that takes this one's place."""
        super().__init__()
        self._arguments, self._started_from = arguments, _stamp()
        self._window: QWidget | None = None
        self._dialog: QMessageBox | None = None
        # Queued, since it may be noticed in another thread.
        self._noticed.connect(self._ask, Qt.ConnectionType.QueuedConnection)

    def guard(self, window: QWidget) -> None:
        self._window = window
        window.windowHandle().activeChanged.connect(self._check_on_return)
        sys.meta_path.insert(0, self)

    def check(self) -> bool:
        """Whether the program has been replaced. If so, the player is asked to restart it."""
        replaced = self._window is not None and _stamp() != self._started_from
        if replaced:
            self._noticed.emit()
        return replaced

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Python calls this before each import. PyInstaller's loader would misread, or exit."""
        if self.check():
            raise ImportError(f"{PROGRAM} has been replaced", name=name)

    def _check_on_return(self) -> None:
        """Someone who has put the restart off is asked again only when it is needed."""
        if self._dialog is None and self._window is not None and self._window.isActiveWindow():
            self.check()

    def _ask(self) -> None:
        if self._window is None or not self._window.isVisible():
            return
        if self._dialog is None or not self._dialog.isVisible():
            self._dialog = restart_dialog(self._window, updated=PROGRAM.exists())
            self._dialog.accepted.connect(self._restart)
            self._dialog.open()

    def _restart(self) -> None:
        # Closing saves, and is refused if that fails.
        if self._window is not None and self._window.close() and PROGRAM.exists():
            application = QCoreApplication.instance()
            assert application is not None
            application.aboutToQuit.connect(self._start_successor)

    def _start_successor(self) -> None:
        environment, process = QProcessEnvironment.systemEnvironment(), QProcess()
        if FROZEN:
            # Or it would take itself for a helper of this copy, and inherit its libraries' folder.
            environment.insert("PYINSTALLER_RESET_ENVIRONMENT", "1")
            environment.remove("LD_LIBRARY_PATH")
            if libraries := os.environ.get("LD_LIBRARY_PATH_ORIG"):
                environment.insert("LD_LIBRARY_PATH", libraries)
        process.setProcessEnvironment(environment)
        process.setProgram(sys.executable)
        process.setArguments([*([] if FROZEN else ["-m", "mastermind_qt"]), *self._arguments])
        process.startDetached()
