"""Draws a strategy's tree: each reply, the guess that answers it, and the codes that are left."""

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
)

from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.codes import Index
from mastermind_qt.models.strategy_tree import Node, TreeModel
from mastermind_qt.text.board import pegs_name, sentence
from mastermind_qt.text.replies import reply_counts
from mastermind_qt.ui.paint.drawing import Align, pen, text_width, write
from mastermind_qt.ui.paint.replies import paint_reply, reply_width
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.analyse.page import paint_code
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.keys import is_enter, is_typing

CHEVRON = ((-0.13, -0.27), (0.14, 0), (-0.13, 0.27))  # in ems


class NodeDelegate(QStyledItemDelegate):
    def __init__(self, view: "StrategyTree") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._view.scale.px(2.15))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if index.column():
            return
        view, room = self._view, QRectF(option.rect)
        node, appearance, length = view.nodes.node(index), view.appearance, view.rules.length
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if node.reply is not None:
            size = round(room.height() * 0.8)
            plate = QRectF(
                room.left() + 2, room.center().y() - size / 2, reply_width(length, size), size
            )
            paint_reply(painter, plate, length, node.reply, appearance)
            room.setLeft(plate.right() + view.scale.em * 0.5)
        if node.choice is not None:
            paint_code(painter, room, node.choice.guess, view.rules.alphabet, appearance)
        elif not node.won:
            write(painter, room, "…", appearance.theme.muted, view.scale.em, align=Align.AlignLeft)
        painter.restore()


class StrategyTree(QTreeView):
    enter_pressed = Signal()

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.appearance, self.scale, self.rules = scale.appearance, scale, Rules()
        self.nodes = TreeModel([self._spoken, self._outlook])
        self.nodes.setParent(self)
        self.setModel(self.nodes)
        identify(self, "strategy-tree", self.tr("Strategy tree"))
        self.setItemDelegate(NodeDelegate(self))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setAllColumnsShowFocus(True)
        self.setExpandsOnDoubleClick(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._toggle)
        scale.follow(self._fit)

    def _fit(self) -> None:
        em, compact = self.scale.em, self.scale.metrics.analysis_compact
        self.setIndentation(round(em * (0.9 if compact else 1.5)))
        self.setColumnWidth(1, round(max(em * 7, text_width(self._cracked_in(10), em) + em)))
        self.doItemsLayout()

    def drawBranches(self, painter: QPainter, rect: QRect, index: Index) -> None:
        """The style's own arrows ignore the theme."""
        theme, step = self.appearance.theme, self.indentation()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        chosen = self.selectionModel().isSelected(index)
        painter.fillRect(rect, QColor(theme.active if chosen else theme.card))
        for x in range(rect.left() + step // 2, rect.right() - step, step):
            painter.fillRect(x, rect.top(), 1, rect.height(), QColor(theme.edge))
        if self.nodes.hasChildren(index):
            painter.translate(rect.right() + 1 - step / 2, QRectF(rect).center().y())
            painter.rotate(90 * self.isExpanded(index))
            painter.setPen(pen(theme.muted, 1.6))
            painter.drawPolyline([QPointF(x, y) * self.scale.em for x, y in CHEVRON])
        painter.restore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.enter_pressed.emit()
        elif event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentIndex())
        elif is_typing(event):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _toggle(self, index: QModelIndex) -> None:
        first = index.siblingAtColumn(0)
        self.setExpanded(first, not self.isExpanded(first))

    def _spoken(self, node: Node) -> str:
        said = [] if node.reply is None else [reply_counts(node.reply)]
        said.append(sentence(self._outlook(node)))
        if node.choice is not None:
            pegs = pegs_name(node.choice.guess, self.rules.alphabet)
            said.append(
                self.tr("Guess {number}: {pegs}.").format(number=len(node.clues) + 1, pegs=pegs)
            )
        return " ".join(said)

    def _outlook(self, node: Node) -> str:
        if node.codes > 1:
            return self.tr("%Ln code(s)", None, node.codes)
        return self._cracked_in(len(node.clues) + (not node.won))

    def _cracked_in(self, guesses: int) -> str:
        #: The number of guesses.
        return self.tr("Cracked in %n", None, guesses)
