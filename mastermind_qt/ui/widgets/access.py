"""What screen readers and other assistive tools are told."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget


def identify(widget: QWidget, identifier: str, name: str | None = None) -> None:
    """Identifiers are public: see docs/developer/identifiers.md before changing one."""
    widget.setAccessibleIdentifier(identifier)
    if name is not None:
        widget.setAccessibleName(name)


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


def chain_before(following: QWidget, late: QWidget) -> None:
    """Puts a control made late just before `following`, whether or not that is a stop yet."""
    policy = following.focusPolicy()
    following.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    QWidget.setTabOrder(following, late)
    QWidget.setTabOrder(late, following)
    following.setFocusPolicy(policy)


def bring_into_view(widget: QWidget) -> None:
    """Qt does this only for a Tab that starts inside the scroll area."""
    for area in widget.window().findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget)
