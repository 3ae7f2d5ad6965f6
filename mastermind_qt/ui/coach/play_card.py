"""The coach during a game. It keeps to the bottom, so that what it shows never moves it."""

from mastermind_qt.play import intents
from mastermind_qt.play.intents import Aid
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import CodesLeft
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.labels import Line


class CoachCard(StateCard):
    slim, elastic = True, False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions = context.actions
        self._count, self._note = CodesLeft(), Line(role="small", identifier="help-note")
        self._hint = ActionButton(actions[commands.HINT])
        self._views = {
            Aid.GRID: ActionButton(actions[commands.SHOW_GRID], text=self.tr("Grid")),
            Aid.LIST: ActionButton(actions[commands.SHOW_CODES], text=self.tr("List")),
        }
        self.add(self._count, ButtonRow(self._hint, *self._views.values()), self._note)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, aid = presenter.snapshot, presenter.snapshot.help.aid
        self._count.show_count(presenter.findings.tally, snapshot.rules)
        for view, button in self._views.items():
            button.show_lit(aid is view)
            button.setVisible(snapshot.allows(intents.Consult))
        hinted = aid in (Aid.FACT, Aid.GUESS)
        self._hint.setText(self.tr("Best guess") if hinted else self.tr("Hint"))
        self._note.setText(presenter.stakes().price_of_help)
