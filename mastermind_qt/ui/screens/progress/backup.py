"""Asks where to export to or import from, and says how it went."""

from PySide6.QtCore import QDate, QObject, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from mastermind_qt.controllers.history import (
    Exported,
    Failed,
    HistoryController,
    Imported,
    Report,
    Transferring,
)
from mastermind_qt.text.numbers import number
from mastermind_qt.text.storage import cause
from mastermind_qt.ui.widgets.file_dialog import ask_where_to_save, file_dialog


class Backup(QObject):
    def __init__(self, history: HistoryController, window: QWidget) -> None:
        super().__init__(window)
        self._history, self._window = history, window

    def ask_to_export(self) -> None:
        name = f"mastermind-{QDate.currentDate().toString(Qt.DateFormat.ISODate)}.json"
        title, kind = self.tr("Export history"), self.tr("Backups (*.json)")
        ask_where_to_save(self._window, title, kind, name, self._history.export_to)

    def ask_to_import(self) -> None:
        title, kind = self.tr("Import history"), self.tr("Backups (*.json)")
        dialog = file_dialog(self._window, title, kind, self._history.import_from)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def words(self, report: Report) -> tuple[str, bool]:
        """What to say of it, and whether all is well."""
        match report:
            case Transferring():
                return self.tr("Working…"), True
            case Exported():
                return self._exported(report), not (report.impossible or report.unread)
            case Imported():
                return self._imported(report), True
            case Failed(path, error):
                #: {cause} is a whole sentence.
                text = self.tr("Nothing was changed. {path} cannot be used. {cause}")
                return text.format(path=path, cause=cause(error)), False

    def _exported(self, report: Exported) -> str:
        said = [self.tr("Games exported: %Ln. They are in {path}.", None, report.games)]
        if report.boards:
            said.append(self.tr("Boards of Analyse: {count}."))
        if report.impossible:
            said.append(self.tr("Damaged games left out: %Ln.", None, report.impossible))
        if report.unread:
            #: {cause} is a whole sentence.
            said.append(
                self.tr(
                    "The backup has your unsaved work but not the rest, as the file of saved games "
                    "cannot be read. {cause}"
                )
            )
        why = report.unread and cause(report.unread)
        return " ".join(said).format(path=report.path, count=number(report.boards), cause=why)

    def _imported(self, report: Imported) -> str:
        said = [
            self.tr("Games added: {added}. Brought up to date: {updated}. Already here: {known}.")
        ]
        if report.boards:
            said.append(self.tr("Boards of Analyse: {count}."))
        if report.learnt:
            said.append(self.tr("Your progress in Learn was brought up to date too."))
        added, updated, known, _, boards = map(number, report)
        return " ".join(said).format(added=added, updated=updated, known=known, count=boards)
