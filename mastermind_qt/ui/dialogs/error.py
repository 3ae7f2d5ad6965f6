"""The dialogs for when the program cannot go on. They use none of our widgets, which may fail."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from mastermind_qt.text import translate
from mastermind_qt.ui.widgets.access import identify

LONGEST_SUMMARY = 300


def error_dialog(summary: str, details: str, log: Path | None) -> QMessageBox:
    if log is None:
        where = translate("Error", "The details could not be saved to a file.")
    else:
        where = translate("Error", "The details were saved in {path}").format(path=log)
    opening = translate("Error", "Something went wrong inside Mastermind.")
    box = QMessageBox()
    identify(box, "fault-dialog")
    box.setIcon(QMessageBox.Icon.Warning)
    box.setWindowTitle(translate("Error", "Unexpected error"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{opening}\n\n{summary[:LONGEST_SUMMARY]}\n\n{where}")
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Close)
    return box


def restart_dialog(window: QWidget, *, updated: bool) -> QMessageBox:
    """For a program that has been updated while it ran, or else moved or removed."""
    if updated:
        text = translate(
            "Error", "Mastermind has been updated. Restart it to carry on where you left off."
        )
        action = translate("Error", "Restart")
    else:
        text = translate(
            "Error",
            "Mastermind has been moved or removed, so this copy needs to close. "
            "Your games are kept.",
        )
        action = translate("Error", "Quit")
    box = QMessageBox(QMessageBox.Icon.Information, window.windowTitle(), text, parent=window)
    identify(box, "restart-dialog")
    accept = box.addButton(action, QMessageBox.ButtonRole.AcceptRole)
    later = box.addButton(translate("Error", "Later"), QMessageBox.ButtonRole.RejectRole)
    identify(accept, "restart")
    identify(later, "later")
    box.setDefaultButton(accept)
    return box
