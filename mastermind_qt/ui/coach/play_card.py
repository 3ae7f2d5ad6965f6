"""The coach during a game."""

from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.models.board import Snapshot, face_of
from mastermind_qt.models.coach import Coaching, CoachModel
from mastermind_qt.modes.intents import Aid
from mastermind_qt.ui.access import identify
from mastermind_qt.ui.actions import Actions
from mastermind_qt.ui.coach import wording
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.code_list import CodeList
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.coach.grid import ChanceGrid
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.widgets import ActionButton, Card, Text


class CoachCard(Card):
    def __init__(self, model: CoachModel, actions: Actions, look: Look) -> None:
        super().__init__()
        self._caption, self._count = Text(role="caption"), CodesLeft()
        self._fact = Text(role="lead")
        identify(self._fact, "hint-fact")
        self._advice = AdviceView(
            look, "hint", ActionButton(actions["use-hint"], text=self.tr("Use"))
        )
        self._grid, self._list = ChanceGrid(look), CodeList(model.codes, look)
        self._list.intended.connect(actions.intended)
        self._hint = ActionButton(actions["hint"], "primary")
        self._uncover = ActionButton(actions["uncover"])
        self._views = {
            Aid.GRID: ActionButton(actions["show-grid"], text=self.tr("Grid")),
            Aid.LIST: ActionButton(actions["show-codes"], text=self.tr("List")),
        }
        buttons = QHBoxLayout()
        for button in (*self._views.values(), self._hint):
            button.setProperty("snug", True)
            buttons.addWidget(button, 1 if button in self._views.values() else 2)
        self.add(self._caption, self._count)
        # Above what they show, so that they stay under the pointer.
        self.column.addLayout(buttons)
        self.add(Waiting(model), self._fact)
        self.add(self._advice, self._grid, self._list, stretch=1)
        self.add(self._uncover)

    def scale_to(self, em: float) -> None:
        super().scale_to(em)
        self._advice.scale_to(em)

    def wanted(self, snapshot: Snapshot, coaching: Coaching) -> bool:
        return coaching.shown and not snapshot.over

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        aid, fact, advice = snapshot.aid, coaching.fact, coaching.suggestion
        self._caption.setText(
            self.tr("Coach · assisted game") if snapshot.assisted else self.tr("Coach")
        )
        self._count.show_count(coaching, snapshot.rules)
        for view, button in self._views.items():
            button.show_lit(aid is view)
        self._hint.setText(
            self.tr("Best guess") if aid in (Aid.FACT, Aid.GUESS) else self.tr("Hint")
        )
        self._uncover.setVisible(aid is Aid.GUESS)
        self._fact.setText(wording.fact(fact, face_of(snapshot.rules)) if fact else "")
        self._fact.setVisible(fact is not None)
        if advice is not None:
            self._advice.show_advice(advice)
        self._advice.setVisible(advice is not None)
        if aid is Aid.GRID:
            self._grid.show_chances(coaching.tally.chances if coaching.tally else ())
        self._grid.setVisible(aid is Aid.GRID)
        self._list.setVisible(aid is Aid.LIST)
