"""The codes that still fit. Choosing one fills the draft."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from mastermind_qt.models.codes import CodesModel, Index
from mastermind_qt.play import intents
from mastermind_qt.text.board import pegs_name
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.item_views import ItemTable
from mastermind_qt.ui.widgets.keys import is_typing


class CodeDelegate(QStyledItemDelegate):
    def __init__(self, codes: CodesModel, appearance: Appearance, parent: QTableView) -> None:
        super().__init__(parent)
        self._codes, self._appearance = codes, appearance

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        rect, code = option.rect, self._codes.code(index.row())
        cell, spacing = min(rect.height(), rect.width() / len(code)), Spacing(radius=0.38)
        left = rect.toRectF().center() - QPointF(len(code) * cell / 2, 0)
        paint_row(
            painter, left, cell, code, self._codes.alphabet, self._appearance, spacing=spacing
        )


class CodeList(ItemTable):
    """A table of one column: a list view would lay out every one of a million rows."""

    intended = Signal(object)

    def __init__(self, appearance: Appearance, *, takes_focus: bool) -> None:
        codes = CodesModel(pegs_name)
        super().__init__(codes, round(appearance.em * 2.5))
        self.codes, self._takes_focus = codes, takes_focus
        identify(self, "code-list", self.tr("Codes that still fit"))
        self.setItemDelegate(CodeDelegate(codes, appearance, self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.setMinimumHeight(appearance.em * 9)
        codes.modelReset.connect(self._go_to_first)
        self.clicked.connect(self._choose)
        self.entered_on.connect(self._choose)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_typing(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self._takes_focus and not event.spontaneous():
            self.setFocus()
        super().showEvent(event)

    def _go_to_first(self) -> None:
        """Without a current row, the focus would not show."""
        flag = QItemSelectionModel.SelectionFlag.NoUpdate
        self.selectionModel().setCurrentIndex(self.codes.index(0), flag)

    def _choose(self, index: QModelIndex) -> None:
        self.intended.emit(intents.Fill(self.codes.code(index.row())))
