"""The main window: joins the actions to the rail and the screens."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.ui.modes.presenter import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.style import colour_sheet, restyle, size_sheet
from mastermind_qt.ui.screens.daily.unplayed import Unplayed
from mastermind_qt.ui.screens.play.commands import COMMANDS
from mastermind_qt.ui.screens.play.guide import Guide
from mastermind_qt.ui.screens.screen import InPlay
from mastermind_qt.ui.shell.action_table import menus
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.shell.narrator import Narrator
from mastermind_qt.ui.shell.navigation import DAILY, ICONS, Navigation
from mastermind_qt.ui.shell.rail import Rail
from mastermind_qt.ui.shell.sound import Sounds
from mastermind_qt.ui.widgets.cards import FRAME

# Less than 640×480, so that the frame and a task bar fit on such a screen too.
SMALLEST = QSize(560, 420)
MENU_BAR_HEIGHT = 25  # roughly
FIRST = QSize(1080, 740)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._settings = session, session.services.settings
        self._appearance = Appearance(self._settings, self)
        self.setWindowTitle(self.tr("Mastermind"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._actions = Actions(self, menus(), session)
        context = Context(session, self._actions, self._appearance)
        self.navigation = Navigation(context)
        self._rail = Rail(self._actions, ICONS, self._appearance)
        self._unplayed = Unplayed(session, self._rail.buttons[DAILY].show_mark, self)
        self._guide = Guide(context, self.navigation.play.board)
        self._lay_out()
        Narrator(session, self._appearance, self)
        Sounds(session, self)
        self._connect()
        self._place()
        # Sizes and style sheets come last, and before the first show, so that each is applied once.
        self.navigation.play.fit(self.size() - QSize(self._rail.fit(self.size()), MENU_BAR_HEIGHT))
        self._apply_appearance()
        self.navigation.play.board.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pegs can be typed wherever the focus is."""
        if (screen := self.navigation.current.in_play) is None:
            event.ignore()
            return
        event.accept()
        screen.board.keyPressEvent(event)
        if not event.isAccepted():
            self._actions.trigger_typed(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._rail.fit(self.size())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._attend()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._session.play.close()
        self._session.services.jobs.close()
        self._settings.remember_geometry(self.saveGeometry())
        super().closeEvent(event)

    def _lay_out(self) -> None:
        page = QWidget()
        row = QHBoxLayout(page)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.addWidget(self.navigation, 1)
        row.insertWidget(0, self._rail)
        self.setCentralWidget(page)

    def _connect(self) -> None:
        play, navigation = self._session.play, self.navigation
        on_the_main_board = {
            "new-game": play.new_game,
            "previous-game": play.go_back,
            "pointers": self._guide.begin,
        }
        for name, command in {
            **on_the_main_board,
            "choose-game": navigation.show_chooser,
            "play-shared": lambda: navigation.ask_for_game_code(),
            "analyse-game": lambda: self._command(
                lambda screen: navigation.analyse(screen.session.board.snapshot)
            ),
            "quit": self.close,
            "full-screen": self._toggle_full_screen,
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
        self._appearance.changed.connect(self._apply_appearance)

    def _command(self, run: Callable[[InPlay], object]) -> None:
        if (screen := self.navigation.current.in_play) is not None:
            run(screen)

    def _follow_screen(self) -> None:
        screen = self.navigation.current.in_play
        self._actions.follow(screen.session if screen else None)
        self._attend()

    def _attend(self) -> None:
        """Timers stand still while the computer sleeps, so the day is checked here too."""
        watched = self.isActiveWindow() and not self.isMinimized()
        self._session.play.autosave.attend(
            watched and self.navigation.current is self.navigation.play
        )
        if watched:
            self._unplayed.check()

    def _place(self) -> None:
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(self._settings.geometry):
            self.resize(FIRST.boundedTo(self.screen().availableSize() - QSize(FRAME, FRAME)))

    def _apply_appearance(self) -> None:
        self._rail.fit(self.size())
        restyle(self, colour_sheet(self._appearance.theme) + size_sheet(self._appearance.em))
        self.update()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
