"""The size at which one part of the window is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.metrics import Metrics


@dataclass(frozen=True)
class Scale:
    """An appearance, with one of the window's ems. A widget is given it, and sizes itself:

    self._pegs = PegStrip(scale * 0.85)
    scale.follow(self._fit)
    """

    appearance: Appearance
    em_of: Callable[[Metrics], float] = lambda metrics: metrics.text_em

    def __mul__(self, factor: float) -> "Scale":
        return replace(self, em_of=lambda metrics: self.em_of(metrics) * factor)

    @property
    def metrics(self) -> Metrics:
        return self.appearance.metrics

    @property
    def em(self) -> float:
        return self.em_of(self.metrics)

    def px(self, ems: float) -> int:
        return round(self.em * ems)

    def follow(self, fit: Callable[[], None]) -> None:
        """Calls `fit` now and whenever the metrics change. It must be a method of a widget, so
        that the calls end with the widget."""
        fit()
        self.appearance.metrics_changed.connect(fit)

    def keep(self, owner: QObject, setter: Callable[[int], None], ems: float) -> None:
        """Keeps one length at so many ems: `scale.keep(self, chart.setMaximumHeight, 10)`."""
        self.follow(_Call(lambda: setter(self.px(ems)), owner).run)


class _Call(QObject):
    """Ends the calls of a function together with its owner."""

    def __init__(self, function: Callable[[], None], owner: QObject) -> None:
        super().__init__(owner)
        self._function = function

    def run(self) -> None:
        self._function()
