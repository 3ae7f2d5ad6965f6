"""Finds the text in a window that is cut short, or that spills out of its place."""

from unittest.mock import patch

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLabel,
    QMenuBar,
    QPushButton,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QTreeView,
    QWidget,
)

from mastermind_qt.ui.board.callout import Callout
from mastermind_qt.ui.paint.appearance import font
from mastermind_qt.ui.widgets.labels import Line
from mastermind_qt.ui.widgets.sentence_text import SentenceText

SLACK = 2  # pixels, for rounding and for the side bearings of letters
PADDING = 14  # of a table's cell


def in_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def clipped(window):
    widgets = [w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window]
    found = {text for widget in widgets for text in (*_by_qt(widget), *_by_its_parent(widget))}
    return sorted(found | _painted(window))


def _painted(window):
    found, taken = set(), []
    draw = QPainter.drawText

    def watch(painter, box, flags, text):
        ink = painter.boundingRect(QRectF(box), int(flags), text).adjusted(SLACK, 0, -SLACK, 0)
        if any(map(str.isalpha, text)) and len(text) > 1:
            too_wide = 0 < box.width() < ink.width()
            too_tall = int(flags) & Qt.TextFlag.TextWordWrap and ink.height() > box.height() + SLACK
            device, placed = painter.device(), painter.transform().mapRect(ink)
            outside = placed.left() < 0 or placed.right() > device.width()
            middle = placed.adjusted(0, placed.height() / 4, 0, -placed.height() / 4)
            over = any(each is device and other.intersects(middle) for each, other in taken)
            taken.append((device, middle))
            if too_wide or too_tall or outside or over:
                found.add(text)
        draw(painter, box, flags, text)

    def never_eliding(metrics_class):
        elide = metrics_class.elidedText

        def elided(metrics, text, *room):
            if (shown := elide(metrics, text, *room)) != text:
                found.add(text)
            return shown

        return patch.object(metrics_class, "elidedText", elided)

    with (
        patch.object(QPainter, "drawText", watch),
        never_eliding(QFontMetrics),
        never_eliding(QFontMetricsF),
    ):
        window.grab()
    return found


def _by_its_parent(widget):
    if isinstance(widget, QLabel | QPushButton | QCheckBox) and widget.text():
        shown = widget.visibleRegion().boundingRect()
        beyond = widget.x() < 0 or widget.geometry().right() > widget.parent().width()
        if beyond or (widget.width() == 0 and shown.isEmpty()):
            yield widget.text()


def _by_qt(widget):
    def wider(text, room):
        return widget.fontMetrics().horizontalAdvance(text) > room

    match widget:
        case Line() | Callout():
            pass  # they paint themselves
        case SentenceText() if widget.text():
            too_wide = widget.wrapped(widget.width()).minimumWidth() > widget.width()
            if too_wide or widget.heightForWidth(widget.width()) > widget.height() + SLACK:
                yield widget.text()
        case QLabel() if widget.text() and widget.wordWrap():
            room = widget.contentsRect().width()
            words = widget.text().replace("-", "- ").replace("/", "/ ").split(" ")
            plain = widget.textFormat() is Qt.TextFormat.PlainText
            if widget.heightForWidth(widget.width()) > widget.height() + SLACK or (
                plain and any(wider(line, room) for word in words for line in word.split("\n"))
            ):
                yield widget.text()
        case QLabel() | QCheckBox() if widget.text():
            if widget.sizeHint().width() > widget.width() + SLACK:
                yield widget.text()
        case QPushButton() if widget.menu() and widget.sizeHint().width() > widget.width() + SLACK:
            yield widget.text()
        case QPushButton() if wider(widget.text(), widget.width() - 2 * SLACK):
            yield widget.text()
        case QComboBox():
            option = QStyleOptionComboBox()
            widget.initStyleOption(option)
            field = widget.style().subControlRect(
                QStyle.ComplexControl.CC_ComboBox,
                option,
                QStyle.SubControl.SC_ComboBoxEditField,
                widget,
            )
            if wider(widget.currentText(), field.width()):
                yield widget.currentText()
        case QTabBar() if widget.sizeHint().width() > widget.width():
            yield from map(widget.tabText, range(widget.count()))
        case QMenuBar():
            ends = (widget.actionGeometry(action).right() for action in widget.actions())
            if max(ends, default=0) > widget.width():
                yield "the menu bar"
        case QTreeView():
            places = (QPoint(widget.viewport().width() - 2, y) for y in range(widget.height()))
            cells = {widget.indexAt(place).data() for place in places}
            yield from (cell for cell in cells if cell and wider(cell, widget.columnWidth(1) - 6))
        case QTableView():
            model, header = widget.model(), widget.horizontalHeader()
            bold = QFontMetrics(font(header.font().pixelSize(), bold=True))
            for column in range(header.count()):
                if not (room := widget.columnWidth(column)):
                    continue
                heading = model.headerData(column, Qt.Orientation.Horizontal) or ""
                if header.isVisible() and bold.horizontalAdvance(heading) > room - PADDING:
                    yield heading
                cells = (
                    model.index(row, column).data() for row in range(min(model.rowCount(), 20))
                )
                yield from (cell for cell in cells if cell and wider(cell, room - PADDING))
