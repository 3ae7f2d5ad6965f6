"""Asks where to save a document, writes it while the window goes on, and says how that went."""

import os
import sys
from collections.abc import Callable, Generator, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from mastermind_qt.controllers.jobs import Lookup, Urgency
from mastermind_qt.controllers.services import Services
from mastermind_qt.protocol.questions import Ask
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.storage.files import refuse_database, write_whole
from mastermind_qt.text import translate
from mastermind_qt.text.storage import cause
from mastermind_qt.ui.printing.paper import Block, write_pdf
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.file_dialog import ask_where_to_save
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, STYLE_MARGINS, vbox

WIDTH = 30  # in ems
LIBRARIES = "LD_LIBRARY_PATH"


class Document(NamedTuple):
    title: str
    file_name: str
    compose: Callable[[Ask], Iterable[Block] | None]  # None until the solver has answered


def print_document(services: Services, parent: QWidget, document: Document) -> None:
    window = parent.window()
    title = translate("Printing", "Save as a PDF to print")
    kind = translate("Printing", "PDF files (*.pdf)")
    save = partial(_save, services, window, document)
    ask_where_to_save(window, title, kind, document.file_name, save)


def _save(services: Services, window: QWidget, document: Document, path: Path) -> None:
    # Later, or the file dialog would take the focus back to the window as it closes.
    QTimer.singleShot(0, window, Saving(services, window, document, path).begin)


class Saving(QDialog):
    """Closing it stops the work, and then no file is written."""

    def __init__(self, services: Services, window: QWidget, document: Document, path: Path) -> None:
        super().__init__(window)
        self._services, self._document, self._path = services, document, path
        self._window = window
        self._writing: Generator[None, None, bytes] | None = None
        self._pace = QTimer(self, interval=0)
        self._pace.timeout.connect(self._write_on)
        self.setWindowTitle(document.title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "print-dialog")
        self._report = Text(identifier="print-report")
        self._report.setMinimumWidth(1)  # a long path must not widen the dialog
        self._open = Button(self.tr("Open it"), "open-pdf", "primary")
        self._again = Button(self.tr("Try again…"), "print-again", "primary")
        self._close = Button(self.tr("Cancel"), "close-print")
        buttons, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        for button in (self._open, self._again):
            buttons.addButton(button, role.AcceptRole)
            button.hide()
        buttons.addButton(self._close, role.RejectRole)
        buttons.rejected.connect(self.reject)
        self._open.clicked.connect(self._open_file)
        self._again.clicked.connect(self._try_again)
        vbox(self._report, STRETCH, buttons, on=self, spacing=14, margins=STYLE_MARGINS)

    def begin(self) -> None:
        self._say(self.tr("Making the pages…"))
        self.show()
        self._services.jobs.try_again()
        self._services.jobs.answered.connect(self._compose)
        self._compose()

    def done(self, result: int) -> None:
        self._stop()
        super().done(result)

    def _compose(self) -> None:
        if self._writing is not None or not self.isVisible() or self._again.isVisible():
            return
        jobs = self._services.jobs
        blocks = self._document.compose(ask := Lookup(jobs))
        jobs.want(self, Urgency.SOON, ask.questions)
        if blocks is not None:
            self._writing = write_pdf(self._document.title, blocks)
            self._pace.start()
        elif any(map(jobs.failed, ask.questions)):
            words = self.tr(
                "Nothing was saved, because the coach could not work out the solutions."
            )
            self._end(words, self._again)

    def _write_on(self) -> None:
        assert self._writing is not None
        try:
            next(self._writing)
        except StopIteration as written:
            self._store(written.value)
        except BaseException:
            self.reject()
            raise

    def _store(self, data: bytes) -> None:
        try:
            refuse_database(self._path, self._services.repository.store.path)
            write_whole(data, self._path)
        except StorageError as error:
            #: {cause} is a whole sentence.
            words = self.tr("Nothing was saved. {path} cannot be written. {cause}")
            self._end(words.format(path=self._path, cause=cause(error)), self._again)
        else:
            words = self.tr("It is ready to print, in {path}")
            self._end(words.format(path=self._path), self._open)

    def _end(self, words: str, onward: Button) -> None:
        self._stop()
        self._close.setText(self.tr("Close"))
        onward.show()
        onward.setFocus()
        self._say(words)

    def _stop(self) -> None:
        self._pace.stop()
        self._services.jobs.want(self, Urgency.SOON, [])
        if self._writing is not None:
            self._writing.close()

    def _say(self, words: str) -> None:
        self._report.setText(words)
        width = min(WIDTH * self._report.fontInfo().pixelSize(), self._window.width())
        self.resize(width, self.heightForWidth(width))
        announce(self, words)

    def _try_again(self) -> None:
        self.accept()
        print_document(self._services, self._window, self._document)

    def _open_file(self) -> None:
        if _open_outside(self._path):
            self.accept()
        else:
            words = self.tr("No program could be found to open it. It is in {path}")
            self._say(words.format(path=self._path))


def _open_outside(path: Path) -> bool:
    """A bundle's own libraries must not be forced on the system's viewer."""
    ours = os.environ.get(LIBRARIES) if getattr(sys, "frozen", False) else None
    if ours is not None:
        os.environ[LIBRARIES] = os.environ.get(f"{LIBRARIES}_ORIG", "")
    try:
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    finally:
        if ours is not None:
            os.environ[LIBRARIES] = ours
