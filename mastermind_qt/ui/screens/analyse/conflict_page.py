"""Takes the place of the other pages while no code fits: the rows at fault, side by side."""

from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.engine.limits import ROWS
from mastermind_qt.models.evidence import of_update
from mastermind_qt.play import intents
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.picture import PegStrip


class ConflictPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 0, 0, 0)
        self._advice = Text(
            self.tr("A slip is easily made. Open a row to change or delete it."), "muted"
        )
        grid.addWidget(self._advice, 0, 0, 1, 2)
        self._rows: list[tuple[PegStrip, Button]] = []
        for row in range(max(ROWS)):
            pegs = PegStrip(self.scale)
            button = Button(self.tr("Row {row}").format(row=row + 1), f"open-row-{row + 1}")
            button.clicked.connect(
                lambda _=False, row=row: self.intended.emit(intents.OpenRow(row))
            )
            grid.addWidget(button, row + 1, 0)
            grid.addWidget(pegs, row + 1, 1)
            self._rows.append((pegs, button))
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(max(ROWS) + 1, 1)
        self.column.addWidget(Scroller(page))

    def show_state(self, presenter: AnalysisPresenter) -> None:
        marked, snapshot = of_update(presenter.update).rows, presenter.snapshot
        for row, (pegs, button) in enumerate(self._rows):
            pegs.setVisible(row in marked)
            button.setVisible(row in marked)
            if row in marked:
                guess, reply = snapshot.clues[row]
                pegs.show_pegs(guess, snapshot.alphabet, reply)
