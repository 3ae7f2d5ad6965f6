"""What screen readers and other assistive tools are told."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget


def identify(widget: QWidget, identifier: str, name: str | None = None) -> None:
    """Identifiers are public: see docs/accessibility.md before changing one."""
    widget.setAccessibleIdentifier(identifier)
    if name is not None:
        widget.setAccessibleName(name)


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # slow to load

    event = QAccessibleAnnouncementEvent(widget, text)
    if urgent:
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
    QAccessible.updateAccessibility(event)


def chain_after(last: QWidget, late: QWidget) -> QWidget:
    """Puts the controls in `late` next in the tab order, and returns the last of them."""
    tabbed = (w for w in late.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
    stops = [widget for widget in tabbed if widget.window() is late.window()]  # not a pop-up's
    for first, second in pairwise([last, *stops]):
        QWidget.setTabOrder(first, second)
    return stops[-1] if stops else last
