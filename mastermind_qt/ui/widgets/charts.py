"""Bar and line charts in the game's own style. Their users give them text equivalents."""

import math
from collections.abc import Sequence
from itertools import pairwise, starmap
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QLineF, QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.text.numbers import number
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import (
    Align,
    brush,
    disc,
    painting,
    pen,
    slab,
    text_width,
    write,
)
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.readable import Readable

MOST_POINTS = 160
SMALLEST_TEXT = 8


class Bar(NamedTuple):
    label: str
    value: int
    apart: int = 0  # stacked on top, hollow
    muted: bool = False

    @property
    def total(self) -> int:
        return self.value + self.apart


class Mark(NamedTuple):
    """A reference line. Of two that lie close, the labels go on opposite sides."""

    value: float
    label: str
    label_above: bool


def size_within(width: float, texts: Sequence[str]) -> float:
    """The largest text size at which each of `texts` has room."""
    return width / (0.62 * max(map(len, texts)) + 0.3)


class Chart(Readable):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self.appearance = appearance
        self.marks: Sequence[Mark] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(appearance.em * 9)

    @property
    def text_size(self) -> float:
        return self.font().pixelSize() * 0.85

    def dashed_line(self, painter: QPainter, start: QPointF, end: QPointF) -> None:
        line = pen(self.appearance.theme.good, 1.2)
        line.setDashPattern([3, 4])
        painter.setPen(line)
        painter.drawLine(start, end)


