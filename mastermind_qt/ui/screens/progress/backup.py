"""Asks where to export to or import from, and says how it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDate, QDir, QObject, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.controllers.history import Exported, Failed, HistoryController, Imported
from mastermind_qt.text.numbers import number
from mastermind_qt.text.storage import cause


class Backup(QObject):
    said = Signal(str, bool)
    """The words, and whether all is well."""

    def __init__(self, history: HistoryController, window: QWidget) -> None:
        super().__init__(window)
        self._history, self._window = history, window
        history.reported.connect(self._report)

    def ask_to_export(self) -> None:
        dialog = self._ask(self.tr("Export history"), self._history.export_to)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(f"mastermind-{QDate.currentDate().toString(Qt.DateFormat.ISODate)}.json")
        dialog.open()

    def ask_to_import(self) -> None:
        dialog = self._ask(self.tr("Import history"), self._history.import_from)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def _ask(self, title: str, then: Callable[[Path], None]) -> QFileDialog:
        def start(name: str) -> None:
            self.said.emit(self.tr("Working…"), True)
            then(Path(name))

        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        if not QDir(folder).exists():
            folder = QDir.homePath()
        dialog = QFileDialog(self._window, title, folder)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters([self.tr("Backups (*.json)"), self.tr("All files (*)")])
        # Qt's French and Russian lack these two.
        dialog.setLabelText(QFileDialog.DialogLabel.LookIn, self.tr("&Look in:"))
        dialog.setLabelText(QFileDialog.DialogLabel.FileType, self.tr("Files of &type:"))
        dialog.resize(600, 420)
        dialog.fileSelected.connect(start)
        return dialog

    def _report(self, report: Exported | Imported | Failed) -> None:
        match report:
            case Exported(path, games, impossible):
                said = [self.tr("Games exported: %Ln. They are in {path}.", None, games)]
                if impossible:
                    said.append(self.tr("Damaged games left out: %Ln.", None, impossible))
                self.said.emit(" ".join(said).format(path=path), not impossible)
            case Imported(added, updated, known, learnt):
                text = self.tr(
                    "Games added: {added}. Brought up to date: {updated}. Already here: {known}."
                ).format(added=number(added), updated=number(updated), known=number(known))
                if learnt:
                    text += " " + self.tr("Your progress in Learn was brought up to date too.")
                self.said.emit(text, True)
            case Failed(path, error):
                #: {cause} is a whole sentence.
                text = self.tr("Nothing was changed. {path} cannot be used. {cause}")
                self.said.emit(text.format(path=path, cause=cause(error)), False)
