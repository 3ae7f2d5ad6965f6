"""The main window: joins the actions and the table to the controllers."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.modes.catalogue import Way
from mastermind_qt.play import intents
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.ui import refusals
from mastermind_qt.ui.coach.narrator import CoachNarrator
from mastermind_qt.ui.modes.presenter import presenter_for
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.style import colour_sheet, restyle, size_sheet
from mastermind_qt.ui.screens.play.screen import PlayScreen
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.shell.narrator import Narrator
from mastermind_qt.ui.shell.navigation import Navigation

# Less than 640×480, so that the frame and a task bar fit on such a screen too.
SMALLEST = QSize(560, 420)
MENU_BAR_HEIGHT = 25  # roughly
FIRST = QSize(940, 800)


class MainWindow(QMainWindow):
    def __init__(self, controllers: Controllers) -> None:
        super().__init__()
        play, settings = controllers.play, controllers.settings
        self._controllers = controllers
        self._play = play
        self._settings = settings
        self._appearance = Appearance(settings, play.board, self)
        self.setWindowTitle(self.tr("Mastermind"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._actions = Actions(self, play.board, settings)
        self._show_snapshot()
        controllers.coach.model.changed.connect(self._show_snapshot)
        table = PlayScreen(controllers, self._actions, self._appearance)
        self._board, self._confirmation = table.board, table.confirmation
        self.setCentralWidget(table)
        Narrator(play.board, self._appearance, self)
        CoachNarrator(play.board, controllers.coach.model, self)
        self._navigation = Navigation(controllers, self._actions, self._appearance, self)
        self._connect()
        self._place()
        # Sizes and style sheets come last, and before the first show, so that each is applied once.
        table.fit(self.size() - QSize(0, MENU_BAR_HEIGHT))
        self._apply_appearance()
        self._board.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pegs can be typed wherever the focus is."""
        event.accept()
        self._board.keyPressEvent(event)
        if not event.isAccepted():
            self._actions.trigger_typed(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            self._play.autosave.attend(self.isActiveWindow() and not self.isMinimized())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._play.close()
        self._controllers.jobs.close()
        self._settings.remember_geometry(self.saveGeometry())
        super().closeEvent(event)

    def _connect(self) -> None:
        play, coach, board = self._play, self._controllers.coach, self._board
        for name, command in {
            "new-game": play.new_game,
            "previous-game": play.go_back,
            "choose-game": self._navigation.show_chooser,
            "play-shared": self._navigation.ask_for_game_code,
            "share": self._share,
            "make-a-code": lambda: play.start(way=Way.MAKING),
            "use-hint": coach.use_hint,
            "retry": play.retry,
            "rival-knuth": lambda: coach.compare_with(Strategy.KNUTH),
            "rival-perfect": lambda: coach.compare_with(Strategy.PERFECT),
            "quit": self.close,
            "full-screen": self._toggle_full_screen,
            "rules": self._navigation.show_rules,
            "about": self._navigation.show_about,
            "history": self._navigation.show_history,
            "statistics": self._navigation.show_statistics,
            "export": self._navigation.ask_to_export,
            "import": self._navigation.ask_to_import,
        }.items():
            self._actions[name].triggered.connect(command)
        self._actions["use-hint"].triggered.connect(board.take_focus)
        self._actions.intended.connect(self._perform)
        board.intended.connect(play.send)
        board.play_again.connect(play.new_game)
        play.refused.connect(self._explain_refusal)
        play.rules_deferred.connect(self._explain_deferral)
        self._appearance.changed.connect(self._apply_appearance)

    def _place(self) -> None:
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(self._settings.geometry):
            self.resize(FIRST.boundedTo(self.screen().availableSize() * 0.92))

    def _apply_appearance(self) -> None:
        restyle(self, colour_sheet(self._appearance.theme) + size_sheet(self._appearance.em))
        self.update()

    def _show_snapshot(self) -> None:
        self._actions.follow_game()
        self._actions["previous-game"].setEnabled(self._play.can_go_back)
        self._actions["use-hint"].setEnabled(
            bool(self._controllers.coach.model.coaching.suggestion)
        )

    def _perform(self, intent: intents.Intent) -> None:
        perform = partial(self._board.perform, intent)
        if isinstance(intent, intents.GiveUp):
            warning = presenter_for(self._play.board.snapshot).before_giving_up()
            self._confirmation.ask(warning, self.tr("Give up"), perform)
        else:
            perform()

    def _explain_refusal(self, refusal: Refusal) -> None:
        self._board.say(refusals.refusal(refusal, self._play.board.snapshot))

    def _explain_deferral(self) -> None:
        self._board.say(self.tr("This game keeps its rules. The change starts with the next one."))

    def _share(self) -> None:
        from mastermind_qt.ui.screens.play.share_text import share_text

        if (game_code := self._controllers.sharing.hand_out_code()) is not None:
            text = share_text(self._play.board.snapshot, game_code, self._appearance.reply_style)
            QGuiApplication.clipboard().setText(text)
            self._board.say(self.tr("Copied. Paste it to a friend."))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
