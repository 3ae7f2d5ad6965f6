"""Sentences that hold pegs, replies and row names among their words. `inline` makes those.

    text = translate("Build", "In row {row}, keep {peg}.")
    line = fill(text, row=inline.row(2), peg=inline.peg(0, rules))
    paragraph([line, translate("Build", "Drop the rest.")]).spoken
    # "In row 3, keep red. Drop the rest."

A `SentenceText` draws one. There is no markup, so a `str` is only ever words.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from string import Formatter
from typing import NoReturn

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback

LAST_WORD = re.compile(r"(\w+\s)?\Z")


@dataclass(frozen=True)
class Piece:
    spoken: str


class RowName(Piece):
    pass


@dataclass(frozen=True)
class Pegs(Piece):
    symbols: Code
    rules: Rules


@dataclass(frozen=True)
class Reply(Piece):
    feedback: Feedback
    length: int


@dataclass(frozen=True)
class Sentence:
    """A phrase, a sentence or several."""

    pieces: tuple[Piece, ...] = ()

    @property
    def spoken(self) -> str:
        return "".join(piece.spoken for piece in self.pieces)

    def __bool__(self) -> bool:
        return bool(self.pieces)

    def __str__(self) -> NoReturn:
        raise TypeError("a Sentence would lose its pegs here: use fill, paragraph or .spoken")


Words = Sentence | str


def fill(text: Words, **values: Words | int) -> Sentence:
    """Like `str.format`. A Sentence has been filled already, and is returned as it is.

    The word before a row's number becomes part of its name, in whatever form the language needs.
    """
    if isinstance(text, Sentence):
        return text
    parts: list[Words] = []
    for words, name, _, _ in Formatter().parse(text):
        value = values[name] if name else ""
        match value:
            case Sentence((RowName(number), *rest)) if number[0].isdigit():  # it has no noun yet
                before, noun, *_ = LAST_WORD.split(words)
                parts += [before, Sentence((RowName((noun or "") + number), *rest))]
            case _:
                parts += [words, str(value) if isinstance(value, int) else value]
    return joined(parts)


def joined(parts: Iterable[Words], between: str = "") -> Sentence:
    """Like `str.join`, but it leaves out the parts that are empty."""
    pieces: list[Piece] = []
    for part in filter(None, parts):
        if pieces and between:
            pieces.append(Piece(between))
        pieces += part.pieces if isinstance(part, Sentence) else [Piece(part)]
    return Sentence(tuple(pieces))


def paragraph(sentences: Iterable[Words], between: str = " ") -> Sentence:
    """Joins whole sentences, and gives each a capital, as it may begin with the name of a peg."""
    capitalised = []
    for each in filter(None, sentences):
        first, *rest = joined([each]).pieces
        first = replace(first, spoken=first.spoken[:1].upper() + first.spoken[1:])
        capitalised.append(Sentence((first, *rest)))
    return joined(capitalised, between)
