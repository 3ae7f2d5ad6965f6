"""A bar that pictures a share, beside the words that give it."""

from PySide6.QtWidgets import QFrame

from mastermind_qt.ui.widgets.layouts import STRETCH, hbox


class ShareBar(QFrame):
    """With a QProgressBar, a screen reader would call out every change as a percentage."""

    def __init__(self, *, warning: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "meter")
        self._filled = QFrame()
        self._filled.setProperty("role", "meter-warning" if warning else "meter-filled")
        self._row = hbox(self._filled, STRETCH, on=self)

    def show_share(self, part: int, whole: int) -> None:
        self._filled.setVisible(part > 0)
        self._row.setStretch(0, part)
        self._row.setStretch(1, whole - part)
