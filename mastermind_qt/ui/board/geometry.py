"""Where everything on the board goes. Lengths are in units, the height of one row."""

import math
from itertools import product, starmap
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize

from mastermind_qt.controllers.setting_table import Keyboard
from mastermind_qt.engine.rules import Rules
from mastermind_qt.ui.paint.replies import reply_width

MARGIN = 0.2
NUMBER = 1.15
PITCH = 1.06
GUTTER = 0.22
TAIL = 2.35  # the reply, or the Check button
LONG_TAIL, LONG_FROM = 3.2, 7  # so many pegs have a wider reply, and larger numbers beside it
CODE = 1.2
GAP = 0.14
TRAY_BELOW = 1.55
TRAY_BESIDE = 2.0
PEG_RADIUS = 0.4
KEY_WIDTH, KEYBOARD_HEIGHT = 0.82, 2.75
FEWEST_UNITS_DOWN = 8.5  # or a board of few rows would have giant pegs
MOST_STRETCH = 1.5
ROOMY_ROWS = 12  # a board with more has pegs as large, for as long as its unplayed rows can shrink
THINNEST = 0.25  # of an unplayed row


def _tail(length: int) -> float:
    return LONG_TAIL if length >= LONG_FROM else TAIL


class RowMetrics(NamedTuple):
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
        return self._span(NUMBER + self.length * PITCH + GUTTER, _tail(self.length)).adjusted(
            0, inset, -inset, -inset
        )

    @property
    def reply(self) -> QRectF:
        size = round(self.unit * 0.82)
        top = (self.unit - size) // 2
        return QRectF(self.tail.left(), top, reply_width(self.length, size), size)

    @property
    def remark(self) -> QRectF:
        return QRectF(self.tail).adjusted(self.reply.width() + 2, 0, 0, 0)

    def _span(self, start: float, width: float) -> QRect:
        scale = self.unit * self.stretch
        left = round(start * scale)
        return QRect(left, 0, round((start + width) * scale) - left, self.unit)


class Geometry(NamedTuple):
    row: RowMetrics
    code: QRect
    rows: tuple[QRect, ...]
    tray: QRect
    tray_cells: tuple[QRect, ...]  # within the tray: the symbols, Erase, and on a keyboard Enter
    tray_beside: bool


class Arrangement(NamedTuple):
    """One way to arrange a board, of which so many rows are `used`: played, or in play."""

    rules: Rules
    tray_beside: bool
    columns: int
    used: int

    @property
    def row_width(self) -> float:
        return NUMBER + self.rules.length * PITCH + GUTTER + _tail(self.rules.length)

    @property
    def rows_in_column(self) -> int:
        return math.ceil(self.rules.rows / self.columns)

    @property
    def unplayed_height(self) -> float:
        rows = self.rules.rows
        if self.columns > 1 or rows <= max(ROOMY_ROWS, self.used):
            return 1
        return max(THINNEST, (ROOMY_ROWS - self.used) / (rows - self.used))

    @property
    def column_height(self) -> float:
        unplayed = max(0, self.rows_in_column - self.used)
        return self.rows_in_column - unplayed * (1 - self.unplayed_height)

    @property
    def tray_size(self) -> tuple[float, float]:
        """Returns the least room that the tray needs."""
        if lines := self.rules.alphabet.keyboard(Keyboard.USUAL):
            return _keys_across(lines) * KEY_WIDTH, KEYBOARD_HEIGHT
        along = (self.rules.symbols + 1) * 0.8
        return (TRAY_BESIDE, along) if self.tray_beside else (along, TRAY_BELOW)

    @property
    def size(self) -> tuple[float, float]:
        across = self.columns * (self.row_width + GAP) - GAP
        down, (tray_across, tray_down) = CODE + GAP + self.column_height, self.tray_size
        if self.tray_beside:
            return across + GAP + tray_across, max(down, tray_down)
        return max(across, tray_across), down + GAP + tray_down

    def unit_within(self, size: QSize) -> float:
        across, down = self.size
        return min(size.width() / (across + 2 * MARGIN), size.height() / (down + 2 * MARGIN))

    def appeal(self, size: QSize) -> float:
        """The plainest arrangement wins unless another makes the pegs clearly larger.

        It weighs the first row and the last, so that the tray keeps its side for a whole game.
        """
        units = (self._replace(used=used).unit_within(size) for used in (1, self.rules.rows))
        return sum(units) / (1.1 if self.tray_beside else 1) / (1.25 ** (self.columns - 1))


