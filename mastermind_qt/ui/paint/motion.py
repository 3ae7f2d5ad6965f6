"""Animations. They change only how a widget paints, so they never delay input."""

from PySide6.QtCore import QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.paint.appearance import Appearance

SETTLE_MS = 160
REPLY_PEG_MS = 70  # from one small peg's landing to the next


class Animation(QVariantAnimation):
    def __init__(self, widget: QWidget, appearance: Appearance) -> None:
        super().__init__(widget)
        self._widget = widget
        self._appearance = appearance
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._repaint)

    @property
    def progress(self) -> float:
        """Steadily from 0 to 1 while it runs, and 1 at rest."""
        return float(self.currentValue()) if self.state() is self.State.Running else 1.0

    def play(self, milliseconds: int = SETTLE_MS) -> bool:
        """Returns whether it started: it does not with motion off, or on a hidden widget."""
        self.stop()
        self.setDuration(milliseconds)
        if self._appearance.motion and self._widget.isVisible():
            self.start()
        return self.state() is self.State.Running

    def _repaint(self) -> None:
        self._widget.update()


def eased(progress: float) -> float:
    return QEasingCurve(QEasingCurve.Type.OutCubic).valueForProgress(progress)


def in_turn(progress: float, place: int, count: int) -> float:
    """The eased progress of one of `count` things that move one after another, overlapping."""
    return eased((progress * (count + 1) - place) / 2)
