import pytest
from PySide6.QtWidgets import QLabel

from mastermind_qt.ui.widgets.labels import Text

WORDS = "Some words that take more than one line. " * 3


@pytest.mark.parametrize(
    "change",
    [
        lambda label: label.setText(WORDS * 2),
        lambda label: label.setStyleSheet("font-size: 30px"),
        lambda label: label.setStyleSheet("padding: 20px"),
        lambda label: label.setMinimumHeight(500),
    ],
    ids=["text", "font", "padding", "least height"],
)
def test_a_remembered_height_follows_a_change(dressed_app, qtbot, change):
    label = Text(WORDS)
    qtbot.addWidget(label)
    label.show()
    before = label.heightForWidth(200)
    change(label)
    assert before < label.heightForWidth(200) == QLabel.heightForWidth(label, 200)