def lay_out(
    size: QSize, rules: Rules, keyboard: Keyboard = Keyboard.QWERTY, used: int = 1
) -> Geometry:
    columns = (1, 2) if rules.rows > ROOMY_ROWS else (1,)
    arrangements = product([rules], (False, True), columns, [used])
    arrangement = max(starmap(Arrangement, arrangements), key=lambda each: each.appeal(size))
    (across, down), beside = arrangement.size, arrangement.tray_beside
    unit = max(8, math.floor(min(arrangement.unit_within(size), size.height() / FEWEST_UNITS_DOWN)))
    stretch = max(1, min(MOST_STRETCH, (size.width() - 2 * MARGIN * unit) / (across * unit)))
    wide = unit * stretch
    whole = QRect(0, 0, round(across * wide), round(down * unit))
    whole.moveCenter(QRect(0, 0, size.width(), size.height()).center())

    width, step = round(arrangement.row_width * wide), round((arrangement.row_width + GAP) * wide)
    all_columns = width + step * (arrangement.columns - 1)
    left = whole.left() if beside else whole.center().x() - (all_columns - 1) // 2
    code = QRect(left, whole.top(), width, round(CODE * unit))
    first = whole.top() + round((CODE + GAP) * unit)
    places = (divmod(row, arrangement.rows_in_column) for row in range(rules.rows))
    thin = int(arrangement.unplayed_height * unit)
    tops = [first + min(y, used) * unit + max(0, y - used) * thin for y in range(rules.rows + 1)]
    rows = tuple(QRect(left + x * step, tops[y], width, tops[y + 1] - tops[y]) for x, y in places)
    tray, (tray_across, tray_down) = QRect(whole), arrangement.tray_size
    if beside:
        tray.setLeft(whole.right() + 1 - round(tray_across * wide))
    else:
        tray.setTop(whole.bottom() + 1 - round(tray_down * unit))
    if lines := rules.alphabet.keyboard(keyboard):
        spare = max(0, tray.height() - round(tray_down * wide)) // 2
        tray.adjust(0, spare, 0, -spare)
        cells = _keys(tray.size(), lines, rules.alphabet.keys)
    else:
        cells = _cells(tray.size(), rules.symbols + 1, unit, beside)
    return Geometry(RowMetrics(unit, stretch, rules.length), code, rows, tray, cells, beside)


def _keys_across(lines: tuple[str, ...]) -> int:
    return max(*map(len, lines), len(lines[-1]) + 3)


def _keys(tray: QSize, lines: tuple[str, ...], order: str) -> tuple[QRect, ...]:
    """Returns the keys in the alphabet's order, then Erase and Enter, on the last line."""
    across, down = int(tray.width() / (_keys_across(lines) + 0.3)), int(tray.height() / 3.25)
    keys = {}
    for number, line in enumerate(lines):
        left, top = (tray.width() - across * len(line)) // 2, (tray.height() - 3 * down) // 2
        for place, letter in enumerate(line):
            keys[letter] = QRect(left + place * across, top + number * down, across, down)
    wide = round(across * 1.5)
    erase = keys[lines[-1][0]].adjusted(-wide, 0, -across, 0)
    enter = keys[lines[-1][-1]].adjusted(across, 0, wide, 0)
    return (*(keys[letter] for letter in order), erase, enter)


def _cells(tray: QSize, count: int, unit: int, beside: bool) -> tuple[QRect, ...]:
    span = tray.height() if beside else tray.width()
    step = int(min((span - 0.2 * unit) / count, unit * (1.5 if beside else 1.45)))
    starts = [(span - step * count) // 2 + step * index for index in range(count)]
    if beside:
        return tuple(QRect(0, start, tray.width(), step) for start in starts)
    return tuple(QRect(start, 0, step, tray.height()) for start in starts)
