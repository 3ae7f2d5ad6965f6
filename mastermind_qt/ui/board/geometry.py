"""Where everything on the board goes. Lengths are in units, the height of one row."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize

from mastermind_qt.models.board import Rules
from mastermind_qt.ui.replies import reply_width

MARGIN = 0.2
NUMBER = 1.15
PITCH = 1.06
GUTTER = 0.22
TAIL = 2.35  # the reply, or the Check button
CODE = 1.2
GAP = 0.14
TRAY_BELOW = 1.55
TRAY_BESIDE = 2.0
PEG_RADIUS = 0.4
MOST_STRETCH = 1.5


@dataclass(frozen=True, slots=True)
class RowMetrics:
    """Places within any one row, in its own pixels."""

    unit: int
    stretch: float
    length: int

    @property
    def peg_radius(self) -> float:
        return self.unit * PEG_RADIUS

    @property
    def text_size(self) -> float:
        return max(11, self.unit * 0.27)

    @property
    def number(self) -> QRect:
        return self._span(0, NUMBER)

    def peg(self, slot: int) -> QRect:
        return self._span(NUMBER + slot * PITCH, PITCH)

    def centre(self, slot: int) -> QPointF:
        return QRectF(self.peg(slot)).center()

    @property
    def tail(self) -> QRect:
        inset = round(self.unit * 0.15)
        return self._span(NUMBER + self.length * PITCH + GUTTER, TAIL).adjusted(
            0, inset, -inset, -inset
        )

    @property
    def reply(self) -> QRectF:
        size = round(self.unit * 0.82)
        top = (self.unit - size) // 2
        return QRectF(self.tail.left(), top, reply_width(self.length, size), size)

    def _span(self, start: float, width: float) -> QRect:
        scale = self.unit * self.stretch
        left = round(start * scale)
        return QRect(left, 0, round((start + width) * scale) - left, self.unit)


@dataclass(frozen=True, slots=True)
class Geometry:
    row: RowMetrics
    code: QRect
    rows: tuple[QRect, ...]
    tray: QRect
    tray_cells: tuple[QRect, ...]  # within the tray
    tray_beside: bool


def lay_out(size: QSize, rules: Rules) -> Geometry:
    """The tray goes below the rows, or beside them where that makes the pegs clearly larger."""
    row_width = NUMBER + rules.length * PITCH + GUTTER + TAIL
    rows_height = CODE + GAP + rules.rows

    def extent(beside: bool) -> tuple[float, float]:
        if beside:
            return row_width + GAP + TRAY_BESIDE, max(rows_height, rules.symbols * 0.8)
        return max(row_width, rules.symbols * 0.8), rows_height + GAP + TRAY_BELOW

    def fit(beside: bool) -> float:
        across, down = extent(beside)
        return min(size.width() / (across + 2 * MARGIN), size.height() / (down + 2 * MARGIN))

    beside = fit(True) > fit(False) * 1.1
    across, down = extent(beside)
    unit = max(8, math.floor(fit(beside)))
    stretch = max(1, min(MOST_STRETCH, (size.width() - 2 * MARGIN * unit) / (across * unit)))
    whole = QRect(0, 0, round(across * unit * stretch), round(down * unit))
    whole.moveCenter(QRect(0, 0, size.width(), size.height()).center())

    width = round(row_width * unit * stretch)
    left = whole.left() if beside else whole.center().x() - (width - 1) // 2
    code = QRect(left, whole.top(), width, round(CODE * unit))
    first = whole.top() + round((CODE + GAP) * unit)
    rows = tuple(QRect(left, first + row * unit, width, unit) for row in range(rules.rows))
    tray = QRect(whole)
    if beside:
        tray.setLeft(whole.right() + 1 - round(TRAY_BESIDE * unit * stretch))
    else:
        tray.setTop(whole.bottom() + 1 - round(TRAY_BELOW * unit))
    cells = _tray_cells(tray.size(), rules.symbols, unit, beside)
    return Geometry(RowMetrics(unit, stretch, rules.length), code, rows, tray, cells, beside)


def _tray_cells(tray: QSize, count: int, unit: int, beside: bool) -> tuple[QRect, ...]:
    span = tray.height() if beside else tray.width()
    step = int(min((span - 0.2 * unit) / count, unit * (1.5 if beside else 1.45)))
    starts = [(span - step * count) // 2 + step * index for index in range(count)]
    if beside:
        return tuple(QRect(0, start, tray.width(), step) for start in starts)
    return tuple(QRect(start, 0, step, tray.height()) for start in starts)
