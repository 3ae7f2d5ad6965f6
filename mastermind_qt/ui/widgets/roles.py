"""Containers with the roles that screen readers make the right use of.

VoiceOver passes over a plain widget, frame or scroll area, and so over its name. It speaks a
QGroupBox, which the style sheet leaves bare. Orca calls out each QStackedWidget as "layered pane".
"""

import shiboken6
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget, QStackedLayout, QStackedWidget, QTabWidget, QWidget

from mastermind_qt.ui.widgets.access import identify

# Qt takes these over without telling PySide, which would delete them if they were not held.
_held: list[QAccessibleWidget] = []


def give_role(widget: QWidget, role: QAccessible.Role) -> None:
    """Sets a role that no class has. Qt forgets it if a signal is later connected to a method."""
    usual = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(widget))
    QAccessible.deleteAccessibleInterface(usual)
    _held[:] = [*filter(shiboken6.isValid, _held), QAccessibleWidget(widget, role)]
    QAccessible.registerAccessibleInterface(_held[-1])


class Pages(QWidget):
    """A QStackedWidget that screen readers pass over."""

    def __init__(self) -> None:
        super().__init__()
        pages = QStackedLayout(self)
        self.addWidget, self.removeWidget = pages.addWidget, pages.removeWidget
        self.setCurrentWidget, self.setCurrentIndex = pages.setCurrentWidget, pages.setCurrentIndex


class Tabs(QTabWidget):
    """Tabs whose stack of pages screen readers pass over."""

    def __init__(self, name: str, identifier: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        identify(self.tabBar(), identifier, self.tr("Pages"))
        for stack in self.findChildren(QStackedWidget):
            give_role(stack, QAccessible.Role.Client)
