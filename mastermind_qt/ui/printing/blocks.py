"""What both the card and the worksheet set on a page."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.text.replies import legend
from mastermind_qt.text.sentences import Words
from mastermind_qt.ui.paint.replies import paint_lone_reply_peg
from mastermind_qt.ui.printing.paper import EM, STYLE, Block, beside, stack, text

INDENT = 2 * EM


def title(words: str, width: int) -> Block:
    return text(words, width, 1.8, bold=True)


def numbered(number: int, words: Words, width: int, ems: float = 1, *, bold: bool = False) -> Block:
    label = text(str(number), INDENT, ems, bold=True)
    return beside((0, label), (INDENT, text(words, width - INDENT, ems, bold=bold)))


def reply_legend(alphabet: Alphabet, width: int) -> Block:
    lines = zip((True, False), legend(alphabet, STYLE.reply_style), strict=True)
    return stack(
        *(
            beside((0, _reply_peg(exact)), (INDENT, text(words, width - INDENT)))
            for exact, words in lines
        )
    )


def _reply_peg(exact: bool) -> Block:
    def paint(painter: QPainter) -> None:
        paint_lone_reply_peg(painter, QPointF(0.6, 0.75) * EM, EM * 0.6, exact, STYLE)

    return Block(EM * 1.5, paint)
