"""`mastermind --self-test`: says by its exit status whether an installed copy is whole.

A bundle leaves out what seems unused, so whatever is loaded late must be reached from here.
"""

import gc
import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings, Qt

from mastermind_qt import startup
from mastermind_qt.errors import ErrorReporter
from mastermind_qt.self_test.contents import check_resources, import_every_module
from mastermind_qt.self_test.puzzles import check_puzzles
from mastermind_qt.self_test.questions import ask_everything
from mastermind_qt.self_test.sounds import play_every_sound
from mastermind_qt.self_test.visit import visit_everything
from mastermind_qt.self_test.words import check_words
from mastermind_qt.ui.paint.appearance import dress_application


def self_test() -> int:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = startup.create_application()
    # The system's file dialogs would wait for a person.
    app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    gc.enable()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, folder)
        log = Path(folder, "errors.log")
        reporter = ErrorReporter(log)
        reporter.install()
        try:
            check_words()
            check_puzzles()
            dress_application(app)
            check_resources()
            import_every_module()
            play_every_sound()
            ask_everything()
            visit_everything(Path(folder))
            failed = log.exists()
        except Exception as error:
            reporter.report(type(error), error, error.__traceback__)
            failed = True
    print(f"Self-test {'failed' if failed else 'passed'} on {app.platformName()}.")
    return int(failed)
