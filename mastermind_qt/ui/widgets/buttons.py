"""Buttons, set up the way this program uses them."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt.ui.shell.keys import ENTER_KEYS, is_enter
from mastermind_qt.ui.widgets.access import identify

translate = QCoreApplication.translate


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
        """For a choice that the game, and not the button, remembers."""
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
    """With Cancel beside `accept`, or else only Close."""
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
        self._buttons, self._stretch = buttons, int(stretch)
        self._column, self._lines = QVBoxLayout(self), [QHBoxLayout() for _ in buttons]
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for button, line in zip(buttons, self._lines, strict=True):
            self._column.addLayout(line)
            line.addStretch()
            button.setProperty("snug", True)
            self._put(button, self._lines[0])

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._wrap()
        return super().event(event)

    def _wrap(self) -> None:
        number, used, wanted = 0, 0, {}
        for button in self._buttons:
            if not button.isHidden():
                width = button.sizeHint().width()
                if used and used + width > self.width():
                    number, used = number + 1, 0
                used += width + self._lines[0].spacing()
            wanted[button] = self._lines[number]
        if any(line.indexOf(button) < 0 for button, line in wanted.items()):
            for button, line in wanted.items():
                self._put(button, line)
            self._column.invalidate()  # or else it would report the height that it had before
            self.updateGeometry()

    def _put(self, button: QWidget, line: QHBoxLayout) -> None:
        line.removeWidget(button)
        line.insertWidget(line.count() - 1, button, self._stretch)
