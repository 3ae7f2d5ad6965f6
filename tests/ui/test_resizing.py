"""Whatever size a window is given, its layout comes to rest."""

import random
from collections import Counter
from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtWidgets import QApplication, QScrollArea, QVBoxLayout, QWidget

from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.shell.main_window import SMALLEST
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from tests.scenes import SCENES, SECRET

MOST_TURNS = 12  # of the event loop, after one resize
MOST_RESIZES = 12  # of one widget, after one resize of the window
SIZES = 5  # for each scene
ALWAYS_SWEPT = ("long_win", "known")


class Watcher(QObject):
    """Counts the resizes in a window. It stops those of a loop, which could overflow the stack."""

    def __init__(self, window):
        super().__init__(window)
        self._window, self._busy, self._resizes = window, False, Counter()
        for widget in window.findChildren(QWidget):
            widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        kind = event.type()
        if kind is QEvent.Type.Resize:
            self._resizes[watched] += 1
        elif kind is not QEvent.Type.LayoutRequest:
            return False
        self._busy = True
        return self._resizes[watched] > MOST_RESIZES

    def settles_at(self, width, height):
        self._resizes.clear()
        self._window.resize(width, height)
        for _ in range(MOST_TURNS):
            self._busy = False
            QApplication.processEvents()
            if not self._busy:
                return max(self._resizes.values(), default=0) <= MOST_RESIZES
        return False


def sizes(seed):
    """The smallest, and others that lean towards it, where most wraps and scrolls."""
    rng, (width, height) = random.Random(seed), SMALLEST.toTuple()
    yield width, height
    for _ in range(SIZES - 1):
        yield width + round(1400 * rng.random() ** 2), height + round(900 * rng.random() ** 2)


def stage(launch, scene):
    player = launch(SECRET, language="ru")
    player.prefer(text_size=150)
    window = SCENES[scene](player)
    player.wait_for_coach()
    player.let_go(QPoint(1, 1))
    return window


def overlapping(window):
    """What a scroll area's page has too little room for, so that it runs into its neighbour."""
    for page in filter(None, (area.widget() for area in window.findChildren(QScrollArea))):
        for column in page.findChildren(QVBoxLayout):
            items = map(column.itemAt, range(column.count()))
            shown = [item.widget() for item in items if item.widget() and item.widget().isVisible()]
            for upper, lower in pairwise(shown):
                if upper.geometry().bottom() >= lower.y():
                    yield type(upper).__name__, type(lower).__name__


@pytest.mark.parametrize(
    "scene",
    [pytest.param(each, marks=() if each in ALWAYS_SWEPT else pytest.mark.slow) for each in SCENES],
)
def test_a_scene_settles_at_every_size_in_russian_and_large_text(launch, scene):
    window = stage(launch, scene)
    watcher = Watcher(window)
    for size in sizes(scene):
        assert watcher.settles_at(*size), size
        assert list(overlapping(window)) == [], size
    # A panel scrolls, and so may one part of each of its cards.
    areas = window.findChildren(QScrollArea)
    assert all(sum(outer.isAncestorOf(area) for outer in areas) <= 2 for area in areas)


class Restless(QWidget):
    """It is tall where it is wide, so the scroll bar that it brings on sends itself away."""

    def resizeEvent(self, event):
        if event.size().width() != event.oldSize().width():
            self.setMinimumHeight(5000 if event.size().width() > event.oldSize().width() else 0)


class Swelling(QWidget):
    """It resizes itself from within its resize, so the event loop never gets a turn."""

    def resizeEvent(self, event):
        if self.isVisible():
            self.resize(self.width(), self.height() + 1)


@pytest.mark.parametrize("kind", [QWidget, Restless, Swelling])
def test_the_sweep_catches_a_loop_and_nothing_else(launch, kind):
    window, planted = launch(size=(1200, 900)).window, kind()
    window.findChild(QScrollArea).widget().layout().addWidget(planted)
    watcher = Watcher(window)
    planted.show()
    assert watcher.settles_at(1300, 900) == (kind is QWidget)
    planted.hide()


@pytest.mark.parametrize("scene", ["large_text", "notice", "unsaved"])
def test_the_metrics_know_the_size_of_a_screen(player, scene):
    SCENES[scene](player)
    player.wait_for_coach()  # whose answers would lay the window out again
    watcher, appearance = Watcher(player.window), player.window.findChild(Appearance)
    for size in (player.window.size().toTuple(), *sizes(scene)):
        assert watcher.settles_at(*size)
        metrics = appearance.metrics
        assert player.window.findChild(Screen).size().toTuple() == (metrics.width, metrics.height)


def test_a_row_of_buttons_wraps_where_it_must_and_says_so_beforehand(dressed_app, qtbot):
    buttons = one, hidden, other = [Button(word, word) for word in ("One", "Hidden", "Another")]
    holder, row = QWidget(), ButtonRow(*buttons)
    qtbot.addWidget(holder)
    row.setParent(holder)
    hidden.hide()
    holder.show()
    needed = row.sizeHint().width()
    for width, lines in ((400, 1), (needed, 1), (needed - 1, 2)):
        row.resize(width, row.heightForWidth(width))
        assert len({one.y(), other.y()}) == lines
        assert one.geometry().united(other.geometry()) == row.rect()
        assert not one.geometry().intersects(other.geometry())
