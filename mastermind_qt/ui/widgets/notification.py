"""Speaks through Orca. Version 43 ignores announcements, but old and new read a notification."""

from collections import deque

import shiboken6
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QLabel, QStatusBar, QWidget

MOST_KEPT = 50


class Notification(QAccessibleWidget):
    """Never drawn. Orca asks for the text when it gets round to it, so each has its own."""

    def __init__(self, window: QWidget, text: str) -> None:
        # Orca 43 takes braille from the labels inside, and hidden ones only in a status bar.
        self.bar = QStatusBar(window)
        self.bar.hide()
        holder = QWidget(self.bar)
        super().__init__(holder, QAccessible.Role.Notification)
        QAccessible.registerAccessibleInterface(self)
        QLabel(holder).setAccessibleName(text)

    def state(self) -> QAccessible.State:
        state = super().state()
        state.selected = True
        return state


# Qt takes these over without telling PySide, which would delete them if they were not held.
_kept: deque[Notification] = deque()


def notify(window: QWidget, text: str) -> None:
    if len(_kept) == MOST_KEPT and shiboken6.isValid(oldest := _kept.popleft()):
        shiboken6.delete(oldest.bar)
    _kept.append(Notification(window, text))
    # The end of a game sends so many events that Orca 43 throws its queue away. A selection,
    # which it does not speak, has it do that before the notification joins the queue.
    for kind in (QAccessible.Event.SelectionAdd, QAccessible.Event.ObjectShow):
        QAccessible.updateAccessibility(QAccessibleEvent(_kept[-1].object(), kind))
