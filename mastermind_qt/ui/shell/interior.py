"""Joins the menus to the rail and the screens. A new language or palette has it built again."""

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenuBar, QWidget

from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.play.intents import Intent
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.actions.command import Run
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.daily.unplayed import Unplayed
from mastermind_qt.ui.screens.play.guide import Guide
from mastermind_qt.ui.shell.alerts import Alerts
from mastermind_qt.ui.shell.menus import menus
from mastermind_qt.ui.shell.navigation import ICONS, Navigation
from mastermind_qt.ui.shell.rail import Rail
from mastermind_qt.ui.widgets.layouts import grow, hbox, vbox


class Interior(QWidget):
    def __init__(self, workspace: Workspace, appearance: Appearance, menu_bar: QMenuBar) -> None:
        super().__init__()
        session = workspace.main
        self._players = session.services.players
        self._actions = Actions(menu_bar, menus(), session, self)
        context = Context(session, self._actions, appearance, Scale(appearance))
        self.navigation = Navigation(context, workspace)
        self.rail = Rail(self._actions, ICONS, self._players, appearance)
        self.unplayed = Unplayed(session, self.rail.buttons[commands.DAILY].show_mark, self)
        Guide(context, workspace.pointers, self.navigation.play.board)
        self.alerts = Alerts(workspace)
        column = vbox(grow(self.navigation))
        row = hbox(grow(column), on=self, spacing=0)
        row.setSizeConstraint(row.SizeConstraint.SetNoConstraint)
        # These are added last, so that Tab reaches the screen first.
        row.insertWidget(0, self.rail)
        column.insertWidget(0, self.alerts)
        self.alerts.show_notices()
        self.alerts.show_failure()
        self._connect()

    def take_key(self, event: QKeyEvent) -> None:
        """Pegs can be typed wherever the focus is."""
        if (screen := self.navigation.in_play) is None:
            event.ignore()
            return
        event.accept()
        screen.board.keyPressEvent(event)
        if not event.isAccepted():
            self._actions.trigger_typed(event)

    def _connect(self) -> None:
        navigation = self.navigation
        self._actions.commanded.connect(self._run)
        self._actions.intended.connect(self._perform)
        self._actions.lesson_wanted.connect(navigation.show_lesson)
        navigation.players_wanted.connect(self._show_players)
        navigation.moved.connect(self._follow_screen)
        self.alerts.focus_returned.connect(lambda: navigation.current.enter())

    def _show_players(self) -> None:
        from mastermind_qt.ui.shell.player_menu import PlayerMenu

        menu, button = PlayerMenu(self._players, self), self.rail.buttons[commands.PLAYERS]
        menu.removal_wanted.connect(self.alerts.ask_before_removing)
        menu.popup(button.mapToGlobal(button.rect().topRight()))

    def _run(self, command: Run) -> None:
        command(self.navigation)

    def _perform(self, intent: Intent) -> None:
        if (screen := self.navigation.in_play) is not None:
            screen.perform(intent)

    def _follow_screen(self) -> None:
        screen = self.navigation.in_play
        self._actions.follow(self.navigation.showing, screen.session if screen else None)
