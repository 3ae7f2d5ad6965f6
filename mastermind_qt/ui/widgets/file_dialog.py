"""Asks for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.text import translate


def file_dialog(
    parent: QWidget, title: str, kind: str, then: Callable[[Path], None]
) -> QFileDialog:
    """It begins among the player's documents. `kind` is a filter, such as "Backups (*.json)"."""
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, folder if QDir(folder).exists() else QDir.homePath())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setNameFilters([kind, translate("Files", "All files (*)")])
    # Qt's French and Russian lack these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Files", "&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("Files", "Files of &type:"))
    dialog.resize(600, 420)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog


def ask_where_to_save(
    parent: QWidget, title: str, kind: str, name: str, then: Callable[[Path], None]
) -> None:
    dialog = file_dialog(parent, title, kind, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()
