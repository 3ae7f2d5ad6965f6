"""How to read a reply."""

from mastermind_qt.models.coach import Coaching
from mastermind_qt.play.occasions import Riddle, Standing
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui import wording
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.screens.play.key_guide import KeyGuide
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.cards import StateCard
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.legend import Legend
from mastermind_qt.ui.widgets.passes import PassesDiagram


class RepliesCard(StateCard):
    """The legend during a game; afterwards, how any one reply came about."""

    def __init__(self, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._keys = KeyGuide(actions)
        self._caption = Text(role="caption")
        self._legend = Legend(appearance)
        self._diagram = PassesDiagram(appearance)
        self._passes = Text()
        self._tips = Text(role="muted")
        identify(self._passes, "passes")
        self.add(self._caption, self._legend, self._diagram, self._passes, self._keys)
        self.column.addStretch()
        self.column.addWidget(self._tips)

    def scale_to(self, em: float) -> None:
        super().scale_to(em)
        self._legend.scale_to(em)
        self._diagram.scale_to(em * 1.15)
        self._keys.scale_to(em)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        explanation, row = snapshot.explanation, snapshot.explained_row
        roomy = not (coaching.shown or snapshot.occasion) or (
            snapshot.aid is None and self.window().height() > self.em * 55
        )
        self._keys.setVisible(
            roomy and not snapshot.over and not isinstance(snapshot.occasion, Standing | Riddle)
        )
        self._keys.show_rules(snapshot.rules)
        self._legend.show_words()
        self._legend.setVisible(explanation is None)
        self._diagram.setVisible(explanation is not None)
        self._passes.setVisible(explanation is not None)
        if explanation is None or row is None:
            self._caption.setText(self.tr("Reading a reply"))
        else:
            self._caption.setText(self.tr("How guess {number} was scored").format(number=row + 1))
            self._diagram.show_explanation(explanation)
            self._passes.setText("\n".join(wording.passes(explanation, self._appearance)))
        self._tips.setText(self._tip(snapshot))

    def _tip(self, snapshot: Snapshot) -> str:
        if snapshot.over:
            return self.tr("Click any row to see how its reply came about.") * bool(snapshot.clues)
        if isinstance(snapshot.occasion, Riddle):
            return self.tr("Tip: a guess fits a row if, as the code, it would give that reply.")
        tips = (
            wording.opening(snapshot.rules),
            self.tr("Tip: right-click a {colour} in the tray to mark it as ruled out or certain."),
            self.tr("Tip: the padlock on a peg holds it in place for the next row."),
            self.tr("Tip: click a row’s number to copy that guess."),
            self.tr("Tip: before you check, ask whether your guess fits every reply so far."),
        )
        return tips[min(len(snapshot.clues), len(tips) - 1)].format(
            **wording.words(self._appearance)
        )
