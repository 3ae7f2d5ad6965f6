"""Asks before a player is removed, and before they take in another's backup."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame

from mastermind_qt.controllers.history import Exported, Transferring
from mastermind_qt.controllers.players import Switch
from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.text.storage import cause
from mastermind_qt.ui.screens.progress.backup import Backup
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.keys import on_escape
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox


class PlayerQuestion(QFrame):
    """It is made for one question, and deleted with the answer."""

    withdrawn = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setProperty("calm", True)
        self._players, self._history = workspace.main.services.players, workspace.history
        self._name = self._players.name_of(self._players.current)
        self._question = Text(role="heading", identifier="player-question")
        self._detail = Text(role="small", identifier="player-detail")
        for text in (self._question, self._detail):
            text.setMinimumWidth(1)  # a long name or path must not widen the window
        self._column = vbox(self._question, self._detail, on=self, margins=(14, 10, 14, 10))
        self._backup = Backup(self._history, self)
        on_escape(self, self.withdraw)
        self._exporting = False

    def ask_to_remove(self) -> None:
        export = _button(self.tr("Export and remove…"), "export-and-remove", self._export)
        self._history.reported.connect(self._follow_export)
        self._ask(
            self.tr("Remove {name}?").format(name=self._name),
            self.tr(
                "Their games, lessons, streaks and settings are deleted for good. A backup keeps "
                "all but the settings, and can bring the player back."
            ),
            export,
            _button(self.tr("Remove without a backup"), "remove-anyway", self._remove),
        )

    def ask_whose_backup(self, path: Path, owner: str | None) -> None:
        merge = _button(self.tr("Merge"), "merge-backup", partial(self._merge, path))
        #: {name} is the player who is importing a backup, and {owner} the one who made it.
        detail = self.tr("Merging gives its games and lessons to {name}, and cannot be undone.")
        detail = detail.format(name=self._name)
        if owner is None:
            self._ask(self.tr("This backup does not say whose it is."), detail, merge)
            return
        known = self._players.find(owner)
        text = self.tr("Import it for that player") if known else self.tr("Add that player")
        theirs = _button(text, "import-for-owner", partial(self._import_for, owner, path))
        question = self.tr("This backup belongs to another player: {owner}")
        self._ask(question.format(owner=owner), detail, theirs, merge)

    def withdraw(self) -> None:
        self._exporting = False
        self.hide()
        self.deleteLater()
        self.withdrawn.emit()

    def _ask(self, question: str, detail: str, *answers: Button) -> None:
        cancel = _button(self.tr("Cancel"), "keep-players", self.withdraw)
        self._question.setText(question)
        self._detail.setText(detail)
        self._column.addWidget(buttons := ButtonRow(*answers, cancel, stretch=False))
        buttons.show()
        cancel.setFocus(Qt.FocusReason.TabFocusReason)
        announce(self.window(), f"{question} {detail}", urgent=True)

    def _explain(self, trouble: str) -> None:
        self._detail.setText(trouble)
        announce(self.window(), trouble, urgent=True)

    def _export(self) -> None:
        self._exporting = True
        self._backup.ask_to_export()

    def _follow_export(self) -> None:
        report = self._history.report
        if not self._exporting or report is None or isinstance(report, Transferring):
            return
        self._exporting = False
        words, whole = self._backup.words(report)
        if isinstance(report, Exported) and whole:
            self._remove()
        else:
            self._explain(words)

    def _remove(self) -> None:
        others = self._players.others
        if self._players.is_open_elsewhere():
            self._explain(self.tr("This player is open in another window. Close that one first."))
            return
        self.withdraw()
        if others:
            self._players.switch_wanted.emit(Switch(others[0], removing=True))

    def _merge(self, path: Path) -> None:
        self.withdraw()
        self._history.import_from(path, anyones=True)

    def _import_for(self, owner: str, path: Path) -> None:
        try:
            profile = self._players.find_or_add(owner)
        except StorageError as error:
            said = self.tr("The file for this name cannot be written. {cause}")
            self._explain(said.format(cause=cause(error)))
        else:
            self.withdraw()
            self._players.switch_wanted.emit(Switch(profile, backup=path))


def _button(text: str, identifier: str, run: Callable[[], None]) -> Button:
    button = Button(text, identifier)
    button.clicked.connect(lambda: run())
    return button
