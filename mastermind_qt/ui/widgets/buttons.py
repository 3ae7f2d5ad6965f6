"""Buttons, set up the way this program uses them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPushButton, QSizePolicy, QWidget

from mastermind_qt.text import translate
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.flow import FlowLayout
from mastermind_qt.ui.widgets.keys import ENTER_KEYS, is_enter


class Button(QPushButton):
    """It takes the focus only from the keyboard, and then Enter presses it."""

    def __init__(self, text: str, identifier: str, role: str = "plain") -> None:
        super().__init__(text)
        identify(self, identifier)
        self.setProperty("role", role)
        self.setAutoDefault(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def take_role(self, role: str) -> None:
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().polish(self)

    def show_lit(self, lit: bool) -> None:
        """Lights the button for a choice that the game, and not the button, remembers."""
        if lit != bool(self.property("lit")):
            self.setProperty("lit", lit)
            self.setAccessibleDescription(self.tr("Chosen") if lit else "")
            self.style().polish(self)
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        elif event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)


class ActionButton(Button):
    """A button that is named after an action, triggers it, and is enabled with it."""

    def __init__(self, action: QAction, role: str = "plain", *, text: str = "") -> None:
        super().__init__(text or action.iconText(), action.objectName(), role)
        self.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        self.setEnabled(action.isEnabled())
        action.enabledChanged.connect(self.setEnabled)
        self.clicked.connect(action.trigger)


def button_box(dialog: QDialog, accept: Button | None = None) -> QDialogButtonBox:
    """The box holds `accept` and Cancel, or else only Close."""
    box, role = QDialogButtonBox(), QDialogButtonBox.ButtonRole
    if accept is None:
        box.addButton(Button(translate("Dialog", "Close"), "close"), role.RejectRole)
    else:
        box.addButton(Button(translate("Dialog", "Cancel"), "cancel"), role.RejectRole)
        box.addButton(accept, role.AcceptRole)
    box.rejected.connect(dialog.reject)
    return box


class ButtonRow(QWidget):
    """Buttons side by side. Those that do not fit go on to the next line."""

    def __init__(self, *buttons: QWidget, stretch: bool = True) -> None:
        super().__init__()
        flow = FlowLayout(self, stretch=stretch)
        for button in buttons:
            button.setProperty("snug", True)
            flow.addWidget(button)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
