"""The one animation: something arrives. It changes only how a widget paints."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.paint.appearance import Appearance

DURATION_MS = 160


class Arrival(QVariantAnimation):
    def __init__(self, widget: QWidget, appearance: Appearance) -> None:
        super().__init__(widget)
        self._widget = widget
        self._appearance = appearance
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(DURATION_MS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(self._repaint)

    @property
    def progress(self) -> float:
        """From 0 to 1 while it runs, and 1 at rest."""
        return float(self.currentValue()) if self.state() is self.State.Running else 1.0

    def play(self) -> None:
        self.stop()
        if self._appearance.motion and self._widget.isVisible():
            self.start()

    def _repaint(self) -> None:
        self._widget.update()
