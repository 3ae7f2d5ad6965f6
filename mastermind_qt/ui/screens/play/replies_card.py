"""How to read a reply."""

from mastermind_qt.text.replies import passes
from mastermind_qt.text.variants import opening
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH
from mastermind_qt.ui.widgets.legend import Legend
from mastermind_qt.ui.widgets.passes import PassesDiagram


class RepliesCard(StateCard):
    """The legend before the first reply; afterwards, how any one reply came about."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._caption = Text(role="caption")
        self._legend = Legend(self.scale)
        self._diagram = PassesDiagram(self.scale * 1.15)
        self._passes = Text(identifier="passes")
        self._tips = Text(role="muted")
        self.add(self._caption, self._legend, self._diagram, self._passes)
        self.add(STRETCH, self._tips)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, style = presenter.snapshot, self.context.appearance.reply_style
        explanation, row = presenter.findings.scoring, presenter.viewing.row
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(explanation is None)
        self._diagram.setVisible(explanation is not None)
        self._passes.setVisible(explanation is not None)
        if explanation is None or row is None:
            self._caption.setText(self.tr("Reading a reply"))
        else:
            self._caption.setText(self.tr("How guess {number} was scored").format(number=row + 1))
            self._diagram.show_explanation(explanation, snapshot.alphabet)
            self._passes.setText("\n".join(passes(explanation, snapshot.alphabet, style)))
        afterwards = (
            self.tr("Click any row to see how its reply came about.") if snapshot.clues else ""
        )
        self._tips.setText(afterwards if snapshot.over else opening(snapshot.rules))
