"""Asks for the name of a new player, or a new name for this one."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from mastermind_qt.engine.names import LONGEST_NAME, BadNameError, NameFault
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.text.storage import cause
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, STYLE_MARGINS, vbox


class NameDialog(QDialog):
    def __init__(self, name: str | None, keep: Callable[[str], object], parent: QWidget) -> None:
        """A new player has no `name` yet. `keep` may raise BadNameError or StorageError."""
        super().__init__(parent)
        self._keep = keep
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "name-dialog")
        if name is None:
            self.setWindowTitle(self.tr("Add a player"))
            prompt = self.tr("Each player has their own games, lessons, streaks and settings.")
        else:
            self.setWindowTitle(self.tr("Rename this player"))
            prompt = self.tr("Their games and all that they have learnt stay with them.")
        self._field = QLineEdit(name or "", placeholderText=self.tr("Name"))
        self._field.selectAll()
        identify(self._field, "player-name", self.tr("Name"))
        self._error = Text(role="warning", identifier="name-fault")
        done = Button(self.tr("Add") if name is None else self.tr("Rename"), "keep-name", "primary")
        parts = (Text(prompt), self._field, self._error, STRETCH, button_box(self, done))
        vbox(*parts, on=self, spacing=10, margins=STYLE_MARGINS)
        em = self.fontMetrics().height()
        self.resize(em * 24, em * 12)
        done.clicked.connect(self._finish)
        self._field.returnPressed.connect(self._finish)
        self._field.textChanged.connect(self._error.clear)
        self._field.setFocus()

    def _finish(self) -> None:
        try:
            self._keep(self._field.text())
        except BadNameError as error:
            self._refuse(self._words(error.fault))
        except StorageError as error:
            #: {cause} is a whole sentence about the file, such as "The disk is full."
            said = self.tr("The file for this name cannot be written. {cause}")
            self._refuse(said.format(cause=cause(error)))
        else:
            self.accept()

    def _words(self, fault: NameFault) -> str:
        return {
            NameFault.EMPTY: self.tr("Type a name first."),
            NameFault.TOO_LONG: self.tr("A name can have up to {most} characters."),
            NameFault.NOT_TEXT: self.tr("This name holds a character that cannot be shown."),
            NameFault.TAKEN: self.tr("Another player has this name already."),
        }[fault].format(most=LONGEST_NAME)

    def _refuse(self, said: str) -> None:
        self._error.setText(said)
        announce(self, said, urgent=True)
