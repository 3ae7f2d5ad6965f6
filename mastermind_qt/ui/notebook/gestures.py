"""Turns drags, right clicks and keys on the notebook's cells into intents."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note
from mastermind_qt.ui.notebook.cell import Cell
from mastermind_qt.ui.widgets.access import bring_into_view
from mastermind_qt.ui.widgets.keys import ARROWS

STRIDE = 6  # pixels between the points of a drag that are looked at


class Gestures(QObject):
    intended = Signal(object)

    def __init__(self, grid: QWidget, lines: Callable[[], list[list[Cell]]]) -> None:
        super().__init__(grid)
        self._grid, self._lines = grid, lines
        self._last: QPointF | None = None
        self._dragging = self._has_marked = False

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, Cell):
            return False
        if isinstance(event, QMouseEvent):
            return self._mouse(watched, event)
        if isinstance(event, QKeyEvent) and event.type() is not QEvent.Type.KeyRelease:
            return self._key(watched, event)
        if event.type() is QEvent.Type.ContextMenu:
            self._set(watched, Note.OPEN if watched.look.note is Note.CERTAIN else Note.CERTAIN)
            return True
        return False

    def _mouse(self, cell: Cell, event: QMouseEvent) -> bool:
        place = cell.mapToParent(event.position())
        if event.button() is Qt.MouseButton.LeftButton:
            dragged, released = self._dragging, event.type() is QEvent.Type.MouseButtonRelease
            self._last = None if released else place
            self._dragging = self._has_marked = False
            return dragged and released
        if self._last is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return False
        passed = self._cells_along(QLineF(self._last, place))
        self._last = place
        if not self._dragging and any(each is not cell for each in passed):
            self._dragging, passed = True, [cell, *passed]
            cell.setDown(False)
        if self._dragging:
            self._cross_out(passed)
        return self._dragging

    def _cells_along(self, line: QLineF) -> list[Cell]:
        """A quick hand passes several cells between two events."""
        steps = int(line.length() // STRIDE) + 1
        points = (line.pointAt(step / steps).toPoint() for step in range(steps + 1))
        return [each for each in map(self._grid.childAt, points) if isinstance(each, Cell)]

    def _cross_out(self, passed: list[Cell]) -> None:
        still_open = (each for each in dict.fromkeys(passed) if each.look.note is Note.OPEN)
        if cells := tuple((each.symbol, each.slot) for each in still_open if each.slot is not None):
            self.intended.emit(intents.CrossOut(cells, continued=self._has_marked))
            self._has_marked = True

    def _key(self, cell: Cell, event: QKeyEvent) -> bool:
        pressed = event.type() is QEvent.Type.KeyPress
        if event.matches(QKeySequence.StandardKey.Undo):  # here it means a mark, and not a peg
            event.accept()
            if pressed:
                self.intended.emit(intents.UndoMark())
            return True
        if pressed and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._set(cell, Note.OPEN)
            return True
        if pressed and event.key() in ARROWS:
            self._move_focus(cell, *ARROWS[Qt.Key(event.key())])
            return True
        return False

    def _move_focus(self, cell: Cell, across: int, down: int) -> None:
        lines = self._lines()
        number = next(number for number, line in enumerate(lines) if cell in line)
        line = lines[min(max(number + down, 0), len(lines) - 1)]
        column = min(max(lines[number].index(cell) + across, 0), len(line) - 1)
        line[column].setFocus(Qt.FocusReason.TabFocusReason)
        bring_into_view(line[column])

    def _set(self, cell: Cell, note: Note) -> None:
        if cell.slot is None:
            self.intended.emit(intents.StepCount(cell.symbol, clear=True))
        else:
            self.intended.emit(intents.MarkCell(cell.symbol, cell.slot, note))
