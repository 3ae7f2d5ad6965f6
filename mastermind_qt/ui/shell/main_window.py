"""The main window: joins the actions to the screen and its session."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from mastermind_qt.controllers.session import Session
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.ui.modes.presenter import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.style import colour_sheet, restyle, size_sheet
from mastermind_qt.ui.screens.play.screen import PlayScreen
from mastermind_qt.ui.shell.action_table import menus
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.shell.narrator import Narrator
from mastermind_qt.ui.shell.navigation import Navigation

# Less than 640×480, so that the frame and a task bar fit on such a screen too.
SMALLEST = QSize(560, 420)
MENU_BAR_HEIGHT = 25  # roughly
FIRST = QSize(940, 800)


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._settings = session, session.services.settings
        self._appearance = Appearance(self._settings, self)
        self.setWindowTitle(self.tr("Mastermind"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._actions = Actions(self, menus(), session)
        context = Context(session, self._actions, self._appearance)
        self._screen = PlayScreen(context)
        self.setCentralWidget(self._screen)
        Narrator(session, self._appearance, self)
        self.navigation = Navigation(context, self)
        self._connect()
        self._place()
        # Sizes and style sheets come last, and before the first show, so that each is applied once.
        self._screen.fit(self.size() - QSize(0, MENU_BAR_HEIGHT))
        self._apply_appearance()
        self._screen.board.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pegs can be typed wherever the focus is."""
        event.accept()
        self._screen.board.keyPressEvent(event)
        if not event.isAccepted():
            self._actions.trigger_typed(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._session.play.autosave.attend(self.isActiveWindow() and not self.isMinimized())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._session.play.close()
        self._session.services.jobs.close()
        self._settings.remember_geometry(self.saveGeometry())
        super().closeEvent(event)

    def _connect(self) -> None:
        play, coach, navigation = self._session.play, self._session.coach, self.navigation
        for name, command in {
            "new-game": play.new_game,
            "previous-game": play.go_back,
            "choose-game": navigation.show_chooser,
            "play-shared": lambda: navigation.ask_for_game_code(),
            "share": self._screen.share,
            "use-hint": coach.use_hint,
            "why": coach.toggle_steps,
            "another-fact": coach.another_fact,
            "explain": coach.score_next_row,
            "scoring": coach.toggle_scoring,
            "retry": coach.retry,
            "rival-knuth": lambda: coach.compare_with(Strategy.KNUTH),
            "rival-perfect": lambda: coach.compare_with(Strategy.PERFECT),
            "quit": self.close,
            "full-screen": self._toggle_full_screen,
            "rules": navigation.show_rules,
            "about": navigation.show_about,
            "history": navigation.show_history,
            "statistics": navigation.show_statistics,
            "export": navigation.ask_to_export,
            "import": navigation.ask_to_import,
        }.items():
            self._actions[name].triggered.connect(command)
        self._actions["use-hint"].triggered.connect(self._screen.board.take_focus)
        self._actions.intended.connect(self._screen.perform)
        self._appearance.changed.connect(self._apply_appearance)

    def _place(self) -> None:
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(self._settings.geometry):
            self.resize(FIRST.boundedTo(self.screen().availableSize() * 0.92))

    def _apply_appearance(self) -> None:
        restyle(self, colour_sheet(self._appearance.theme) + size_sheet(self._appearance.em))
        self.update()

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
