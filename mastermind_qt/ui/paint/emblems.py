"""The small pictures that stand for a variant or a mode."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.engine.alphabets import COLOURS, DIGITS, ENGLISH, Alphabet, WordList
from mastermind_qt.engine.variants import Variant
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import disc, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.paint.rows import HIDDEN

Emblem = Callable[[QPainter, QRectF, Appearance], None]


def cluster(columns: int, *symbols: int, alphabet: Alphabet = COLOURS) -> Emblem:
    def paint(painter: QPainter, box: QRectF, appearance: Appearance) -> None:
        cell, lines, theme = box.width() / columns, -(-len(symbols) // columns), appearance.theme
        for index, symbol in enumerate(symbols):
            line, column = divmod(index, columns)
            offset = QPointF(column - (columns - 1) / 2, line - (lines - 1) / 2)
            centre = box.center() + offset * cell
            if symbol == HIDDEN:
                disc(painter, centre, cell * 0.45, theme.raised)
                write(painter, QRectF(centre, centre), "?", theme.muted, cell * 0.6, bold=True)
            else:
                paint_peg(painter, centre, cell * 0.45, symbol, appearance, alphabet)

    return paint


# What each list's emblem spells, on two lines.
SPELT = {
    "en": "word",
    "en-4": "four",
    "en-6": "letter",
    "de": "wort",
    "es": "piña",
    "fr": "mots",
    "ru": "игра",
}


def word_emblem(words: WordList) -> Emblem:
    letters = words.read(SPELT.get(words.code, words.keys[:4]))
    return cluster(len(letters) // 2, *letters, alphabet=words)


VARIANT_EMBLEMS = {
    Variant.STARTER: cluster(2, 0, 1, 2),
    Variant.CLASSIC: cluster(2, 0, 1, 2, 3),
    Variant.WORD: word_emblem(ENGLISH),
    Variant.SUPER: cluster(3, *range(8)),
    Variant.BULLS_AND_COWS: cluster(2, 0, 4, 7, 9, alphabet=DIGITS),
    Variant.NUMBER_LOCK: cluster(2, 6, 8, 2, alphabet=DIGITS),
    Variant.CUSTOM: cluster(2, 6, 7, 9, HIDDEN),
}
