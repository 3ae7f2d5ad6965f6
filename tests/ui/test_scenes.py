import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QPushButton, QScrollArea, QWidget

from tests.scenes import SCENES, SECRET


@pytest.mark.parametrize("scene", SCENES)
def test_at_640_by_480_nothing_is_clipped_and_every_control_has_a_name(launch, scene):
    player = launch(SECRET, size=(640, 480))
    window = SCENES[scene](player)
    player.wait_for_coach()
    assert window.width() <= 640
    assert window.height() <= 480
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        what = (type(widget).__name__, widget.accessibleIdentifier())
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), what
        if isinstance(widget, QScrollArea):
            assert widget.widget().width() <= widget.viewport().width(), what
        if isinstance(widget, QPushButton):
            assert widget.fontMetrics().horizontalAdvance(widget.text()) < widget.width(), what
    player.let_go(QPoint(1, 1))
