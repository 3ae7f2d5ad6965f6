"""Asks before quitting with work that could not be saved, and offers to export it.

It is loaded at the start, so that there is a way to quit even if an upgrade has replaced the files.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.text.storage import cause
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.keys import on_escape
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox

if TYPE_CHECKING:
    from mastermind_qt.ui.screens.progress.backup import Backup


class QuitQuestion(QFrame):
    exported = Signal()
    abandoned = Signal()
    """The player quits, and lets the work go."""
    withdrawn = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._workspace, self._repository = workspace, workspace.main.services.repository
        self._question = Text(
            self.tr("Some of your work is not saved. Export it first?"),
            "heading",
            identifier="quit-question",
        )
        self._detail = Text(role="small", identifier="quit-detail")
        self._detail.setMinimumWidth(1)  # a long path must not widen the window
        self._export = Button(self.tr("Export and quit…"), "export-and-quit", "primary")
        abandon = Button(self.tr("Quit and lose it"), "quit-anyway")
        stay = Button(self.tr("Keep playing"), "stay")
        buttons = ButtonRow(self._export, abandon, stay, stretch=False)
        vbox(self._question, self._detail, buttons, on=self, margins=(14, 10, 14, 10))
        self._export.clicked.connect(lambda: self._backup.ask_to_export())
        abandon.clicked.connect(self.abandoned)
        stay.clicked.connect(self.withdraw)
        on_escape(self, self.withdraw)
        self._repository.written.connect(self.withdraw)
        self.hide()

    def ask(self) -> None:
        error = self._repository.failure
        #: {why} is a whole sentence about the file, such as "The disk is full."
        text = self.tr(
            "The file of saved games cannot be written. {why} Export to another place, and bring "
            "your work back later with Game ▸ Import history."
        )
        self._detail.setText(text.format(why=cause(error) if error else ""))
        self.show()
        self._export.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self.window(), f"{self._question.text()} {self._detail.text()}", urgent=True)

    def withdraw(self) -> None:
        if not self.isHidden():
            self.hide()
            self.withdrawn.emit()

    @cached_property
    def _backup(self) -> "Backup":
        from mastermind_qt.ui.screens.progress.backup import Backup

        self._workspace.history.reported.connect(self._follow_export)
        return Backup(self._workspace.history, self)

    def _follow_export(self) -> None:
        history = self._workspace.history
        report = history.report
        if self.isHidden() or report is None:
            return
        if history.unsaved_is_exported:
            self.exported.emit()
        else:
            self._detail.setText(self._backup.words(report)[0])
            announce(self.window(), self._detail.text(), urgent=True)
