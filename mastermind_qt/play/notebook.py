"""The player's notebook: marks in ink and in pencil, and the grid that they make."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, at, not_at

Marks = tuple[Fact, ...]


class Note(StrEnum):
    """What is marked of a cell or of a symbol, in the order that a click steps through."""

    OPEN = "open"
    RULED_OUT = "ruled-out"
    CERTAIN = "certain"

    def next(self) -> "Note":
        notes = list(Note)
        return notes[(notes.index(self) + 1) % len(notes)]


class Count(NamedTuple):
    """How many pegs of the code have some symbol."""

    least: int
    most: int


class Notebook(NamedTuple):
    """A mark is a fact about one cell, one symbol's count, or else an either-or line. It need not
    be true. `ink` is sorted. `pencil` is in the order written, or None unless one is supposing."""

    ink: Marks = ()
    pencil: Marks | None = None

    @property
    def marks(self) -> Marks:
        return self.ink + (self.pencil or ())


def cell_mark(symbol: int, slot: int, note: Note) -> Fact:
    return (at if note is Note.CERTAIN else not_at)(symbol, [slot])


def count_mark(symbol: int, count: Count, rules: Rules) -> Fact:
    return Fact((symbol,), tuple(range(rules.length)), *count)


def is_cell(mark: Fact) -> bool:
    return len(mark.symbols) == len(mark.slots) == 1


def is_count(mark: Fact, rules: Rules) -> bool:
    return len(mark.symbols) == 1 and len(mark.slots) == rules.length


def plain_marks(facts: Iterable[Fact], rules: Rules) -> Iterator[Fact]:
    """Splits each fact that settles several cells into a mark for each."""
    for fact in facts:
        if len(fact.symbols) == 1 and fact.least == len(fact.slots):
            yield from (at(fact.symbols[0], [slot]) for slot in fact.slots)
        elif fact.most:
            yield fact
        elif len(fact.slots) == rules.length:
            yield from (not_at(symbol, fact.slots) for symbol in fact.symbols)
        else:
            yield from (not_at(symbol, [slot]) for symbol in fact.symbols for slot in fact.slots)


def opposite(mark: Fact, rules: Rules) -> Fact | None:
    """The mark that holds if this one does not, where one mark can say that."""
    if is_cell(mark):
        return mark._replace(least=1 - mark.least, most=1 - mark.most)
    if not mark.least:
        return mark._replace(least=mark.most + 1, most=rules.length)
    return mark._replace(least=0, most=mark.least - 1) if mark.most == rules.length else None


class Grid:
    """What some marks show at a glance. Of two that disagree, the later is shown."""

    def __init__(self, marks: Marks, rules: Rules) -> None:
        self._slots, self._symbols = range(rules.length), range(rules.symbols)
        self.any_count = Count(0, rules.length if rules.repeats else 1)
        self._crossed: set[tuple[int, int]] = set()
        self._certain: dict[int, int] = {}  # by slot
        self.marked_counts: dict[int, Count] = {}
        lines = []
        for mark in marks:
            symbol, slot = mark.symbols[0], mark.slots[0]
            if is_count(mark, rules):
                self.marked_counts[symbol] = Count(mark.least, mark.most)
            elif not is_cell(mark):
                lines.append(mark)
            elif mark.least:
                self._certain[slot] = symbol
            else:
                self._crossed.add((symbol, slot))
                if self._certain.get(slot) == symbol:
                    del self._certain[slot]
        self.lines = tuple(line for line in lines if not self._settles(line))

    def cell(self, symbol: int, slot: int) -> Note:
        if slot in self._certain:
            return Note.CERTAIN if self._certain[slot] == symbol else Note.RULED_OUT
        absent = self.marked_counts.get(symbol) == (0, 0)
        return Note.RULED_OUT if absent or (symbol, slot) in self._crossed else Note.OPEN

    def count(self, symbol: int) -> Count:
        marked = self.marked_counts.get(symbol)
        cells = [self.cell(symbol, slot) for slot in self._slots]
        if marked is None and set(cells) == {Note.RULED_OUT}:
            return Count(0, 0)
        least, most = marked or self.any_count
        least = max(least, cells.count(Note.CERTAIN))
        return Count(least, max(least, min(most, self.any_count.most)))

    def note(self, symbol: int) -> Note:
        """Tells whether the symbol is in the code at all."""
        least, most = self.count(symbol)
        return Note.CERTAIN if least else Note.OPEN if most else Note.RULED_OUT

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return tuple(map(self.note, self._symbols))

    def _settles(self, line: Fact) -> bool:
        cells = [{self.cell(symbol, slot) for symbol in line.symbols} for slot in line.slots]
        least = sum(Note.CERTAIN in each for each in cells)
        most = sum(each != {Note.RULED_OUT} for each in cells)
        if len(line.slots) == len(self._slots):
            counts = list(map(self.count, line.symbols))
            least = sum(count.least for count in counts)
            most = min(most, sum(count.most for count in counts))
        return line.least <= least and most <= line.most


grid_of = lru_cache(maxsize=16)(Grid)
