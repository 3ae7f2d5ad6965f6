"""What screen readers and other assistive tools are told."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget


def identify(widget: QWidget, identifier: str, name: str | None = None) -> None:
    """Identifiers are public: see docs/accessibility.md before changing one."""
    widget.setAccessibleIdentifier(identifier)
    if name is not None:
        widget.setAccessibleName(name)


def announce(widget: QWidget, text: str, *, urgent: bool = False) -> None:
    event = QAccessibleAnnouncementEvent(widget, text)
    if urgent:
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
    QAccessible.updateAccessibility(event)
