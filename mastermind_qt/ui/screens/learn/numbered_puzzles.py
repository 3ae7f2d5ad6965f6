"""The numbered puzzles, and how each was solved."""

from itertools import groupby

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mastermind_qt.modes.puzzle import stock
from mastermind_qt.modes.puzzle.dealing import Dealer
from mastermind_qt.modes.puzzle.results import Solved
from mastermind_qt.text.board import labelled
from mastermind_qt.text.numbers import number
from mastermind_qt.text.puzzles import numbered_puzzle, technique_name
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting, slab, write
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, vbox

COLUMNS = 10
STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -COLUMNS,
    Qt.Key.Key_Down: COLUMNS,
}


class NumberButton(BoardButton):
    def __init__(self, place: int, solved: Solved, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self.place, self._solved = place, solved
        state = (self.tr("not solved yet"), self.tr("solved with help"), self.tr("solved"))[solved]
        identify(self, f"puzzle-{place}", labelled(numbered_puzzle(place), state))
        self.setToolTip(self.accessibleName())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(round(appearance.em * 2.1))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self.appearance.theme, self.appearance.em
        solved, unaided = bool(self._solved), self._solved is Solved.AT_ONCE
        fill = theme.good if unaided else theme.raised if self.hovered else theme.card
        edge = theme.text if self.hasFocus() else theme.good if solved else theme.edge
        with painting(self) as painter:
            slab(painter, self.rect(), em * 0.55, fill, edge, 2 if solved or self.hasFocus() else 1)
            ink = theme.card if unaided else theme.text
            write(painter, self.rect(), number(self.place), ink, em, bold=solved)


class NumberedPage(QWidget):
    chosen = Signal(int)

    def __init__(self, known: Dealer, appearance: Appearance) -> None:
        super().__init__()
        entries, page = stock.numbered(), QWidget()
        solved = {place: known.results.solved(place) or Solved.NOT_YET for place in entries}
        self._buttons = {n: NumberButton(n, solved[n], appearance, page) for n in entries}
        column = vbox(on=page)
        for technique, places in groupby(entries, lambda place: entries[place].technique):
            assert technique is not None
            grid = QGridLayout()
            grid.setSpacing(4)
            for index, place in enumerate(places):
                grid.addWidget(self._buttons[place], *divmod(index, COLUMNS))
                grid.setColumnStretch(index % COLUMNS, 1)
            fill(column, Text(technique_name(technique), "caption"), grid)
        for place, button in self._buttons.items():
            button.clicked.connect(lambda _=False, each=place: self.chosen.emit(each))
            button.installEventFilter(self)
        levels = list(solved.values())
        tally = self.tr(
            "%Ln of {total} solved, {unaided} without help", None, sum(map(bool, levels))
        ).format(total=len(levels), unaided=levels.count(Solved.AT_ONCE))
        key = Text(self.tr("Filled ones were solved without help, and ringed ones with."), "small")
        fill(column, STRETCH)
        self._scroller = Scroller(page)
        heading = Text(tally, "heading", identifier="puzzles-solved")
        vbox(heading, grow(self._scroller), key, on=self)
        self._stop_at(known.unsolved() or 1)

    def showEvent(self, event: QShowEvent) -> None:
        self._scroller.ensureWidgetVisible(self._stop)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The scroll area would take the arrow keys for itself."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.KeyPress
            and event.key() in STEPS
            and isinstance(watched, NumberButton)
        ):
            if (place := watched.place + STEPS[Qt.Key(event.key())]) in self._buttons:
                self._stop_at(place)
                self._stop.setFocus(Qt.FocusReason.TabFocusReason)
                self._scroller.ensureWidgetVisible(self._stop)
            return True
        return False

    def _stop_at(self, place: int) -> None:
        """One Tab stop serves them all."""
        self._stop = self._buttons[place]
        for button in self._buttons.values():
            policy = Qt.FocusPolicy
            button.setFocusPolicy(policy.TabFocus if button is self._stop else policy.NoFocus)
