"""The one aid that the player has asked for: a fact, a guess, the grid or the list."""

from mastermind_qt.play.intents import Aid
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.code_list import CodeList
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.grid import ChanceGrid
from mastermind_qt.ui.coach.hint import HintView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow


class AidCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, actions, appearance, scale = context
        self._caption, self._hint = Text(role="caption"), HintView(context)
        self._advice = AdviceView(
            scale, "hint", ActionButton(actions[commands.USE_HINT], text=self.tr("Use"))
        )
        self._uncover = ActionButton(actions[commands.UNCOVER])
        self._grid = ChanceGrid(appearance, "grid")
        self._list = CodeList(appearance, takes_focus=True)
        self._list.intended.connect(actions.intended)
        self.add(self._caption, Waiting(session.board))
        aids = (self._hint, self._advice, self._grid, self._list)
        self.add(*map(grow, aids), STRETCH, self._uncover)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, findings = presenter.snapshot, presenter.findings
        aid, advice = snapshot.help.aid, findings.suggestion
        captions = {
            Aid.GUESS: self.tr("Best guess"),
            Aid.GRID: self.tr("The chance of each peg in each slot"),
            Aid.LIST: self.tr("Codes that still fit. Choose one to fill the row."),
        }
        self._caption.setText(captions.get(aid or Aid.FACT, self.tr("Hint")))
        self._hint.show_state(presenter)
        self._advice.show_advice(advice, snapshot.alphabet)
        self._uncover.setVisible(advice is not None and self._uncover.isEnabled())
        if aid is Aid.GRID:
            self._grid.show_chances(
                findings.tally.chances if findings.tally else (), snapshot.alphabet
            )
        self._grid.setVisible(aid is Aid.GRID)
        self._list.codes.show_codes(findings.codes, snapshot.rules)
        self._list.setVisible(aid is Aid.LIST)
