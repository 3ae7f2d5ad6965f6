"""Drop-down lists and tables, set up the way this program uses them."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QTableView

from mastermind_qt.ui.paint.drawing import text_width
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.keys import ENTER_KEYS

CELL_PADDING = 16  # pixels, of the style sheet and the style together


class Choice(QComboBox):
    """Each of its names stands for a value, which is its `currentData` when it is chosen."""

    def __init__(self, name: str, identifier: str, names: Mapping[Any, str]) -> None:
        super().__init__()
        identify(self, identifier, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        # The default delegate ignores the style sheet.
        self.setItemDelegate(QStyledItemDelegate(self))
        self.offer(names)

    def offer(self, names: Mapping[Any, str]) -> None:
        """It keeps its value if that is still on offer, and emits nothing."""
        with QSignalBlocker(self):
            value = self.currentData()
            self.clear()
            for each, name in names.items():
                self.addItem(name, each)
            self.choose(value)

    def offer_up_to(self, numbers: range, most: int) -> None:
        """Offers the numbers up to `most`, and keeps as near to its value as it can."""
        with QSignalBlocker(self):
            value = min(self.currentData(), most)
            self.offer({number: str(number) for number in numbers if number <= most})
            self.choose(value)

    def choose(self, value: object) -> None:
        # findData would compare Python's objects by identity.
        found = (index for index in range(self.count()) if self.itemData(index) == value)
        self.setCurrentIndex(next(found, 0))


class ItemTable(QTableView):
    """Whole rows of one height. Enter, like Space, belongs to the row and not to the window."""

    entered_on = Signal(QModelIndex)

    def __init__(self, model: QAbstractItemModel, row_height: int) -> None:
        super().__init__()
        self.setModel(model)
        model.setParent(self)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(row_height)

    def fit_column(self, column: int, least: float, em: float, cells: Iterable[str] = ()) -> None:
        """At least so many ems, and more if its heading or these cells need it in this language."""
        heading = self.model().headerData(column, Qt.Orientation.Horizontal)
        widths = [text_width(heading, em, bold=True), *(text_width(cell, em) for cell in cells)]
        self.setColumnWidth(column, math.ceil(max(least * em, max(widths) + CELL_PADDING)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif self.currentIndex().isValid():
            self.entered_on.emit(self.currentIndex())