class BarChart(Chart):
    """Marks are placed as if the bars were numbered from 1."""

    bars: Sequence[Bar] = ()

    def show_bars(self, bars: Sequence[Bar], marks: Sequence[Mark], in_words: str) -> None:
        self.bars, self.marks = bars, marks
        self.setAccessibleName(in_words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.bars:
            return
        theme, size = self.appearance.theme, self.text_size
        highest = max(self.bars, key=attrgetter("total"))
        step, tallest = self.width() / len(self.bars), highest.total
        labels = [bar.label for bar in self.bars]
        label_size = max(SMALLEST_TEXT, min(size, size_within(step, labels)))
        count_size = min(size, size_within(step, [number(tallest)]))
        top = size * (3.2 if self.marks else 1.5)
        base = self.height() - size * 1.7
        scale = (base - top) / max(1, tallest)
        with painting(self) as painter:
            for mark in self.marks:
                x = (mark.value - 0.5) * step
                self.dashed_line(painter, QPointF(x, size * 0.2), QPointF(x, base))
                side = Align.AlignLeft if mark.label_above else Align.AlignRight
                label = QRectF(x + (5 if mark.label_above else -205), 0, 200, size * 1.4)
                write(painter, label, mark.label, theme.good, size, align=side)
            for index, (bar, text) in enumerate(zip(self.bars, labels, strict=True)):
                column = QRectF(index * step, 0, step, base)
                summit = self._paint_bar(painter, bar, column, scale)
                count = QRectF(column.left(), summit - size * 1.4, step, size * 1.4)
                # Where the counts would collide, only the largest is written.
                if bar.total and count_size >= SMALLEST_TEXT:
                    write(painter, count, number(bar.total), theme.text, count_size)
                elif bar is highest and bar.total:
                    count.moveLeft(max(count.left(), size * 0.31 * len(number(tallest)) - step / 2))
                    write(painter, count, number(tallest), theme.text, size)
                foot = QRectF(column.left(), base, step, self.height() - base)
                write(painter, foot, text, theme.muted, label_size)

    def _paint_bar(self, painter: QPainter, bar: Bar, column: QRectF, scale: float) -> float:
        """Returns where its top is."""
        theme = self.appearance.theme
        colour = theme.border if bar.muted else theme.accent
        inset = max(column.width() * 0.16, (column.width() - self.text_size * 3.5) / 2)
        shape = column.adjusted(inset, 0, -inset, 0)
        top = column.bottom() - max(2, bar.total * scale)
        shape.setTop(top)
        if bar.total:
            slab(painter, shape, 4, tint(colour, 0.18), colour, 1.2)
        else:
            slab(painter, shape, 1, theme.raised)
        if bar.value:
            shape.setTop(column.bottom() - max(2, bar.value * scale))
            slab(painter, shape, 4, colour)
        return top


class LineChart(Chart):
    values: Sequence[float] = ()

    def show_values(self, values: Sequence[float], marks: Sequence[Mark], in_words: str) -> None:
        stride = len(values) // MOST_POINTS + 1
        self.values, self.marks = values[::-stride][::-1], marks
        self.setAccessibleName(in_words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, size = self.appearance.theme, self.text_size
        if len(self.values) < 2:
            with painting(self) as painter:
                write(painter, self.rect(), self.accessibleName(), theme.muted, size)
            return
        levels = [*self.values, *(mark.value for mark in self.marks)]
        rung = next(
            (r for r in (0.05, 0.1, 0.25, 0.5, 1, 2) if max(levels) - min(levels) < r * 3.5), 5
        )
        low, high = min(levels) // rung * rung, (max(levels) // rung + 1) * rung
        plot = QRectF(self.rect()).adjusted(size * 2.6, size * 0.8, -size * 0.6, -size * 1.2)

        def height_of(value: float) -> float:
            return plot.bottom() - (value - low) / (high - low) * plot.height()

        step = plot.width() / (len(self.values) - 1)
        points = [QPointF(plot.left() + n * step, height_of(v)) for n, v in enumerate(self.values)]
        with painting(self) as painter:
            for index in range(round((high - low) / rung) + 1):
                value = low + index * rung
                y = height_of(value)
                painter.setPen(pen(theme.edge))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                label = QRectF(0, y, plot.left() - 6, 0)
                level = QLocale().toString(float(value), "g", 3)
                write(painter, label, level, theme.muted, size, align=Align.AlignRight)
            for mark in self.marks:
                y = height_of(mark.value)
                self.dashed_line(painter, QPointF(plot.left(), y), QPointF(plot.right(), y))
                middle = y + size * (-0.75 if mark.label_above else 0.8)
                label = QRectF(plot.left() + 4, middle, plot.width(), 0)
                write(painter, label, mark.label, theme.good, size, align=Align.AlignLeft)
            painter.setPen(pen(theme.accent, 2.2))
            # Much quicker than one polyline, whose outline Qt would fill as a single shape.
            painter.drawLines(list(starmap(QLineF, pairwise(points))))
            disc(painter, points[-1], 4, theme.accent)


class CountChart(Chart):
    """A count that falls, on a logarithmic scale, with each point labelled."""

    counts: Sequence[int] = ()
    _title = ""

    def show_counts(self, counts: Sequence[int], title: str, in_words: str) -> None:
        self.counts, self._title = counts, title
        self.setAccessibleName(in_words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if len(self.counts) < 2:
            return
        theme, size = self.appearance.theme, self.text_size
        plot = QRectF(self.rect()).adjusted(size * 2.4, size * 1.9, -size * 2.6, -size * 0.8)
        step = plot.width() / (len(self.counts) - 1)
        scale = plot.height() / math.log(self.counts[0])
        points = [
            QPointF(plot.left() + index * step, plot.bottom() - math.log(count) * scale)
            for index, count in enumerate(self.counts)
        ]
        with painting(self) as painter:
            heading = QRectF(0, 0, self.width(), size * 1.6)
            write(painter, heading, self._title, theme.muted, size, align=Align.AlignRight)
            floor = [QPointF(x, self.height()) for x in (plot.right(), plot.left())]
            painter.setPen(pen(None))
            painter.setBrush(brush(tint(theme.accent, 0.1)))
            painter.drawPolygon(QPolygonF(points + floor))
            painter.setPen(pen(theme.accent, 2.2))
            painter.drawPolyline(QPolygonF(points))
            written = QRectF()
            for index, (point, count) in enumerate(zip(points, self.counts, strict=True)):
                disc(painter, point, 3.5, theme.accent)
                if index == 0 or count != self.counts[index - 1]:
                    above = point + QPointF(size * 0.5 * (index > 0), -size)
                    label = QRectF(above, above).adjusted(0, -size / 2, 0, size / 2)
                    half = text_width(number(count), size) / 2 + 1
                    label.adjust(-half, 0, half, 0)
                    label.moveLeft(min(max(label.left(), 0), self.width() - label.width()))
                    # Where long counts would collide, the later one is left out.
                    if not label.intersects(written):
                        write(painter, label, number(count), theme.text, size)
                        written = label
