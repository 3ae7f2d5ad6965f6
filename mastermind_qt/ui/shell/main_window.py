"""The main window: its size and style, and what outlasts a change of player or language."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QSessionManager
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMenuBar

from mastermind_qt.controllers.notices import Notice, Topic
from mastermind_qt.controllers.players import Switch
from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.storage.profiles import Profile
from mastermind_qt.text.language import language_in_use
from mastermind_qt.text.palette import palette_in_use
from mastermind_qt.ui.actions.commands import PLAYERS
from mastermind_qt.ui.board.narrator import Narrator
from mastermind_qt.ui.board.sound import Sounds
from mastermind_qt.ui.modes.catalogue import present
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.metrics import Metrics
from mastermind_qt.ui.paint.style import colour_sheet, restyle, size_sheet
from mastermind_qt.ui.shell.input_methods import InputMethods
from mastermind_qt.ui.shell.interior import Interior
from mastermind_qt.ui.shell.latin_keys import LatinKeys
from mastermind_qt.ui.shell.navigation import Navigation
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.cards import FRAME

# Less than 640×480, so that the frame and a task bar fit on such a screen too.
SMALLEST = QSize(560, 420)
FIRST = QSize(1080, 740)


class MainWindow(QMainWindow):
    def __init__(self, session: Session, open_session: Callable[[Profile], Session]) -> None:
        super().__init__()
        self._open_session, self._players = open_session, session.services.players
        self._work_abandoned = False
        self._place(session.services.settings.geometry)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._input_methods = InputMethods(self)
        self._seat(session)
        self._players.switch_wanted.connect(self._switch)
        self._players.changed.connect(self._show_title)
        application = cast("QApplication", QApplication.instance())
        application.focusWindowChanged.connect(LatinKeys(self).watch)
        application.focusChanged.connect(self._input_methods.follow_focus)
        # The system waits for the answer, so it must be given before the signal returns.
        application.commitDataRequest.connect(
            self._end_of_login, Qt.ConnectionType.DirectConnection
        )

    @property
    def navigation(self) -> Navigation:
        return self._interior.navigation

    @property
    def typed_alphabet(self) -> Alphabet | None:
        screen = self.navigation.in_play
        return screen.session.board.snapshot.alphabet if screen else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._interior.take_key(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._measure()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.ActivationChange, QEvent.Type.WindowStateChange):
            if self.isVisible():  # a saved state is restored before anyone is seated
                self._attend()
        elif event.type() is QEvent.Type.LanguageChange and self._language != language_in_use():
            self._furnish_again()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not (self._workspace.save() or self._work_abandoned):
            event.ignore()
            self._ask_before_quitting()
            return
        self._end_session()
        super().closeEvent(event)

    def _seat(self, session: Session) -> None:
        """All that is one player's belongs to their session, and is deleted with it."""
        session.setParent(self)
        self._session, self._workspace = session, Workspace(session, session)
        self._appearance = Appearance(session.services.settings, self)
        self._appearance.setParent(session)
        self._furnish()
        Narrator(session, present, self._appearance, self).setParent(session)
        Sounds(session, session)
        self._appearance.changed.connect(self._apply_appearance)
        # The style sheet comes last, and before the first show, so that it is applied once.
        self._apply_appearance()
        self.navigation.play.board.take_focus()

    def _end_session(self) -> None:
        self._session.play.close()
        self._session.services.jobs.close()
        self._session.services.settings.remember_geometry(self.saveGeometry())
        self._players.leave()

    def _switch(self, switch: Switch) -> None:
        leaving, ended = self._players.current, self._session
        if not (self._workspace.save() or switch.removing):
            ended.services.notices.post(Notice(Topic.NOT_SWITCHED))
            return
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self._end_session()
        self._appearance.blockSignals(True)
        self._seat(self._open_session(switch.to))
        self._show_interior()
        self.navigation.go_to()
        if switch.removing:  # only then can nothing write their files again
            ended.destroyed.connect(partial(self._erase, leaving))
        ended.deleteLater()
        announce(self, self._interior.rail.buttons[PLAYERS].accessibleName())
        if switch.backup is not None:
            self.navigation.show_progress(history=True)
            self._workspace.history.import_from(switch.backup)

    def _erase(self, profile: Profile) -> None:
        try:
            profile.erase()
        except StorageError as error:
            self._session.services.notices.post(Notice(Topic.NOT_REMOVED, profile.data, error))
        self._players.changed.emit()

    def _show_title(self) -> None:
        """It tells two windows apart, and says who is playing where the rail has no words."""
        title = self.tr("Mastermind")
        if self._players.others:
            # Qt would take [*] for the place of its mark of unsaved changes.
            name = self._players.name_of(self._players.current).replace("[*]", "[*][*]")
            title = f"{name} – {title}"
        self.setWindowTitle(title)

    def _end_of_login(self, manager: QSessionManager) -> None:
        """Logging out and shutting down end the program without closing its window."""
        if self.isVisible() and not self._workspace.save() and manager.allowsInteraction():
            manager.cancel()
            self._ask_before_quitting()

    def _ask_before_quitting(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()
        self._interior.alerts.ask_before_quitting()

    def _abandon_work(self) -> None:
        self._work_abandoned = True
        self.close()

    def _furnish(self) -> None:
        self._language, self._palette = language_in_use(), palette_in_use()
        self._show_title()
        menu_bar = QMenuBar(self)
        self._interior = Interior(self._workspace, self._appearance, menu_bar)
        self._interior.alerts.quit_wanted.connect(self.close)
        self._interior.alerts.changed.connect(self._measure)
        self._interior.alerts.work_abandoned.connect(self._abandon_work)
        self.navigation.moved.connect(self._attend)
        self.navigation.moved.connect(self._input_methods.follow_focus)
        self.setMenuBar(menu_bar)
        self.setCentralWidget(self._interior)

    def _furnish_again(self) -> None:
        """The games are in the session, so whatever shows them can simply be made again."""
        showing = self.navigation.showing
        self._furnish()
        self._show_interior()
        self.navigation.go_to(showing)

    def _show_interior(self) -> None:
        self._interior.show()
        self._measure()
        self._interior.unplayed.check()

    def _attend(self) -> None:
        """Timers stand still while the computer sleeps, so the day is checked here too."""
        watched = self.isActiveWindow() and not self.isMinimized()
        self._session.play.autosave.attend(
            watched and self.navigation.current is self.navigation.play
        )
        if watched:
            self._interior.unplayed.check()

    def _place(self, geometry: QByteArray) -> None:
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(geometry):
            self.resize(FIRST.boundedTo(self.screen().availableSize() - QSize(0, FRAME)))

    def _apply_appearance(self) -> None:
        if self._palette != palette_in_use():  # any sentence may name a colour
            self._furnish_again()
        restyle(self, colour_sheet(self._appearance.theme) + size_sheet(self._appearance.em))
        self._measure()
        self.update()

    def _measure(self) -> None:
        menu_height, em = self.menuBar().sizeHint().height(), self._appearance.em
        bare = Metrics(self.width(), self.height(), menu_height, em)
        alerts = self._interior.alerts.height_at(bare.width)  # no width depends on `top`
        self._appearance.set_metrics(replace(bare, top=menu_height + alerts))
