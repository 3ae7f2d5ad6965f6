"""The boards that were analysed before, to go back to."""

from PySide6.QtCore import QAbstractListModel, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from mastermind_qt.controllers.analysis import AnalysisController
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.models.codes import ROOT, Index
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.storage.boards import BoardRecord
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.text.board import code_name, row_name, sentence, slot_name
from mastermind_qt.text.numbers import moment_name
from mastermind_qt.text.storage import cause
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Align, slab, text_width, write
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.cards import fitted
from mastermind_qt.ui.widgets.confirmation import Confirmation
from mastermind_qt.ui.widgets.item_views import ItemTable
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, grow, vbox

ROW_HEIGHT = 4.6  # in ems
TIGHT = Spacing(radius=0.44, gap=0.1, reply=1)


class BoardList(QAbstractListModel):
    def __init__(self, records: list[BoardRecord]) -> None:
        super().__init__()
        self.records = records

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def data(self, index: Index, role: int = 0) -> object:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        record = self.records[index.row()]
        (sheet, pegs, _), alphabet = record.board, record.board.sheet.rules.alphabet
        said = [*map(sentence, self.caption(record)), sentence(moment_name(record.updated))]
        said += [row_name(row, clue, alphabet) for row, clue in enumerate(sheet.clues)]
        placed = ((slot, peg) for slot, peg in enumerate(pegs) if peg is not None)
        said += [sentence(slot_name(slot, peg, alphabet)) for slot, peg in placed]
        said += [sentence(code_name(sheet.code, alphabet))] if sheet.code else []
        return " ".join(said)

    def caption(self, record: BoardRecord) -> list[str]:
        sheet = record.board.sheet
        parts = [variant_name(sheet.rules)]
        if sheet.clues:
            parts.append(self.tr("%n guess(es)", None, len(sheet.clues)))
        if sheet.lines:
            #: Lines of play that were tried.
            parts.append(self.tr("%Ln line(s)", None, len(sheet.lines)))
        return parts

    def remove(self, row: int) -> None:
        self.beginRemoveRows(ROOT, row, row)
        del self.records[row]
        self.endRemoveRows()


def _rows_to_draw(board: Board) -> list[tuple[tuple[int | None, ...], Feedback | None]]:
    sheet = board.sheet
    rows: list[tuple[tuple[int | None, ...], Feedback | None]]
    rows = [*(sheet.clues or next(reversed(sheet.lines), ()))]
    if any(peg is not None for peg in board.pegs):
        rows.append((board.pegs, None))
    return rows or [(sheet.code or board.pegs, None)]


class BoardDelegate(QStyledItemDelegate):
    """Draws a board's name and date, and under them as many of its rows as there is room for."""

    def __init__(self, boards: BoardList, appearance: Appearance) -> None:
        super().__init__(boards)
        self._boards, self._appearance = boards, appearance

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        record, theme = self._boards.records[index.row()], self._appearance.theme
        em, box = self._appearance.em, QRectF(option.rect).adjusted(1, 2, -1, -2)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            slab(painter, box, em * 0.6, theme.active, theme.accent)
        box.adjust(em * 0.7, em * 0.35, -em * 0.7, -em * 0.4)
        top = QRectF(box.left(), box.top(), box.width(), em * 1.6)
        date = moment_name(record.updated)
        write(painter, top, date, theme.muted, em * 0.9, align=Align.AlignRight)
        room = top.width() - text_width(date, em * 0.9) - em
        parts = self._boards.caption(record)
        while len(parts) > 1 and text_width(" · ".join(parts), em, bold=True) > room:
            del parts[-1]
        write(painter, top, " · ".join(parts), theme.text, em, bold=True, align=Align.AlignLeft)
        box.setTop(top.bottom() + em * 0.2)
        self._paint_rows(painter, box, record.board)
        painter.restore()

    def _paint_rows(self, painter: QPainter, box: QRectF, board: Board) -> None:
        appearance, rules, cell = self._appearance, board.sheet.rules, self._appearance.em * 1.45
        width = TIGHT.cells(rules.length, reply=True) * cell
        left, middle = box.left(), box.center().y()
        for pegs, reply in _rows_to_draw(board):
            if left + width > box.right() - cell / 2:
                more = QRectF(left - cell / 2, box.top(), cell, box.height())
                write(painter, more, "…", appearance.theme.muted, appearance.em)
                return
            start = QPointF(left, middle)
            paint_row(painter, start, cell, pegs, rules.alphabet, appearance, reply, TIGHT)
            left += width + cell * 0.6


