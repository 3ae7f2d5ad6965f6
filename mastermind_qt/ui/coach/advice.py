"""A guess, the reason for it, and a chart of how it splits the codes."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.protocol.answers import Suggestion
from mastermind_qt.text.advice import reasons
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import PegStrip


class AdviceView(QWidget):
    def __init__(self, scale: Scale, identifier: str, beside: QWidget | None = None) -> None:
        super().__init__()
        appearance = scale.appearance
        self._pegs, self._reasons = PegStrip(scale * 1.1), Text(identifier=f"{identifier}-reason")
        self._chart = SplitChart(appearance, f"{identifier}-split")
        identify(self._pegs, f"{identifier}-guess")
        top = hbox(grow(self._pegs))
        if beside is not None:
            top.addWidget(beside)
        column = vbox(top, self._reasons, on=self)
        self._caption = Text(self.tr("Codes left after each reply"), "caption")
        column.addSpacing(appearance.em // 2)
        fill(column, self._caption, grow(self._chart), STRETCH)
        scale.keep(self, self._chart.setMaximumHeight, 11)

    def show_advice(self, advice: Suggestion | None, alphabet: Alphabet) -> None:
        self.setVisible(advice is not None)
        if advice is None:
            return
        self._pegs.show_pegs(advice.guess, alphabet)
        self._reasons.setText(reasons(advice))
        self._chart.show_splits(len(advice.guess), advice.split)
        for widget in (self._caption, self._chart):
            widget.setVisible(advice.left > 1)
