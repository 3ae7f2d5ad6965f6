"""What screen readers and other assistive tools are told."""

import sys
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

BY_NOTIFICATION = sys.platform == "linux"  # where the reader is Orca


def identify(widget: QWidget, identifier: str, name: str | None = None) -> None:
    """Identifiers are public: see docs/accessibility.md before changing one."""
    widget.setAccessibleIdentifier(identifier)
    if name is not None:
        widget.setAccessibleName(name)


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    """By one route on each system, so that no reader says it twice."""
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to load

    if not QAccessible.isActive():
        return
    if BY_NOTIFICATION:
        from mastermind_qt.ui.notification import notify

        window = widget.window()
        QTimer.singleShot(0, window, partial(notify, window, text))  # after the other events
    else:
        event = QAccessibleAnnouncementEvent(widget, text)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


def chain_after(last: QWidget, late: QWidget) -> QWidget:
    """Puts the controls and texts in `late` next in the tab order, and returns the last of them."""
    stops = [last] + [
        widget
        for widget in late.findChildren(QWidget)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QLabel)
        if widget.window() is late.window()  # not a pop-up's
    ]
    # Qt will only order stops, and a label is none until it has something to say.
    silent = [stop for stop in stops if stop.focusPolicy() is Qt.FocusPolicy.NoFocus]
    for stop in silent:
        stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
    for stop in silent:
        stop.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return stops[-1]
