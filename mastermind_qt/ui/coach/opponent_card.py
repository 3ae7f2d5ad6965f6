"""What the computer is thinking, when it is the one that guesses."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.models.coach import Coaching, CoachModel
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.ui.coach import wording
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.shell.keys import is_typing
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.cards import StateCard
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text


class OpponentChoice(Choice):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_typing(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class OpponentCard(StateCard):
    def __init__(self, model: CoachModel, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._actions = actions
        self._choice = OpponentChoice(
            self.tr("Opponent"), "opponent", map(wording.strategy_name, Strategy)
        )
        self._choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._choice.activated.connect(self._choose)
        self._about, self._count = Text(role="muted"), CodesLeft()
        self._advice = AdviceView(appearance, "opponent")
        self._enter = ActionButton(actions["enter-code"])
        top = QHBoxLayout()
        top.addWidget(Text(self.tr("Opponent"), "caption"), 1)
        top.addWidget(self._choice)
        self.column.addLayout(top)
        self.add(self._about, self._count, Waiting(model))
        self.column.addWidget(self._advice, 1)
        self.column.addStretch()
        self.column.addWidget(self._enter)

    def scale_to(self, em: float) -> None:
        super().scale_to(em)
        self._advice.scale_to(em)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        strategy = snapshot.opponent.strategy if snapshot.opponent else Strategy.PERFECT
        self._choice.setCurrentIndex(list(Strategy).index(strategy))
        self._about.setText(
            {
                Strategy.PERFECT: self.tr("It plays for the fewest guesses on average."),
                Strategy.KNUTH: self.tr("It makes the worst case as small as it can."),
                Strategy.CASUAL: self.tr("It plays any code that fits the replies."),
            }[strategy]
        )
        self._count.show_count(coaching, snapshot.rules)
        if coaching.suggestion is not None:
            self._advice.show_advice(coaching.suggestion)
        self._advice.setVisible(coaching.suggestion is not None)
        self._enter.setVisible(
            snapshot.allows(intents.EnterCode) and snapshot.task is not Task.AMEND
        )

    def _choose(self, index: int) -> None:
        self._actions[f"opponent-{list(Strategy)[index]}"].trigger()
