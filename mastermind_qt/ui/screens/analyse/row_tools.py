"""Under the analysis board: undo, deleting a row, and moving among the lines that were tried."""

from itertools import takewhile

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from mastermind_qt.engine.notation.writing import write_rows
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.modes.analysis import intents as own
from mastermind_qt.play import intents
from mastermind_qt.text.board import in_a_list
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.layouts import hbox

ROWS_NAMED = 3  # of a line, in the menu


class RowTools(QWidget):
    intended = Signal(object)

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._sheet = Sheet()
        self._row = hbox(on=self, spacing=0)
        self._buttons: dict[intents.Intent, Button] = {}
        self._add(self.tr("Undo"), "undo-row", intents.Undo())
        self._delete = self._add("", "delete-row", intents.DeleteRow())
        self._delete.setToolTip(actions.key_name(commands.DELETE_ROW))
        self._forget = self._add(self.tr("Forget the code"), "forget-code", own.ForgetCode())
        self._close = self._add(self.tr("Close"), "close-row", intents.BackToReply())
        self._row.addStretch()
        self._back = self._add(self.tr("Back"), "go-back", own.GoBack())
        self._back.setToolTip(actions.key_name(commands.GO_BACK))
        self._lines, self._menu = Button("", "lines", "link"), QMenu(self)
        self._menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        self._lines.setMenu(self._menu)
        self._lines.setProperty("listing", True)
        self._lines.setToolTip(self.tr("The lines of play that you have tried"))
        self._menu.aboutToShow.connect(self._list_lines)
        self._row.addWidget(self._lines)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        editor, snapshot = presenter.editor, presenter.snapshot
        self._sheet = editor.sheet
        for intent, button in self._buttons.items():
            button.setEnabled(snapshot.allows(intent))
        row = len(snapshot.clues) if editor.open_row is None else editor.open_row + 1
        delete = self.tr("Delete row {row}") if row else self.tr("Delete row")
        self._delete.setAccessibleName(delete.format(row=row))
        for part in (self._delete, self._back):
            part.setVisible(not editor.setting_code)
        self._lines.setVisible(not self._close.isEnabled())
        self._forget.setVisible(editor.setting_code)
        self._close.setVisible(self._close.isEnabled())
        self._lines.setText(self.tr("Lines ({count})").format(count=len(editor.sheet.lines)))
        self._lines.setEnabled(bool(editor.sheet.lines))
        self._name_delete()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_delete()

    def _name_delete(self) -> None:
        self._delete.setText(self._delete.accessibleName())
        if self._row.sizeHint().width() > self.width():
            self._delete.setText(self.tr("Delete"))

    def _add(self, text: str, identifier: str, intent: intents.Intent) -> Button:
        button = self._buttons[intent] = Button(text, identifier, "link")
        button.clicked.connect(lambda: self.intended.emit(intent))
        self._row.addWidget(button)
        return button

    def _list_lines(self) -> None:
        """A line of play is named from the row at which it parts from the others."""
        sheet = self._sheet
        fork = sum(
            1 for _ in takewhile(lambda rows: len(set(rows)) == 1, zip(*sheet.lines, strict=False))
        )
        self._menu.clear()
        for place, line in enumerate(sheet.lines, start=1):
            first = fork if len(sheet.lines) > 1 else max(0, len(line) - ROWS_NAMED)
            rows = write_rows(line[first:], sheet.rules).splitlines()
            named = in_a_list(
                rows if len(rows) <= ROWS_NAMED else [rows[0], "…", *rows[1 - ROWS_NAMED :]]
            )
            #: {rows} is such as "1122 1 0, 1344 0 1".
            text = self.tr("From row {row}: {rows}").format(row=first + 1, rows=named)
            action = self._menu.addAction(text)
            action.setObjectName(f"line-{place}")
            action.setCheckable(True)
            action.setChecked(line == sheet.clues)
            action.triggered.connect(lambda _=False, to=line: self.intended.emit(own.ShowLine(to)))
