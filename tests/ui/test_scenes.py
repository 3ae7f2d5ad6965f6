"""Every scene is looked at in every language, and listened to in Russian."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPixmapCache
from PySide6.QtWidgets import (
    QAbstractItemView,
    QMenu,
    QScrollArea,
    QScrollBar,
    QTabWidget,
    QWidget,
)

from mastermind_qt.languages import LANGUAGES
from mastermind_qt.models.board import BoardModel
from mastermind_qt.modes.catalogue import MODES
from mastermind_qt.ui.widgets.cards import FRAME
from tests.scenes import MODE_SCENES, SCENES, SECRET
from tests.ui.clipping import clipped
from tests.ui.reading import assert_every_text_is_reached_and_read, ill_spoken, name_of, tab_stops

# Keys, the letters and words of the word game, game codes, names, and what the scenes type.
STAYS_LATIN = re.compile(
    r"MM[12][-\w]+|(Ctrl|Shift|Alt)\+|Backspace|Return|Enter|Tab|Shift|Del|Esc|F\d+|\b[A-Z]+\b"
    r"|«lucky»|(Red|Blue) team"  # what the player typed
    r"|\S*games\S*\.sqlite3|Mastermind|Wordle|" + "|".join(LANGUAGES.values())
)


@pytest.fixture(scope="module", params=SCENES)
def each_scene(request):
    """Its scope keeps a scene's tests together, while the answers that they share are kept."""
    return request.param


def staged(player, scene):
    window = SCENES[scene](player)
    player.wait_for_coach()
    return window


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_at_640_by_480_nothing_is_clipped_and_every_control_is_named(launch, each_scene, language):
    """The title bar takes its share of such a screen."""
    player = launch(SECRET, size=(640, 480 - FRAME), language=language)
    window = staged(player, each_scene)
    cut_short = clipped(window)
    player.let_go(QPoint(1, 1))
    assert cut_short == []
    assert window.width() <= 640
    assert window.height() <= 480 - FRAME
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        what = (type(widget).__name__, widget.accessibleIdentifier())
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert name_of(widget), what
        if isinstance(widget, QScrollArea):
            assert widget.widget().width() <= widget.viewport().width(), what


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("scene", ["history", "analyse-guesses", "analyse-tree"])
@pytest.mark.slow
def test_the_columns_that_only_a_larger_window_shows_fit_too(launch, scene, language):
    player = launch(SECRET, language=language)
    window = SCENES[scene](player)
    player.wait_for_coach()
    assert clipped(window) == []


def test_a_long_solution_has_one_scroll_bar(launch):
    player = launch(SECRET)
    SCENES["puzzle"](player)
    player.wait_for_coach()
    assert sum(bar.isVisible() for bar in player.window.findChildren(QScrollBar)) == 1


def texts_in_lists(window):
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    for tabs in window.findChildren(QTabWidget):
        yield from map(tabs.tabText, range(tabs.count()))
    for model in (view.model() for view in window.findChildren(QAbstractItemView)):
        for row in range(min(model.rowCount(), 20)):
            cells = (model.index(row, column) for column in range(6) if model.hasIndex(row, column))
            yield from (cell.data() or "" for cell in cells)


@pytest.mark.painted
@pytest.mark.slow
def test_every_text_is_translated_and_reached(launch, announcements, monkeypatch, each_scene):
    """In Russian, whatever was left in English stands out, on the way to a scene as at its end."""
    painted = []
    QPixmapCache.clear()  # or what an earlier test drew would only be copied
    monkeypatch.setattr(QPainter, "drawText", lambda *arguments: painted.append(arguments[-1]))
    player = launch(SECRET, language="ru")
    window = staged(player, each_scene)
    window.grab()
    player.let_go(QPoint(1, 1))
    texts = {*texts_in_lists(player.window), *player.texts(), *painted, *announcements}
    assert len(texts) > 100
    assert painted
    credits = {text for text in texts if each_scene == "about" and not text.isascii()}
    texts -= credits
    widgets = {each.accessibleIdentifier(): each for each in player.window.findChildren(QWidget)}
    for quoted in (
        widgets[id_].text() for id_ in ("result-meaning", "result-word") if id_ in widgets
    ):
        texts = {text.replace(quoted, "") for text in texts}  # it is in the language of its list
    latin = [text for text in texts if re.search("[A-Za-z]", STAYS_LATIN.sub("", text))]
    assert latin == []
    assert list(ill_spoken(window)) == []
    assert_every_text_is_reached_and_read(player, window)


@pytest.mark.parametrize("mode", MODES)
def test_the_scenes_show_every_mode(launch, mode):
    player = launch(SECRET)
    MODE_SCENES[mode.spec.name](player)
    assert player.window.findChild(BoardModel).snapshot.mode == mode.spec.name


@pytest.mark.parametrize(
    ("scene", "order"),
    [
        ("hint", ["hint-guess", "use-hint", "hint-reason", "hint-split", "codes-left", "hint"]),
        ("notebook", ["undo-mark", "note-1-1", "trial", "try-row", "codes-left", "give-up"]),
        ("why", ["where-to-look", "next-hint", "fact", "step-1", "step-2", "note-1-1", "hint"]),
        ("build", ["build-1", "build-2", "build-next", "note-1-1", "codes-left", "build"]),
        ("review", ["verdict", "retry", "better-guess", "review-1", "numbers"]),
        ("statistics", ["history-tabs", "statistics-variant", "won", "best-time", "histogram"]),
        ("history", ["games", "open-game", "nav-play", "history-tabs", "filter-variant"]),
        ("rules-2", ["rules-tabs", "example-code-1", "example-reply", "example-passes", "close"]),
    ],
)
def test_texts_are_visited_in_reading_order(launch, scene, order):
    player = launch(SECRET)
    window = SCENES[scene](player)
    player.wait_for_coach()
    player.let_go(QPoint(1, 1))
    visited = [stop.accessibleIdentifier() for stop in tab_stops(player, window)]
    assert [identifier for identifier in visited if identifier in order] == order
