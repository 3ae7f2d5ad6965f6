"""Drop-down lists and tables, set up the way this program uses them."""

from collections.abc import Iterable

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QTableView

from mastermind_qt.ui.shell.keys import ENTER_KEYS
from mastermind_qt.ui.widgets.access import identify


class Choice(QComboBox):
    def __init__(self, name: str, identifier: str, options: Iterable[str] = ()) -> None:
        super().__init__()
        identify(self, identifier, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        # The default delegate ignores the style sheet.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.addItems(list(options))


class ItemTable(QTableView):
    """Whole rows of one height. Enter, like Space, belongs to the row and not to the window."""

    entered_on = Signal(QModelIndex)

    def __init__(self, model: QAbstractItemModel, row_height: int) -> None:
        super().__init__()
        self.setModel(model)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid():
            self.entered_on.emit(self.currentIndex())
