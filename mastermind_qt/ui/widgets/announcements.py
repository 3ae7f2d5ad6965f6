"""Has a screen reader say something."""

import sys
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.widgets.notification import notify

BY_NOTIFICATION = sys.platform == "linux"  # where the reader is Orca


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    """It takes one route on each system, so that no reader says it twice."""
    if not QAccessible.isActive():
        return
    if BY_NOTIFICATION:
        window = widget.window()
        QTimer.singleShot(0, window, partial(notify, window, text))  # after the other events
    else:
        event = QAccessibleAnnouncementEvent(widget, text)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)
