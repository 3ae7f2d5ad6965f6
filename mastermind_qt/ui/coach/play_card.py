"""The coach during a game."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.models.coach import Coaching, CoachModel
from mastermind_qt.play.intents import Aid
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.cards import StateCard
from mastermind_qt.ui.widgets.labels import Text

if TYPE_CHECKING:
    from mastermind_qt.ui.coach.aids import Aids


class CoachCard(StateCard):
    def __init__(self, model: CoachModel, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._model, self._actions, self._appearance = model, actions, appearance
        self._caption, self._count = Text(role="caption"), CodesLeft()
        self._aids: Aids | None = None
        self._hint = ActionButton(actions["hint"], "primary")
        self._views = {
            Aid.GRID: ActionButton(actions["show-grid"], text=self.tr("Grid")),
            Aid.LIST: ActionButton(actions["show-codes"], text=self.tr("List")),
        }
        buttons = QHBoxLayout()
        for button in (*self._views.values(), self._hint):
            button.setProperty("snug", True)
            buttons.addWidget(button, 2 if button is self._hint else 1)
        self.add(self._caption, self._count)
        # Above what they show, so that they stay under the pointer.
        self.column.addLayout(buttons)
        self.add(Waiting(model))

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        aid, assisted = snapshot.aid, self.tr("Coach · assisted game")
        self._caption.setText(assisted if snapshot.assisted else self.tr("Coach"))
        self._count.show_count(coaching, snapshot.rules)
        for view, button in self._views.items():
            button.show_lit(aid is view)
        hinted = aid in (Aid.FACT, Aid.GUESS)
        self._hint.setText(self.tr("Best guess") if hinted else self.tr("Hint"))
        if aid is not None and self._aids is None:
            from mastermind_qt.ui.coach.aids import Aids

            self._aids = Aids(self._model, self._actions, self._appearance)
            self.add(self._aids, stretch=1)
            chain_after(self._hint, self._aids)
        if self._aids is not None:
            self._aids.scale_to(self.em)
            self._aids.show_state(snapshot, coaching)
            self._aids.setVisible(aid is not None)
