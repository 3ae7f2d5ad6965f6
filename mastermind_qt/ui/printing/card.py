"""The method card on one page."""

from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.learn.method import CLASSIC, SECOND_GUESSES, Part
from mastermind_qt.text import inline
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.method import card_title, parts_in_words, promise
from mastermind_qt.text.sentences import joined
from mastermind_qt.ui.paint.rows import answered_cells, paint_answered
from mastermind_qt.ui.printing.blocks import INDENT, numbered, reply_legend, title
from mastermind_qt.ui.printing.paper import STYLE, Block, beside, gap, page_width, stack, text
from mastermind_qt.ui.printing.saving import Document

LARGE = 1.2  # its text, in ems
BETWEEN = 0.8  # the columns of the table, in pegs


def card() -> Document:
    return Document(card_title(), "mastermind-method.pdf", lambda ask: _blocks())


def _blocks() -> Iterator[Block]:
    width = page_width()
    yield stack(title(card_title(), width), text(promise(), width, LARGE))
    for part, (heading, words) in parts_in_words(CLASSIC).items():
        yield stack(
            gap(1.5),
            numbered(part.value, heading, width, LARGE * 1.15, bold=True),
            beside((INDENT, text(words, width - INDENT, LARGE))),
        )
        if part is Part.SECOND_GUESS:
            yield stack(gap(0.6), beside((INDENT, _table(width - INDENT))))
    yield stack(gap(2), reply_legend(CLASSIC.alphabet, width), gap(0.3), _colours(width))


def _table(width: int) -> Block:
    """It has a column for each number of pegs in place."""
    columns = [list(each) for _, each in groupby(SECOND_GUESSES, lambda reply: reply.exact)]
    pitch = answered_cells(CLASSIC.length) + BETWEEN
    cell = width / (len(columns) * pitch - BETWEEN)
    return beside(
        *(
            (place * pitch * cell, stack(*(_entry(reply, cell) for reply in replies)))
            for place, replies in enumerate(columns)
        )
    )


def _entry(reply: Feedback, cell: float) -> Block:
    def paint(painter: QPainter) -> None:
        left, guess = QPointF(0, cell * 0.7), SECOND_GUESSES[reply]
        paint_answered(painter, left, cell, reply, guess, CLASSIC.alphabet, STYLE)

    return Block(cell * 1.4, paint)


def _colours(width: int) -> Block:
    """Names them, as a page in black and white shows only their digits."""
    name = wording(CLASSIC.alphabet).name
    pairs = (
        joined([inline.peg(symbol, CLASSIC), name(symbol)], " ")
        for symbol in range(CLASSIC.symbols)
    )
    return text(joined(pairs, "\N{EM SPACE}"), width)
