"""The notebook's grid: a line for each symbol, a column for each slot, and one for how many."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QGroupBox, QSizePolicy

from mastermind_qt.engine.rules import Rules
from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note, grid_of, is_cell, is_count, plain_marks
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.text.notebook import cell_name, count_in_brief, count_name
from mastermind_qt.ui.notebook.cell import SHORTEST, Cell, Look
from mastermind_qt.ui.notebook.gestures import Gestures
from mastermind_qt.ui.paint.drawing import painting, size_to_fit, text_width, write
from mastermind_qt.ui.paint.pegs import paint_faded_peg, paint_peg
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify

HEADING, PEGS, TALLEST, GAP = 1.4, 2.5, 4.4, 0.22  # in ems
HEADING_GAP = 0.4  # in ems: any closer, and the headings read as one line
ALL_SHOWN = 10  # of more symbols than this, only those in question have a line


class NotebookGrid(QGroupBox):
    """It is one stop for Tab, and the arrows move within it."""

    intended = Signal(object)

    def __init__(self, rules: Rules, scale: Scale) -> None:
        super().__init__()
        self.rules, self._scale = rules, scale
        self._clues: object = None
        self._notes: tuple[Note, ...] = ()
        self._shown: set[int] = set()
        #: The heading of a narrow column that says how often a colour is in the code.
        self._how_many = self.tr("How many")
        identify(self, "notebook", self.tr("Your notebook"))
        self._layout, gestures = QGridLayout(self), Gestures(self, lambda: self.lines)
        gestures.intended.connect(self.intended)
        self._cells = [
            [
                Cell(symbol, slot, rules.alphabet, scale, self)
                for slot in (*range(rules.length), None)
            ]
            for symbol in range(rules.symbols)
        ]
        for cell in chain(*self._cells):
            column = rules.length if cell.slot is None else cell.slot
            self._layout.addWidget(cell, cell.symbol, column)
            self._layout.setColumnStretch(column, 5 if cell.slot is None else 4)
            cell.clicked.connect(partial(self._step, cell))
            cell.installEventFilter(gestures)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        scale.follow(self._fit)

    @property
    def lines(self) -> list[list[Cell]]:
        return [self._cells[symbol] for symbol in sorted(self._shown)]

    @property
    def least_ems(self) -> float:
        """The height at which it shows as many lines as Classic has."""
        return HEADING + min(len(self._shown), 6) * (SHORTEST + GAP)

    def take_focus(self) -> None:
        if self._shown:
            self.lines[0][0].setFocus(Qt.FocusReason.TabFocusReason)

    def show_marks(self, snapshot: Snapshot, pointed_at: Iterable[Fact]) -> None:
        rules, grid = self.rules, snapshot.grid
        ink = grid_of(snapshot.notebook.ink if snapshot.notebook else (), rules)
        ringed = {
            (mark.symbols[0], mark.slots[0] if is_cell(mark) else None)
            for mark in plain_marks(pointed_at, rules)
            if is_cell(mark) or is_count(mark, rules)
        }
        self._choose_lines(snapshot, {symbol for symbol, _ in ringed})
        for cell in chain(*self.lines):
            symbol, slot = cell.symbol, cell.slot
            if slot is None:
                count, unknown = grid.count(symbol), grid.any_count
                name = count_name(symbol, count, unknown, rules.alphabet)
                look = Look(name, Note.OPEN, count_in_brief(count, unknown))
                pencilled = count != ink.count(symbol)
            else:
                note = grid.cell(symbol, slot)
                look = Look(cell_name(symbol, slot, note, rules.alphabet), note)
                pencilled = note is not ink.cell(symbol, slot)
            cell.show_look(look._replace(pencilled=pencilled, ringed=(symbol, slot) in ringed))
        self.setEnabled(snapshot.allows(intents.Mark))
        if grid.notes != self._notes:
            self._notes = grid.notes
            self.update(0, 0, self._scale.px(PEGS), self.height())

    def focusNextPrevChild(self, next: bool) -> bool:
        others = [cell for cell in chain(*self._cells) if not cell.hasFocus()]
        for cell in others:
            cell.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        moved = super().focusNextPrevChild(next)
        for cell in others:
            cell.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return moved

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        appearance, em, lines = self._scale.appearance, self._scale.em, self.lines
        with painting(self) as painter:
            for first, *_ in lines:
                centre = QPointF(em * (PEGS - 0.3) / 2, QRectF(first.geometry()).center().y())
                absent = self._notes[first.symbol] is Note.RULED_OUT
                radius = min(first.height() * 0.46, em * 1.05)
                paint = paint_faded_peg if absent else paint_peg
                paint(painter, centre, radius, first.symbol, appearance, self.rules.alphabet)
            for cell, heading in zip(lines[0], self._headings(lines[0][0].width()), strict=True):
                box = QRectF(cell.x(), cell.y() - em * HEADING, cell.width(), em * HEADING)
                size = size_to_fit(heading, box.width(), em * 0.85, bold=True)
                write(painter, box, heading, appearance.theme.muted, size, bold=True)

    def _headings(self, room: int) -> list[str]:
        #: The heading of a column.
        slot, numbers = self.tr("Slot {number}"), range(1, self.rules.length + 1)
        em = self._scale.em
        if text_width(slot.format(number=8), em * 0.85, bold=True) > room - em * HEADING_GAP:
            slot = "{number}"
        return [*(slot.format(number=number) for number in numbers), self._how_many]

    def _choose_lines(self, snapshot: Snapshot, pointed_at: set[int]) -> None:
        """A line stays until the next reply, so that none goes from under the pointer."""
        shown = set(range(self.rules.symbols))
        if len(shown) > ALL_SHOWN:
            marks = snapshot.notebook.marks if snapshot.notebook else ()
            named = {s for clue in snapshot.clues for s in clue.guess}
            named |= {s for mark in marks if mark.least for s in mark.symbols}
            blank = {s for clue in snapshot.clues if not sum(clue.feedback) for s in clue.guess}
            shown = {s for s in named - blank if snapshot.grid.note(s) is not Note.RULED_OUT}
            shown |= self._shown if snapshot.clues == self._clues else set()
            shown |= pointed_at & named
        if shown != self._shown or self._clues is None:
            self._shown = shown
            for cell in chain(*self._cells):
                cell.setVisible(cell.symbol in shown)
            self._fit()
            self.update()
        self._clues = snapshot.clues

    def _fit(self) -> None:
        px = self._scale.px
        self._layout.setContentsMargins(px(PEGS), px(HEADING), 0, 0)
        self._layout.setSpacing(px(GAP))
        heading = text_width(self._how_many, self._scale.em * 0.8, bold=True)
        self._layout.setColumnMinimumWidth(self.rules.length, round(heading))
        self.setMaximumHeight(px(HEADING + TALLEST * len(self._shown)))
        for cell in chain(*self.lines):
            cell.updateGeometry()

    def _step(self, cell: Cell) -> None:
        if cell.slot is None:
            self.intended.emit(intents.StepCount(cell.symbol))
        else:
            self.intended.emit(intents.MarkCell(cell.symbol, cell.slot, cell.look.note.next()))
