"""The one aid that the player has asked for: a fact, a guess, the grid or the list."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.models.coach import Coaching
from mastermind_qt.play.intents import Aid
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import coach
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.code_list import CodeList
from mastermind_qt.ui.coach.grid import ChanceGrid
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.labels import Text


class Aids(QWidget):
    def __init__(self, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._fact = Text(role="lead")
        identify(self._fact, "hint-fact")
        use = ActionButton(actions["use-hint"], text=self.tr("Use"))
        self._advice, self._uncover = (
            AdviceView(appearance, "hint", use),
            ActionButton(actions["uncover"]),
        )
        self._grid, self._list = ChanceGrid(appearance), CodeList(appearance)
        self._list.intended.connect(actions.intended)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (self._fact, self._advice, self._grid, self._list):
            column.addWidget(part, 1)
        column.addWidget(self._uncover)

    def scale_to(self, em: float) -> None:
        self._advice.scale_to(em)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        aid, fact, advice = snapshot.help.aid, coaching.fact, coaching.suggestion
        self._fact.setText(coach.fact(fact, snapshot.face) if fact else "")
        self._fact.setVisible(fact is not None)
        self._advice.show_advice(advice, snapshot.face)
        self._uncover.setVisible(advice is not None)
        if aid is Aid.GRID:
            self._grid.show_chances(coaching.tally.chances if coaching.tally else (), snapshot.face)
        self._grid.setVisible(aid is Aid.GRID)
        self._list.codes.show_codes(coaching.codes, snapshot.rules)
        self._list.setVisible(aid is Aid.LIST)
