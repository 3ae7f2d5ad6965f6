"""The table of guesses, and the player's own row under it."""

from operator import attrgetter

from PySide6.QtCore import QModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from mastermind_qt.engine.alphabets import COLOURS, Alphabet
from mastermind_qt.engine.rules import Code
from mastermind_qt.models.codes import Index
from mastermind_qt.models.guesses import GuessesModel, Measure, merit
from mastermind_qt.protocol.answers import Candidate
from mastermind_qt.text import analysis as words
from mastermind_qt.text import translate
from mastermind_qt.text.board import pegs_name
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import paint_pill, text_width
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.analyse.page import paint_code
from mastermind_qt.ui.widgets.item_views import ItemTable
from mastermind_qt.ui.widgets.keys import is_typing

TO_GO, WORST, REPLIES = 1, 2, 3
LONG_CODE = 7  # pegs, which in a narrow table take the room of the replies
LEAST_EMS = {TO_GO: 5, WORST: 3.4, REPLIES: 3, 4: 3.4}  # the guess takes what is left


class GuessDelegate(QStyledItemDelegate):
    def __init__(self, table: "GuessTable", appearance: Appearance) -> None:
        super().__init__(table)
        self._table, self._appearance = table, appearance

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        table, room = self._table, QRectF(option.rect).adjusted(3, 0, 0, 0)
        guess, size = table.guesses.rows[index.row()].guess, table.font().pixelSize() * 0.8
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room.setLeft(paint_code(painter, room, guess, table.alphabet, self._appearance) + size / 3)
        width = text_width(table.yours, size, bold=True) + size * 1.4
        if guess == table.own and width <= room.width():
            room.setWidth(width)
            paint_pill(painter, room, table.yours, self._appearance.theme.warning, size)
        painter.restore()


class GuessTable(ItemTable):
    chosen = Signal(object)
    """Carries a guess."""

    def __init__(self, scale: Scale) -> None:
        guesses = GuessesModel(self._measures())
        super().__init__(guesses, scale.px(2))
        self._scale = scale
        self.guesses, self.alphabet = guesses, COLOURS
        self.own: Code | None = None
        self._worst, self._length = "", 0
        #: Marks the player's own guess.
        self.yours = self.tr("Yours")
        self.setItemDelegateForColumn(0, GuessDelegate(self, scale.appearance))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(1)
            header.setHighlightSections(False)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._choose)
        self.entered_on.connect(self._choose)
        scale.follow(self._fit)

    def _fit(self) -> None:
        em, compact = self._scale.em, self._scale.metrics.analysis_compact
        self.guesses.use_brief_titles(compact)
        self.verticalHeader().setDefaultSectionSize(round(em * (2 if compact else 2.25)))
        for column, least in LEAST_EMS.items():
            self.fit_column(column, least, em, [self._worst] if column == WORST else [])
        self.setColumnHidden(REPLIES, compact and self._length >= LONG_CODE)

    def make_room_for(self, length: int, worst: int) -> None:
        """A guess has so many pegs, and the worst case may run to eight digits."""
        self._length = length
        self._worst = number(int("4" * len(str(worst))))  # no digit is wider
        self._fit()

    def show_guesses(
        self, candidates: tuple[Candidate, ...], own: Code | None, alphabet: Alphabet
    ) -> None:
        self.own, self.alphabet = own, alphabet
        self.guesses.show_candidates(candidates)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_typing(event):
            event.ignore()
        elif event.key() == Qt.Key.Key_Space and self.isSortingEnabled():
            self._sort_by(max(0, self.currentIndex().column()))
        else:
            super().keyPressEvent(event)

    def _sort_by(self, column: int) -> None:
        header, order = self.horizontalHeader(), Qt.SortOrder
        sorted_by = header.sortIndicatorSection(), header.sortIndicatorOrder()
        again = sorted_by == (column, order.AscendingOrder)
        self.sortByColumn(column, order.DescendingOrder if again else order.AscendingOrder)
        self.setCurrentIndex(self.guesses.index(0, column))

    def _choose(self, index: QModelIndex) -> None:
        self.chosen.emit(self.guesses.rows[index.row()].guess)

    def _measures(self) -> list[Measure]:
        yes, no = translate("GuessTable", "Yes"), translate("GuessTable", "No")
        #: The headings of a table, each with its short form and then its meaning.
        guess, to_go = translate("GuessTable", "Guess"), translate("GuessTable", "To go")
        return [
            Measure(
                guess,
                guess,
                translate("GuessTable", "One guess stands for all that are bound to be as good."),
                lambda each: pegs_name(each.guess, self.alphabet),
                attrgetter("guess"),
            ),
            Measure(
                to_go,
                to_go,
                translate("GuessTable", "The guesses still needed on average, counting this one."),
                words.to_go,
                merit,
            ),
            Measure(
                translate("GuessTable", "Worst case"),
                translate("GuessTable", "Worst"),
                translate("GuessTable", "The most codes that its reply can leave."),
                lambda each: number(each.worst),
                attrgetter("worst"),
            ),
            Measure(
                translate("GuessTable", "Replies"),
                translate("GuessTable", "Replies", "short"),
                translate("GuessTable", "How many different replies it can get."),
                lambda each: number(len(each.split)),
                lambda each: len(each.split),
            ),
            Measure(
                translate("GuessTable", "Can win"),
                translate("GuessTable", "Win"),
                translate("GuessTable", "Whether it could be the code."),
                lambda each: yes if each.can_win else no,
                lambda each: not each.can_win,
            ),
        ]
