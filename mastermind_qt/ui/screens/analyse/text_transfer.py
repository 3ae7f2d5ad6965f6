"""Rows as text, in and out: the clipboard and dropped files."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.analysis import AnalysisController
from mastermind_qt.controllers.paste import PasteController, text_in
from mastermind_qt.engine.notation.errors import NotationError
from mastermind_qt.engine.notation.writing import write_heading, write_rows
from mastermind_qt.engine.rules import Rules
from mastermind_qt.text.notation import refusal_of
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.widgets.announcements import announce


class TextTransfer(QObject):
    said = Signal(str, bool)
    """Words that must stay in view, and whether all is well."""
    remarked = Signal(str)
    loaded = Signal()

    def __init__(
        self, analysis: AnalysisController, paste: PasteController, screen: QWidget
    ) -> None:
        super().__init__(screen)
        self._analysis, self._paste, self._screen = analysis, paste, screen
        paste.loaded.connect(self._tell_of_the_rows)

    def copy(self) -> None:
        sheet = self._analysis.detail.editor.sheet
        if sheet.clues and not self._paste.previewing:
            text = write_heading(sheet.rules) + write_rows(sheet.clues, sheet.rules)
            QGuiApplication.clipboard().setText(text)
            self.remarked.emit(self.tr("Copied %n row(s).", None, len(sheet.clues)))

    def paste(self) -> None:
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        text = data.text() if data else ""
        if len(files) > 1:
            self.said.emit(self.tr("Bring one file at a time. The board is as it was."), False)
        elif files:
            self.open_file(Path(files[0]))
        elif self._analysis.session.sharing.holds_code(text):
            hint = self.tr(
                "That is a game code, which holds no guesses. To play it, choose Game ▸ Open a "
                "friend’s code."
            )
            self.said.emit(hint, True)
        else:
            self._read(lambda: text)

    def open_file(self, path: Path) -> None:
        self._read(lambda: text_in(path))

    def _read(self, text: Callable[[], str]) -> None:
        self.said.emit("", True)
        try:
            self._paste.take(text())
        except NotationError as error:
            self.said.emit(refusal_of(error), False)

    def _tell_of_the_rows(self, before: Rules) -> None:
        sheet, moved = self._analysis.detail.editor.sheet, ""
        if sheet.rules != before:
            #: Both are the names of boards, such as Classic.
            moved = self.tr("The board was {before}. For these rows it is now {after}.")
        self.said.emit(
            moved.format(before=variant_name(before), after=variant_name(sheet.rules)), True
        )
        announce(self._screen, self.tr("Read %n row(s).", None, len(sheet.clues)))
        self.loaded.emit()
