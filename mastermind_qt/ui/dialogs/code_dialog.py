"""Asks for a friend's game code."""

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from mastermind_qt.controllers.sharing import Sharing
from mastermind_qt.engine.share import LONGEST_TEXT, ShareCodeError, ShareCodeErrorKind
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.keys import ENTER_KEYS
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, grow, hbox, vbox


class CodeField(QPlainTextEdit):
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.entered.emit()
        else:
            super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        """Enough of a huge paste to be refused as too long, without laying all of it out."""
        self.insertPlainText(source.text()[: LONGEST_TEXT + 1])


class CodeDialog(QDialog):
    def __init__(self, sharing: Sharing, parent: QWidget) -> None:
        super().__init__(parent)
        self._sharing = sharing
        self.setWindowTitle(self.tr("Open a friend’s code"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "code-dialog")
        self._field, self._error = CodeField(), Text(role="warning", identifier="code-fault")
        self._field.setTabChangesFocus(True)
        identify(self._field, "code-field", self.tr("Game code"))
        play = Button(self.tr("Play"), "play-code", "primary")
        prompt = Text(self.tr("Paste the game code, or the whole message that holds it."))
        buttons = hbox(grow(self._error), button_box(self, play))
        vbox(prompt, self._field, buttons, on=self, spacing=10, margins=STYLE_MARGINS)
        self.resize(480, 260)
        if sharing.holds_code(copied := QGuiApplication.clipboard().text()):
            self._field.setPlainText(copied)
            self._field.selectAll()
        play.clicked.connect(self._play)
        self._field.entered.connect(self._play)
        self._field.textChanged.connect(self._error.clear)

    def enter(self, text: str) -> None:
        self._field.setPlainText(text)
        self._play()

    def _play(self) -> None:
        try:
            self._sharing.play(self._field.toPlainText())
        except ShareCodeError as error:
            said = {
                ShareCodeErrorKind.TOO_LONG: self.tr("That is over 10,000 characters."),
                ShareCodeErrorKind.NO_CODE: self.tr(
                    "There is no game code here. One begins with MM1 or MM2."
                ),
                ShareCodeErrorKind.MISTYPED: self.tr("This game code is mistyped or incomplete."),
                ShareCodeErrorKind.NEWER: self.tr(
                    "This game code is mistyped, or needs a newer Mastermind."
                ),
            }[error.kind]
            self._error.setText(said)
            announce(self, said, urgent=True)
        else:
            self.accept()
