"""The coach during a game. It keeps to the bottom, so that what it shows never moves it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QMenu

from mastermind_qt.play import intents
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import CodesLeft
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton, Button, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox


class CoachCard(StateCard):
    slim, share, spacing = True, 0, 0.4

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions = context.actions
        self._count, self._note = CodesLeft(), Text(role="small", identifier="help-note")
        self._build = ActionButton(actions[commands.BUILD])
        self._more = Button(self.tr("More"), "more-help")
        self._more.setProperty("listing", True)
        menu = QMenu(self._more)
        menu.addActions([actions[command] for command in commands.MORE_HELP])
        self._more.setMenu(menu)
        buttons = ButtonRow(ActionButton(actions[commands.HINT]), self._build, self._more)
        self._top = hbox(grow(self._count, 4), grow(self._note, 3), spacing=2)
        self.add(self._top, buttons)
        self.scale.follow(self._fit)

    def _fit(self) -> None:
        stacked, way, align = self.scale.metrics.cramped, QBoxLayout.Direction, Qt.AlignmentFlag
        self._top.setDirection(way.TopToBottom if stacked else way.LeftToRight)
        side = align.AlignLeft if stacked else align.AlignRight
        self._note.setAlignment(side | align.AlignVCenter)

    def show_state(self, presenter: Presenter) -> None:
        snapshot = presenter.snapshot
        self._count.show_count(presenter.findings.tally, snapshot.rules)
        self._build.show_lit(snapshot.help.aid is intents.Aid.BUILD)
        self._build.setVisible(snapshot.allows(intents.BuildAGuess))
        self._more.setVisible(snapshot.allows(intents.FillIn) or snapshot.allows(intents.Consult))
        self._note.setText(presenter.stakes().price_of_help)
