"""Reads the lines under a heading that names their columns, in whatever order."""

import csv
import re
from collections import Counter
from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from mastermind_qt.engine.notation.captions import counts_named_in
from mastermind_qt.engine.notation.replies import Reply, ReplyForm, read_reply
from mastermind_qt.engine.notation.rows import ALPHABET, LONGEST_LINE, Label, Way, guesses_at
from mastermind_qt.engine.notation.sentences import PLACED, Counted
from mastermind_qt.engine.notation.tokens import is_blank, split
from mastermind_qt.engine.notation.vocabulary import Meaning, may_mean

DELIMITERS = "\t;,| "
SLOT_NUMBERS = "12345678"  # as headings
LONGEST_TABLE_LINE = 10 * LONGEST_LINE
WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0+$")  # as spreadsheets may write one

Cells = list[tuple[str, ...]]


class Columns(NamedTuple):
    guess: tuple[int, ...]
    counts: dict[int, str]  # what each counts
    reply: int | None  # where there are no counts
    understood: bool  # no column is spare, and none has a strange name


class Table(NamedTuple):
    rows: dict[int, Way | None]  # by line, with None for one that cannot be read
    understood: bool


def read_table(heading: str, body: Mapping[int, str]) -> Table | None:
    """Lines with more or fewer cells than the heading are left to be read as plain text."""
    for delimiter in DELIMITERS:
        names = _cells(heading, delimiter)
        cells = {number: _cells(line, delimiter) for number, line in body.items()}
        lines = {number: each for number, each in cells.items() if len(each) == len(names) > 1}
        if lines and (columns := _columns(names, list(lines.values()))):
            rows = {number: _row(each, columns) for number, each in lines.items()}
            if 2 * sum(bool(way and way.reply) for way in rows.values()) >= len(rows):
                return Table(rows, columns.understood)
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter not in line or len(line) > LONGEST_TABLE_LINE:
        return []
    line = line.strip() if delimiter == " " else line
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [WHOLE_NUMBER.sub(r"\1", cell.strip()) for cell in cells]


def _columns(names: list[str], lines: list[list[str]]) -> Columns | None:
    by_column = list(zip(*lines, strict=True))
    counts = _count_columns(names)
    replies = (column for column, name in enumerate(names) if _names_a_reply(name))
    reply = None if counts else next(replies, None)
    free = [
        column
        for column, cells in enumerate(by_column)
        if any(cells) and column not in counts and column != reply
    ]
    if free and _counts_up(by_column[free[0]], names[free[0]]):
        del free[0]
    guess = _columns_of_pegs(names, by_column, free) or _column_of_guesses(names, by_column, free)
    if not guess or (not counts and reply is None):
        return None
    known = _names_a_guess([names[column] for column in guess])
    # A first row with a slip in it is no heading.
    if not known and (not counts or _guess(" ".join(names[column] for column in guess))):
        return None
    return Columns(guess, counts, reply, understood=known and set(free) == set(guess))


def _has_word(name: str, meaning: Meaning) -> bool:
    return any(may_mean(token.text, meaning) for token in split(name))


def _names_a_guess(names: list[str]) -> bool:
    if len(names) > 1:
        slots = "".join(_guess(" ".join(names)))
        return SLOT_NUMBERS.startswith(slots) or ALPHABET.startswith(slots)
    of_a_guess = (Meaning.ROW, Meaning.CODE, Meaning.PEG, Meaning.DIGIT, Meaning.COLOUR)
    return any(_has_word(names[0], meaning) for meaning in of_a_guess)


def _names_a_reply(name: str) -> bool:
    named = _has_word(name, Meaning.REPLY) or len(counts_named_in(split(name))) > 1
    return named and not re.search(r"\d", name)


def _count_columns(names: list[str]) -> dict[int, str]:
    """The two that say most plainly what they count, or none."""
    counts = {}
    for column, name in enumerate(names):
        named = counts_named_in(split(name))
        placed = [each for each in named if each in PLACED]
        # "Position 1" holds a peg.
        if len(placed or named) == 1 and not re.search(r"\d", name):
            counts[column] = (placed or named)[0]
    plainest = sorted(counts, key=lambda c: (len(names[c]) == 1, counts[c] == Counted.RIGHT))[:2]
    chosen = {column: counts[column] for column in plainest}
    return chosen if len(set(chosen.values())) == 2 else {}


def _counts_up(cells: tuple[str, ...], name: str) -> bool:
    numbers = [cell.strip("#.)") for cell in cells]
    return numbers == [str(n + 1) for n in range(len(cells))] and not re.search(r"\d|^a$", name)


def _columns_of_pegs(names: list[str], by_column: Cells, free: list[int]) -> tuple[int, ...]:
    """The longest run of neighbouring columns that hold one peg each, under like headings."""

    def heading(column: int) -> str | None:
        single = all(len(_guess(f"{cell} {cell}")) == 2 for cell in by_column[column] if cell)
        return re.sub(r"\d+|^\w$", "", names[column]) if single and column in free else None

    runs = [tuple(run) for name, run in groupby(range(len(names)), heading) if name is not None]
    return max((run for run in runs if len(run) > 1), key=len, default=())


def _column_of_guesses(names: list[str], by_column: Cells, free: list[int]) -> tuple[int, ...]:
    def likeness(column: int) -> tuple[bool, int]:
        lengths = Counter(len(guess) for cell in by_column[column] if (guess := _guess(cell)))
        return _has_word(names[column], Meaning.ROW), max(lengths.values())

    filled = [column for column in free if any(map(_guess, by_column[column]))]
    return (max(filled, key=likeness),) if filled else ()


def _guess(cell: str) -> tuple[str, ...]:
    tokens = split(cell)
    whole = (each for each in (guesses_at(tokens, 0) if tokens else ()) if each.end == len(tokens))
    return next((guess.pegs for guess in whole), ())


def _row(cells: list[str], columns: Columns) -> Way | None:
    parts = [cells[column] for column in columns.guess]
    if not all(parts) or not (pegs := _guess(" ".join(parts))):
        return None
    if columns.reply is not None:
        said = cells[columns.reply]
        return Way(pegs, read_reply(said, len(pegs)), Label(), said)
    numbers = {count: cells[column] for column, count in columns.counts.items()}
    if not all(re.fullmatch(r"0?\d|-?", number) for number in numbers.values()):
        return Way(pegs, None, Label(), " ".join(numbers.values()))
    counts = Counter({count: int(number.strip("-") or 0) for count, number in numbers.items()})
    return Way(
        pegs, Reply(counts, ReplyForm.LABELLED, assumed=any(map(is_blank, numbers.values())))
    )
