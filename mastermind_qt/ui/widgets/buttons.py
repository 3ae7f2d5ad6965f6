"""Buttons and switches, set up the way this program uses them."""

from PySide6.QtCore import QCoreApplication, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QPushButton

from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Align, disc, painting, slab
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


class Switch(QCheckBox):
    """A check box for a checkable action, drawn as a sliding switch."""

    def __init__(self, action: QAction, appearance: Appearance) -> None:
        super().__init__(action.iconText())
        self._appearance = appearance
        identify(self, action.objectName())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setChecked(action.isChecked())
        # An assistive tool toggles a check box without clicking it.
        self.toggled.connect(action.setChecked)
        action.toggled.connect(self.setChecked)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        height = round(metrics.height() * 1.6)
        return QSize(metrics.horizontalAdvance(self.text()) + 2 * height, height)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.toggle()
        else:
            super().keyPressEvent(event)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, on = self._appearance.theme, self.isChecked()
        height = self.fontMetrics().height() * 1.25
        track = QRectF(3, (self.height() - height) / 2, height * 1.75, height)
        knob = QPointF(track.right() - height / 2 if on else 3 + height / 2, track.center().y())
        with painting(self) as painter:
            if self.hasFocus():
                slab(painter, track.adjusted(-3, -3, 3, 3), height / 2 + 2, None, theme.text, 2)
            slab(painter, track, height / 2, theme.accent if on else theme.border)
            disc(painter, knob, height * 0.38, theme.card)
            painter.setPen(theme.text)
            words = self.rect().adjusted(round(track.right() + height * 0.45), 0, 0, 0)
            painter.drawText(words, Align.AlignVCenter, self.text())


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
