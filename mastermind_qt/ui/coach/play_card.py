"""The coach during a game."""

from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.play.intents import Aid
from mastermind_qt.ui.coach.aids import Aids
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.modes.presenter import Context, Presenter, StateCard
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.labels import Text


class CoachCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions = context.actions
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
        self.add(Waiting(context.session.coach.model))

    def show_state(self, presenter: Presenter) -> None:
        snapshot, coaching = presenter.snapshot, presenter.coaching
        aid, assisted = snapshot.help.aid, self.tr("Coach · assisted game")
        self._caption.setText(assisted if snapshot.help.assisted else self.tr("Coach"))
        self._count.show_count(coaching.tally, snapshot.rules)
        for view, button in self._views.items():
            button.show_lit(aid is view)
        hinted = aid in (Aid.FACT, Aid.GUESS)
        self._hint.setText(self.tr("Best guess") if hinted else self.tr("Hint"))
        if aid is not None and self._aids is None:
            self._aids = Aids(self.context.actions, self.context.appearance)
            self.add(self._aids, stretch=1)
            chain_after(self._hint, self._aids)
        if self._aids is not None:
            self._aids.scale_to(self.em)
            self._aids.show_state(snapshot, coaching)
            self._aids.setVisible(aid is not None)
