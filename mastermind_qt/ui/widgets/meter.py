"""A bar that pictures a share, beside the words that give it."""

from PySide6.QtWidgets import QFrame, QHBoxLayout


class Meter(QFrame):
    """Not a progress bar, whose every change a screen reader would call out as a percentage."""

    def __init__(self, *, warning: bool = False) -> None:
        super().__init__()
        self.setProperty("role", "meter")
        self._filled = QFrame()
        self._filled.setProperty("role", "meter-warning" if warning else "meter-filled")
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.addWidget(self._filled)
        self._row.addStretch()

    def show_share(self, part: int, whole: int) -> None:
        self._filled.setVisible(part > 0)
        self._row.setStretch(0, part)
        self._row.setStretch(1, whole - part)
