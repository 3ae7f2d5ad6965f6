"""What every part of the self-test uses."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

PATIENCE_SECONDS = 60


class SelfTestError(Exception):
    pass


def require(holds: object, what: str) -> None:
    if not holds:
        raise SelfTestError(f"not so: {what}")


def wait(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if condition():
            return
        require(time.monotonic() < deadline, what)
        time.sleep(0.001)
