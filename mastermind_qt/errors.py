"""Logs unexpected exceptions and shows them. Qt would print them at most, and carry on."""

import sys
import threading
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt import __version__
from mastermind_qt.ui.dialogs.error import error_dialog

LOG_BYTES = 500_000


class ErrorReporter(QObject):
    _caught = Signal(str, str, bool)

    def __init__(self, log: Path, explained: Callable[[], bool] = lambda: False) -> None:
        """While `explained` holds, errors have a known cause, of which the player has been told."""
        super().__init__()
        self._log, self._explained = log, explained
        self._dialog: QWidget | None = None
        self._shown: set[str] = set()
        # Queued, since the error may be in another thread, or in the middle of painting.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda raised: self.report(*raised[:3])

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if self._explained():
            return
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        self._caught.emit(f"{kind.__name__}: {error}", details, self._write(details))

    def _write(self, details: str) -> bool:
        heading = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, {__version__} on {sys.platform}"
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > LOG_BYTES:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{heading}\n{details}\n")
        except OSError:
            return False
        return True

    def _show(self, summary: str, details: str, logged: bool) -> None:
        """An error that recurs, as one in painting will, is shown only once."""
        if details in self._shown or (self._dialog is not None and self._dialog.isVisible()):
            return
        self._shown.add(details)
        self._dialog = error_dialog(summary, details, self._log if logged else None)
        self._dialog.show()
