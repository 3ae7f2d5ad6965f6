"""A fact about the code, and on request the steps to it."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.play import intents
from mastermind_qt.protocol.deductions import Ending
from mastermind_qt.text.hints import hint_in_words
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import PegStrip


class HintView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        actions, self._scale = context.actions, context.scale
        self._peg = PegStrip(self._scale * 0.85)
        self._fact = Text(role="lead", identifier="hint-fact")
        self._peg.stop = False
        self._why = ActionButton(actions[commands.WHY])
        self._another = ActionButton(actions[commands.ANOTHER_FACT])
        self._list = ActionButton(
            actions[commands.SHOW_CODES], text=self.tr("Show the codes that fit")
        )
        identify(self._list, "offer-codes")
        self._steps = StepsView(context)
        top = hbox(self._peg, grow(self._fact))
        buttons = ButtonRow(self._why, self._another, self._list)
        vbox(top, buttons, grow(self._steps), STRETCH, on=self, spacing=6)
        self._scale.follow(self._fit)

    def _fit(self) -> None:
        # Two lines, so that the buttons stay under the pointer from one fact to the next.
        self._fact.setMinimumHeight(self._scale.px(3.4))

    def show_state(self, presenter: Presenter) -> None:
        """Until the next hint comes, the last one stays, so that nothing jumps."""
        snapshot, hint = presenter.snapshot, presenter.findings.hint
        if hint is None and presenter.viewing.hint:
            return
        self.setVisible(hint is not None)
        if hint is None:
            return
        self._peg.show_pegs(
            hint.facts[0].symbols if len(hint.facts) == 1 else (), snapshot.alphabet
        )
        self._peg.setAccessibleName("")
        self._peg.setVisible(len(hint.facts) == 1)
        self._fact.setText(hint_in_words(hint, snapshot, can_build=False).spoken)
        self._why.show_lit(presenter.viewing.unfolded)
        for button in (self._why, self._another):
            button.setVisible(bool(hint.facts))
        stops_short = hint.ending in (Ending.STOPS_SHORT, Ending.ONLY_FILLER)
        self._list.setVisible(stops_short and snapshot.allows(intents.Consult))
        self._steps.show_steps(presenter)
