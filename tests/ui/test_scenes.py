import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea, QWidget

from tests.scenes import SCENES, SECRET
from tests.ui.reading import name_of, tab_stops


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.slow
def test_at_640_by_480_nothing_is_clipped_and_every_control_has_a_name(launch, scene):
    player = launch(SECRET, size=(640, 480))
    window = SCENES[scene](player)
    player.wait_for_coach()
    for _ in range(3):  # a scroll bar that appears lays its page out again
        QApplication.processEvents()
    assert window.width() <= 640
    assert window.height() <= 480
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        what = (type(widget).__name__, widget.accessibleIdentifier())
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert name_of(widget), what
        if isinstance(widget, QScrollArea):
            assert widget.widget().width() <= widget.viewport().width(), what
        if isinstance(widget, QPushButton):
            assert widget.fontMetrics().horizontalAdvance(widget.text()) < widget.width(), what
    player.let_go(QPoint(1, 1))


@pytest.mark.parametrize(
    ("scene", "order"),
    [
        ("hint", ["hint-guess", "use-hint", "hint-reason", "hint-split", "codes-left", "hint"]),
        ("grid", ["grid", "codes-left", "hint", "give-up"]),
        ("review", ["verdict", "retry", "best-guess", "review-1", "numbers"]),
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
