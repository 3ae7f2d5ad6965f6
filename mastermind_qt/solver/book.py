"""Guesses and totals that take too long to find during a game. packaging/make_book.py writes them.

A book files a position under its lowest relabelling, so it also serves every game that differs
only in the names of the colours and the order of the slots.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.books import BOOKS, book_file
from mastermind_qt.engine.daily import digest
from mastermind_qt.engine.encoding import write_row
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.symmetry import Relabelling, lowest_form, lowest_relabelling


@dataclass
class Book:
    """`positions` gives a guess, the total that the solver's play reaches from there, and whether
    that is proved least. `openings` gives a total for each pattern of first guess. `made_for` is
    the `fingerprint` of the word list that the totals were reached with."""

    rules: Rules
    openings: dict[str, int] = field(default_factory=dict)
    positions: dict[str, tuple[str, int, bool]] = field(default_factory=dict)
    made_for: str = ""

    def entry(self, clues: Sequence[Clue]) -> "BookEntry | None":
        key, relabelling = self.locate(clues)
        if key not in self.positions:
            return None
        guess, total, exact = self.positions[key]
        code = relabelling.to_game(self.rules.alphabet.read(guess))
        return BookEntry(self, clues, code, total, exact)

    def locate(self, clues: Sequence[Clue]) -> tuple[str, Relabelling]:
        """A key reads like "11223:01 44556:10": each guess, then its exact and misplaced pegs."""
        relabelling = lowest_relabelling(self.rules, [clue.guess for clue in clues])
        rows = (Clue(relabelling.to_book(guess), reply) for guess, reply in clues)
        return " ".join(write_row(row, self.rules, packed=True) for row in rows), relabelling


class BookEntry(NamedTuple):
    """What a book says of one position, in the game's own colours and slots."""

    book: Book
    clues: Sequence[Clue]
    guess: Code
    total: int
    exact: bool

    def total_after(self, guess: Code) -> int | None:
        """The book knows only relabellings of its own guess, and of the listed openings."""
        book, played = self.book, [clue.guess for clue in self.clues]
        form = lowest_form(book.rules, [*played, guess])
        if form == lowest_form(book.rules, [*played, self.guess]):
            return self.total
        return None if played else book.openings.get(book.rules.alphabet.write(form[0]))


def fingerprint(rules: Rules) -> str:
    """It changes with the words that a book's play rests on. Pegs have none."""
    words = rules.alphabet
    if not isinstance(words, WordList):
        return ""
    return f"{digest(*words.secrets(), '/', *words.familiar()) >> 192:016x}"


@cache
def open_book(rules: Rules) -> Book | None:
    """A book serves any number of rows, and digits as well as colours."""
    for name, booked in BOOKS.items():
        if rules.alphabet.family == booked.alphabet.family and booked == replace(
            rules, rows=booked.rows, alphabet=booked.alphabet
        ):
            return Book(booked, **json.loads(book_file(name).read_text(encoding="utf-8")))
    return None
