"""All in the window that has words: it joins the menus to the rail and the screens."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QMenuBar, QVBoxLayout, QWidget

from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.daily.unplayed import Unplayed
from mastermind_qt.ui.screens.play.commands import COMMANDS
from mastermind_qt.ui.screens.play.guide import Guide
from mastermind_qt.ui.screens.screen import InPlay
from mastermind_qt.ui.shell.action_table import menus
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.shell.alerts import Alerts
from mastermind_qt.ui.shell.navigation import DAILY, ICONS, Navigation
from mastermind_qt.ui.shell.rail import Rail


class Interior(QWidget):
    quit_wanted = Signal()
    full_screen_toggled = Signal()

    def __init__(self, workspace: Workspace, appearance: Appearance, menu_bar: QMenuBar) -> None:
        super().__init__()
        session = self._session = workspace.main
        self._actions = Actions(menu_bar, menus(), session)
        context = Context(session, self._actions, appearance, Scale(appearance))
        self.navigation = Navigation(context, workspace)
        self.rail = Rail(self._actions, ICONS, appearance)
        self.unplayed = Unplayed(session, self.rail.buttons[DAILY].show_mark, self)
        self._pointers = workspace.pointers
        self._guide = Guide(context, self._pointers, self.navigation.play.board)
        self.alerts = Alerts(workspace)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        column = QVBoxLayout()
        row.addLayout(column, 1)
        column.addWidget(self.navigation, 1)
        row.insertWidget(0, self.rail)
        column.insertWidget(0, self.alerts)
        self.alerts.show_notices()
        self.alerts.show_failure()
        self._connect()

    def take_key(self, event: QKeyEvent) -> None:
        """Pegs can be typed wherever the focus is."""
        if (screen := self.navigation.current.in_play) is None:
            event.ignore()
            return
        event.accept()
        screen.board.keyPressEvent(event)
        if not event.isAccepted():
            self._actions.trigger_typed(event)

    def _connect(self) -> None:
        play, navigation = self._session.play, self.navigation
        on_the_main_board = {
            "new-game": play.new_game,
            "previous-game": play.go_back,
            "pointers": self._pointers.begin,
        }
        for name, command in {
            **on_the_main_board,
            "choose-game": navigation.show_chooser,
            "play-shared": lambda: navigation.ask_for_game_code(),
            "analyse-game": lambda: self._command(
                lambda screen: navigation.analyse(screen.session.board.snapshot)
            ),
            "quit": self.quit_wanted,
            "full-screen": self.full_screen_toggled,
            "rules": navigation.show_rules,
            "about": navigation.show_about,
            "settings": navigation.show_settings,
            "history": lambda: navigation.show_progress(history=True),
            "statistics": lambda: navigation.show_progress(history=False),
            "export": lambda: navigation.show_progress(history=True).backup.ask_to_export(),
            "import": lambda: navigation.show_progress(history=True).backup.ask_to_import(),
        }.items():
            self._actions[name].triggered.connect(command)
        for name in on_the_main_board:
            self._actions[name].triggered.connect(lambda: navigation.go_to())
        for name, on_screen in COMMANDS.items():
            self._actions[name].triggered.connect(lambda _=False, run=on_screen: self._command(run))
        self._actions["retry"].triggered.connect(
            lambda: self._command(lambda screen: navigation.try_turn_again(screen.session))
        )
        self._actions.lesson_wanted.connect(navigation.show_lesson)
        self._actions.started.connect(navigation.go_to)
        self._actions.intended.connect(lambda intent: self._command(lambda s: s.perform(intent)))
        navigation.moved.connect(self._follow_screen)
        self.alerts.quit_wanted.connect(self.quit_wanted)
        self.alerts.focus_returned.connect(lambda: navigation.current.enter())

    def _command(self, run: Callable[[InPlay], object]) -> None:
        if (screen := self.navigation.current.in_play) is not None:
            run(screen)

    def _follow_screen(self) -> None:
        screen = self.navigation.current.in_play
        self._actions.follow(screen.session if screen else None)
