"""The card of the computer, when it is the one that guesses."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from mastermind_qt.modes.making import OPPONENT, EnterCode, Opponent
from mastermind_qt.play import intents
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text import advice
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.making import ENTER_CODE
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.keys import is_typing
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox


class OpponentChoice(Choice):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_typing(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class OpponentCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._choice = OpponentChoice(self.tr("Opponent"), "opponent", advice.strategy_names())
        self._choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._choice.activated.connect(self._choose)
        self._about, self._count = Text(role="muted"), CodesLeft()
        self._advice = AdviceView(context.scale, "opponent")
        self._enter = ActionButton(context.actions[ENTER_CODE])
        self.add(hbox(grow(Text(self.tr("Opponent"), "caption")), self._choice))
        self.add(self._about, self._count, Waiting(context.session.board))
        self.add(grow(self._advice), STRETCH, self._enter)

    def show_state(self, presenter: Presenter) -> None:
        snapshot = presenter.snapshot
        opponent = snapshot.detail_as(Opponent)
        self._choice.choose(opponent.strategy)
        self._about.setText(
            {
                Strategy.PERFECT: self.tr("It plays for the fewest guesses on average."),
                Strategy.KNUTH: self.tr(
                    "Donald Knuth’s method: it picks the guess whose worst reply leaves the "
                    "fewest codes."
                ),
                Strategy.CASUAL: self.tr("It plays any code that fits the replies."),
            }[opponent.strategy]
        )
        self._count.show_count(presenter.findings.tally, snapshot.rules)
        self._advice.show_advice(presenter.findings.suggestion, snapshot.alphabet)
        self._enter.setVisible(snapshot.allows(EnterCode) and snapshot.amended_row is None)

    def _choose(self) -> None:
        # A resumed game may have another opponent than the settings, so both are told.
        session = self.context.session
        choices = session.services.settings.choices.having(OPPONENT, self._choice.currentData())
        session.play.send(intents.ChangeOptions(choices))
        session.services.settings.adopt(choices)
