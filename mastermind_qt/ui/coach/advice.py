"""A guess, the reason for it, and a chart of how it splits the codes."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.engine.variants import Face
from mastermind_qt.protocol.answers import Suggestion
from mastermind_qt.text.coach import reasons
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.charts import Bar, BarChart
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.picture import PegStrip


class AdviceView(QWidget):
    def __init__(
        self, appearance: Appearance, identifier: str, beside: QWidget | None = None
    ) -> None:
        super().__init__()
        self._pegs, self._reasons, self._chart = (
            PegStrip(appearance),
            Text(),
            BarChart(appearance),
        )
        identify(self._pegs, f"{identifier}-guess")
        identify(self._reasons, f"{identifier}-reason")
        identify(self._chart, f"{identifier}-split")
        top = QHBoxLayout()
        top.addWidget(self._pegs, 1)
        if beside is not None:
            top.addWidget(beside)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self._reasons)
        self._caption = Text(self.tr("Codes left by each reply (in place, misplaced)"), "caption")
        column.addSpacing(appearance.em // 2)
        column.addWidget(self._caption)
        column.addWidget(self._chart, 1)
        column.addStretch()
        self._chart.setMinimumHeight(appearance.em * 6)

    def scale_to(self, em: float) -> None:
        self._pegs.scale_to(em * 1.1)
        self._chart.setMaximumHeight(round(em * 11))

    def show_advice(self, advice: Suggestion | None, face: Face) -> None:
        self.setVisible(advice is not None)
        if advice is None:
            return
        self._pegs.show_pegs(advice.guess, face)
        self._reasons.setText(reasons(advice))
        #: A reply, and the number of codes that would give it.
        part = self.tr("{0} in place, {1} misplaced: {size}.")
        said = (part.format(*reply, size=number(size)) for reply, size in advice.split.items())
        bars = [Bar("{},{}".format(*reply), size) for reply, size in advice.split.items()]
        self._chart.show_bars(bars, (), " ".join(said))
        for widget in (self._caption, self._chart):
            widget.setVisible(advice.left > 1)
