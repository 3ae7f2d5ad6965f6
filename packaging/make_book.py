"""Works out resources/books: `python packaging/make_book.py [NAME ...]`, or all of them.

Each book is written as soon as it is done. All but Classic's need a C++ compiler.
"""

import json
import sys
import time
from collections.abc import Sequence
from functools import partial

from book_search import LongSearch

from mastermind_qt.engine.books import BOOKS, book_file
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver import planning
from mastermind_qt.solver.book import Book, fingerprint
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space
from mastermind_qt.solver.symmetry import Symmetry, lowest_form

# The long search tries 3 to the power of its effort guesses in a position.
OPENING_EFFORT = 2  # for comparing the patterns of first guess
EFFORT, HARD_EFFORT = 5, 6  # hard mode has far fewer guesses to look through
ALWAYS_BOOKED = 2  # guesses; a later one is booked only if the solver cannot prove its own


dump = partial(json.dumps, ensure_ascii=False)


def add(book: Book, clues: Sequence[Clue], guess: Code, total: int, exact: bool) -> None:
    key, relabelling = book.locate(clues)
    book.positions[key] = (book.rules.alphabet.write(relabelling.to_book(guess)), total, exact)


def opening_patterns(space: Space) -> list[Code]:
    distinct = Symmetry(space, space.secrets, Meter()).distinct(space.guesses)
    forms = {lowest_form(space.rules, [space.code(each)])[0] for each in space.guesses[distinct]}
    return sorted(forms)


def solved_book(space: Space) -> Book:
    """Only the first guess of a game that is solved outright is slow to find."""
    book = Book(space.rules)
    for guess in opening_patterns(space):
        total, _ = planning.total_after(space, space.secrets, guess, Meter())
        book.openings[book.rules.alphabet.write(guess)] = int(total)
    best = min(book.openings, key=book.openings.__getitem__)
    add(book, (), book.rules.alphabet.read(best), book.openings[best], True)
    return book


class Author:
    """Plays every secret as the solver will, and books the long search's guess where needed."""

    def __init__(self, space: Space, effort: int) -> None:
        self._space, self._effort = space, effort
        self._search, self._book = (
            LongSearch(space),
            Book(space.rules, made_for=fingerprint(space.rules)),
        )
        self.most_rows = 0  # that any secret takes

    def write(self) -> Book:
        space, book = self._space, self._book
        rivals = {
            guess: self._search.total_after(space.secrets, space.number(guess), OPENING_EFFORT)
            for guess in (opening_patterns(space) if space.symmetric else ())
        }
        if rivals:
            opening = min(rivals, key=rivals.__getitem__)
        else:
            opening = space.code(self._search.best_guess(space.secrets, self._effort))
        total = self._total_after((), space.secrets, opening)
        add(book, (), opening, total, False)
        # The others had less effort, so each is listed by how far it fell behind at equal effort.
        for guess, rough in rivals.items():
            book.openings[book.rules.alphabet.write(guess)] = total + rough - rivals[opening]
        return book

    def _total(self, clues: tuple[Clue, ...], codes: Array) -> int:
        number, _, exact = planning.plan(self._space, codes, Meter())
        if not exact:
            number = self._search.best_guess(codes, self._effort)
        guess = self._space.code(number)
        total = self._total_after(clues, codes, guess)
        if len(clues) < ALWAYS_BOOKED or not exact:
            add(self._book, clues, guess, total, exact)
        if len(clues) < ALWAYS_BOOKED:
            print(f"  {len(codes):,} codes: {total:,}", flush=True)
        return total

    def _total_after(self, clues: tuple[Clue, ...], codes: Array, guess: Code) -> int:
        scorer, replies = self._space.scorer, self._space.replies(codes, guess)
        total, self.most_rows = len(codes), max(self.most_rows, len(clues) + 1)
        for feedback in scorer.feedbacks[:-1]:
            part = codes[replies == scorer.number(feedback)]
            if len(part):
                total += self._total((*clues, Clue(guess, feedback)), part)
        return total


def make_book(rules: Rules) -> Book:
    space = Space(rules)
    if space.solvable:
        return solved_book(space)
    # The lowest total may lose a game in hard mode, among words such as BILL, FILL and HILL.
    for effort in range(HARD_EFFORT if rules.hard else EFFORT, 0, -1):
        author = Author(space, effort)
        book = author.write()
        if author.most_rows <= rules.rows:
            return book
    sys.exit(f"No book was found that cracks every secret in {rules.rows} rows")


def as_json(book: Book) -> str:
    """With a line for each position."""
    rows = (f'"{key}": {dump(row)}' for key, row in sorted(book.positions.items()))
    positions = ",\n".join(rows)
    made_for = f'"made_for": "{book.made_for}", ' if book.made_for else ""
    return f'{{{made_for}"openings": {dump(book.openings)},\n"positions": {{\n{positions}\n}}}}\n'


def main(names: list[str]) -> None:
    if unknown := set(names) - set(BOOKS):
        sys.exit(f"No book is called {min(unknown)}. Choose from: {', '.join(BOOKS)}")
    for name in names or BOOKS:
        began = time.process_time()
        book = make_book(BOOKS[name])
        book_file(name).write_text(as_json(book), encoding="utf-8", newline="\n")
        guess, total, _ = book.positions[""]
        seconds = time.process_time() - began
        print(f"{name}: {total:,} from {guess}, {len(book.positions):,} positions, {seconds:.0f} s")


if __name__ == "__main__":
    main(sys.argv[1:])
