"""What a screen reader finds by pressing Tab."""

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QLabel, QRadioButton, QWidget

from mastermind_qt.ui.screens.daily.calendar import Calendar


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def tab_stops(player, window):
    """What Tab visits, in order, until it comes round."""
    player.activate(window)
    stops = []
    while (focused := QApplication.focusWidget()) not in stops:
        stops.append(focused)
        player.press("Tab")
    return stops


def assert_every_text_is_reached_and_read(player, window):
    # The passing message is announced.
    shown = [
        label
        for label in window.findChildren(QLabel)
        if label.isVisible() and label.window() is window and name_of(label)
        if label.accessibleIdentifier() != "message"
    ]
    stops = tab_stops(player, window)
    assert all(map(name_of, stops))
    for label in shown:
        group = label.parent()
        near = [group, *(stop for stop in stops if stop.parent() is group)]
        near += [each for each in group.children() if isinstance(each, QRadioButton)]  # by arrows
        spoken = " ".join(name_of(each) + each.accessibleDescription() for each in near)
        # The headings of a calendar are part of the name of each day.
        assert name_of(label) in spoken or isinstance(group, Calendar), name_of(label)


def ill_spoken(window):
    """Named containers that VoiceOver would pass over, and stacks that Orca would call out."""
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        role = QAccessible.queryAccessibleInterface(widget).role().name
        named = widget.accessibleName() and widget.focusProxy() is None
        if role == "LayeredPane" or (named and role in ("Client", "Border", "Pane")):
            yield type(widget).__name__, role
