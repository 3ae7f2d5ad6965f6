"""The size at which one part of the window is drawn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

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