class EarlierBoards(QDialog):
    def __init__(
        self, analysis: AnalysisController, appearance: Appearance, parent: QWidget
    ) -> None:
        super().__init__(parent)
        records, error = analysis.earlier_boards()
        self._analysis, self._boards = analysis, BoardList(records)
        self.setWindowTitle(self.tr("Earlier boards"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "boards-dialog")
        self._list = ItemTable(self._boards, round(appearance.em * ROW_HEIGHT))
        identify(self._list, "boards", self.windowTitle())
        self._list.setItemDelegate(BoardDelegate(self._boards, appearance))
        self._list.setSelectionMode(ItemTable.SelectionMode.SingleSelection)
        self._list.setProperty("role", "tiles")
        self._list.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self._list.horizontalHeader().hide()
        hint = self.tr("There are none yet. When you clear or replace a board, it is kept here.")
        self._hint = Text("" if error else hint, "muted", centred=True, identifier="no-boards")
        self._banner, self._confirmation = Banner("boards-notice"), Confirmation(self.tr("Keep"))
        self._open = Button(self.tr("Open"), "open-board", "primary")
        self._delete = Button(self.tr("Delete…"), "delete-board")
        self._buttons = button_box(self)
        for button in (self._open, self._delete):
            self._buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        parts = (grow(self._list), grow(self._hint), self._banner, self._confirmation)
        vbox(*parts, self._buttons, on=self, spacing=10, margins=STYLE_MARGINS)
        self._list.entered_on.connect(self._reopen)
        self._list.doubleClicked.connect(self._reopen)
        self._open.clicked.connect(self._reopen)
        self._delete.clicked.connect(self._confirm_deletion)
        self._list.selectionModel().currentChanged.connect(self._confirmation.withdraw)
        self._confirmation.answered.connect(self._list.setFocus)
        self._choose(0)
        if error is not None:
            #: {cause} is a whole sentence about that file.
            text = self.tr("The file that holds your boards cannot be read. {cause}")
            self._banner.say(text.format(cause=cause(error)))
        self.resize(fitted(QSize(44, 32) * appearance.em, parent))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._delete.click()
        else:
            super().keyPressEvent(event)

    def _choose(self, row: int) -> None:
        count = self._boards.rowCount()
        self._list.setCurrentIndex(self._boards.index(min(row, count - 1)))
        self._list.setVisible(count > 0)
        self._hint.setVisible(count == 0)
        for button in (self._open, self._delete):
            button.setEnabled(count > 0)
        (self._list if count else self._hint).setFocus()

    def _reopen(self) -> None:
        self._analysis.reopen(self._boards.records[self._list.currentIndex().row()])
        self.accept()

    def _confirm_deletion(self) -> None:
        question = self.tr("Delete this board? This cannot be undone.")
        self._confirmation.ask(question, self.tr("Delete"), self._delete_board)

    def _delete_board(self) -> None:
        row = self._list.currentIndex().row()
        try:
            self._analysis.delete(self._boards.records[row])
        except StorageError as error:
            #: {cause} is a whole sentence about the file of saved games.
            text = self.tr("The file that holds this board cannot be changed. {cause}")
            self._banner.say(text.format(cause=cause(error)))
        else:
            self._banner.say("")
            self._boards.remove(row)
            self._choose(row)
