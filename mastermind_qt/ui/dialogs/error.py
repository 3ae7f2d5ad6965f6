"""The dialog for an unexpected error. It uses none of our own widgets, which may be the cause."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QMessageBox

from mastermind_qt.ui.widgets.access import identify

translate = QCoreApplication.translate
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
