"""How to read a reply."""

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Explanation, explain
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.replies import passes
from mastermind_qt.text.variants import opening
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH
from mastermind_qt.ui.widgets.legend import Legend
from mastermind_qt.ui.widgets.passes import PassesDiagram


def _example(rules: Rules) -> Explanation | None:
    """Returns that of the rules dialog, if it could be played on this board."""
    code, guess, _ = map(rules.alphabet.read, wording(rules.alphabet).example)
    suits = len(code) == rules.length and max(*code, *guess) < rules.symbols
    return explain(code, guess) if suits else None


class RepliesCard(StateCard):
    """The legend and an example before the first reply, and then how any one reply came about."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._caption = Text(role="caption")
        self._legend = Legend(self.scale)
        self._diagram = PassesDiagram(self.scale * 1.15)
        self._passes = Text(identifier="passes")
        self._tips = Text(role="muted")
        self._example = Text(self.tr("An example, from another game"), "caption")
        self._example_passes = Text(role="muted", identifier="sample-passes")
        self.add(self._caption, self._legend, self._example, self._diagram)
        self.add(self._passes, self._example_passes)
        self.add(STRETCH, self._tips)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, style = presenter.snapshot, self.context.appearance.reply_style
        explanation, row = presenter.findings.scoring, presenter.viewing.row
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(explanation is None)
        roomy = self.scale.metrics.tall
        beginning = presenter.panel().cards == () and not (snapshot.clues or snapshot.over)
        example = _example(snapshot.rules) if roomy and beginning else None
        if example is not None:
            self._diagram.show_explanation(example, snapshot.alphabet)
            self._example_passes.setText("\n".join(passes(example, snapshot.alphabet, style)))
        self._example.setVisible(example is not None)
        spelt_out = example is not None and self.scale.metrics.very_tall
        self._example_passes.setVisible(spelt_out)
        unwritten = example is not None and not spelt_out
        self._diagram.setAccessibleDescription(self._example_passes.text() if unwritten else "")
        self.share = int(not roomy or (example or explanation) is not None)
        self._diagram.setVisible((example or explanation) is not None)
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
