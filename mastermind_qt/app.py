"""Builds the objects and wires them together."""

import gc
import random
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Self

from PySide6.QtCore import QSettings, QStandardPaths, QTimer

from mastermind_qt import APP_ID, __version__, startup
from mastermind_qt.audio.loudspeaker import Loudspeaker
from mastermind_qt.audio.speaker import SILENT, Speaker
from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.notices import Notices
from mastermind_qt.controllers.players import Players
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import LANGUAGE, MODE, WORDS, with_board
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import Variant
from mastermind_qt.errors import ErrorReporter
from mastermind_qt.modes import catalogue
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.storage.profiles import DATABASE, PREFERENCES, Profile
from mastermind_qt.text.storage import cause
from mastermind_qt.ui.paint.appearance import dress_application
from mastermind_qt.ui.shell.main_window import MainWindow
from mastermind_qt.upgrade import UpgradeWatch

NAME = "mastermind-qt"


class Folders(NamedTuple):
    data: Path
    config: Path

    @classmethod
    def find(cls, chosen: Path | None) -> Self:
        if chosen is not None:
            return cls(chosen, chosen)
        place = QStandardPaths.StandardLocation
        return cls(
            Path(QStandardPaths.writableLocation(place.AppLocalDataLocation)),
            Path(QStandardPaths.writableLocation(place.AppConfigLocation)),
        )


def build_window(
    folders: Folders,
    clock: Clock,
    rng: random.Random,
    variant: Variant | Rules | None = None,
    game_code: str | None = None,
    language: str | None = None,
    words: str | None = None,
    player: str | None = None,
    speaker: Speaker = SILENT,
) -> MainWindow:
    players = Players(Profile.first(*folders))

    def open_session(profile: Profile, words: str | None = None) -> Session:
        leaving, notices = players.current, Notices()
        is_new = not (profile.data / DATABASE).exists()
        players.enter(profile)
        settings = Settings(profile.config / PREFERENCES, notices)
        if is_new and leaving != profile:  # or they might not be able to read their first screen
            settings.choose(LANGUAGE, Settings(leaving.config / PREFERENCES, Notices())[LANGUAGE])
        if language is not None:
            settings.override(LANGUAGE, language)
        if words is not None:
            settings.choose(WORDS, words)
        repository, jobs = GameRepository(profile.data, notices), Jobs()
        opened = Session(
            Services(notices, settings, repository, players, jobs, clock, rng, speaker)
        )
        for part in (notices, settings, repository, jobs):
            part.setParent(opened)
        return opened

    session = open_session(players.find_or_add(player) if player else players.current, words)
    if variant is not None:
        usual = session.services.settings.choices.having(MODE, catalogue.USUAL.spec.name)
        session.play.start(with_board(usual, variant))
    window = MainWindow(session, open_session)
    players.setParent(window)
    if game_code is not None and session.sharing.holds_code(game_code):
        session.sharing.play(game_code)
    elif game_code is not None:
        # Later, so that the dialog opens over a window that is shown.
        QTimer.singleShot(0, window, lambda: window.navigation.ask_for_game_code(game_code))
    return window


def run(
    data_dir: Path | None,
    variant: Variant | Rules | None,
    game_code: str | None,
    rows: Path | None,
    language: str | None,
    words: str | None,
    player: str | None,
) -> int:
    app = startup.create_application()
    app.setApplicationName(NAME)
    app.setApplicationVersion(__version__)
    app.setApplicationDisplayName("Mastermind")
    # The desktop portal complains of an id that has no menu entry, as in a checkout.
    if QStandardPaths.locate(
        QStandardPaths.StandardLocation.ApplicationsLocation, f"{APP_ID}.desktop"
    ):
        app.setDesktopFileName(APP_ID)
    # Python would not notice Ctrl+C until Qt next called it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folders = Folders.find(data_dir)
    if data_dir is not None:
        # Qt's own file dialog keeps settings too.
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(data_dir))
    lasting = {"--data-dir": data_dir, "--language": language}
    upgrades = UpgradeWatch([f"{flag}={value}" for flag, value in lasting.items() if value])
    reporter = ErrorReporter(folders.data / "errors.log", upgrades.check)
    reporter.install()
    speaker = Loudspeaker()
    try:
        dress_application(app, language)
        wishes = (variant, game_code, language, words, player)
        window = build_window(folders, Clock(), random.SystemRandom(), *wishes, speaker)
    except StorageError as error:
        startup.give_up(f"the player {player} cannot be added in {folders.data}. {cause(error)}")
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        app.exec()
        return 1
    window.show()
    window.activateWindow()
    upgrades.guard(window)
    if rows is not None:
        QTimer.singleShot(0, window, lambda: window.navigation.show_analysis().open_file(rows))
    gc.freeze()
    gc.enable()
    with closing(speaker):
        return app.exec()
