"""Puts the rows in the order that is easiest to follow, and tells choices from what follows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code
from mastermind_qt.protocol.building import Build, Filling, Forced, Line, Release, Sorting, Start
from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.solver.building.sketch import Sketch, placed_marks, sort_row
from mastermind_qt.solver.conflicts import smallest_conflict
from mastermind_qt.solver.fitting import best_fitting_guess
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.scoring import Array

ROWS_TRIED = 3  # at each line that is not plain


def build_guess(position: Position, uncovered: Pegs, held: Pegs, monitor: Monitor) -> Build:
    """Some code must fit, and the position must know the `uncovered` pegs already."""
    guess = best_fitting_guess(position, monitor, held)
    sketch, meter = Sketch.blank(position.rules, position.clues), Meter(monitor)
    left, lines = position, []
    if uncovered or held:
        start = _start(position, sketch, guess, uncovered, held)
        pegs = start.uncovered + start.held
        sketch, marks = sketch.placing(pegs), placed_marks(pegs)
        left = position.given(marks)
        lines.append(Line(left.count < position.count, None, marks, sketch.pegs, start))
    lines += _Router(position, guess, meter).lines(sketch, left)
    for number, line in enumerate(lines):
        if isinstance(line.work, Sorting) and not line.choice and line.work.forced < Forced.SLOTS:
            earlier = [mark for each in lines[:number] for mark in each.marks]
            lines[number] = line._replace(clashes=_clashes(position, earlier, line, meter))
    released = tuple(slot for slot, symbol in sorted(held) if guess[slot] != symbol)
    return Build(tuple(lines), guess, released)


def _start(position: Position, blank: Sketch, guess: Code, uncovered: Pegs, held: Pegs) -> Start:
    kept, released = [], []
    for slot, symbol in sorted(set(held) - set(uncovered)):
        if guess[slot] == symbol:
            kept.append((slot, symbol))
            continue
        bare = (n for n, clue in enumerate(position.clues) if not any(clue.feedback))
        absent = (n for n in bare if symbol in position.clues[n].guess)
        row = next(absent, blank.crossed.get((slot, symbol)))
        released.append(Release(slot, symbol, not position.knowing(slot, symbol).count, row))
    return Start(tuple(sorted(uncovered)), tuple(kept), tuple(released))


class _Route(NamedTuple):
    """`effort` grows with what a person cannot see for themselves in the `lines`."""

    effort: int
    lines: tuple[Line, ...]


class _Option(NamedTuple):
    effort: int
    line: Line
    sketch: Sketch
    codes: Array


class _Router:
    """`codes` are the pegs of the codes that fit every row and all the marks so far."""

    def __init__(self, position: Position, guess: Code, meter: Meter) -> None:
        self._clues, self._guess, self._meter = position.clues, guess, meter

    def lines(self, sketch: Sketch, left: Position) -> Iterator[Line]:
        """A sample of the codes that are `left` may put the rows in order, but only a count
        tells whether a line is a choice."""
        rows = list(range(len(self._clues)))
        while not left.is_listed:
            line = self.route(sketch, left.pegs, rows).lines[0]
            before, left = left, left.given(line.marks)
            yield line._replace(choice=left.count < before.count)
            if line.row is None:
                return
            rows.remove(line.row)
            sketch = sort_row(sketch, line.row, self._clues[line.row].guess, self._guess).sketch
        yield from self.route(sketch, left.pegs, rows).lines

    def route(self, sketch: Sketch, codes: Array, rows: Sequence[int]) -> _Route:
        if not sketch.gaps:
            return _Route(0, ())
        if not rows:
            pegs = tuple((slot, self._guess[slot]) for slot in sketch.gaps)
            line = Line(codes.shape[1] > 1, None, placed_marks(pegs), self._guess, Filling(pegs))
            return _Route(0, (line,))
        routes = []
        for option in self._options(sketch, codes, rows):
            others = [row for row in rows if row != option.line.row]
            rest = self.route(option.sketch, option.codes, others)
            routes.append(_Route(option.effort + rest.effort, (option.line, *rest.lines)))
            if not routes[-1].effort:
                break
        return min(routes, key=lambda route: route.effort)

    def _options(self, sketch: Sketch, codes: Array, rows: Sequence[int]) -> list[_Option]:
        """A row that leaves no choice comes first, and then those with the most small pegs."""
        self._meter.spend(0)
        clues = self._clues
        rows = sorted(rows, key=lambda row: (-sum(clues[row].feedback), -clues[row].feedback.exact))
        options, plain = [], []
        for row in rows:
            sorting, marks, after, ways = sort_row(sketch, row, clues[row].guess, self._guess)
            left = codes if ways == 1 else codes[:, _obeying(codes, marks)]
            line = Line(left.shape[1] < codes.shape[1], row, marks, after.pegs, sorting)
            unseen = 0 if line.choice or ways == 1 else 1 + ways.bit_length()
            options.append(_Option(unseen + len(sorting.outranked), line, after, left))
            if ways == 1:
                plain.append(options[-1])
        if plain:
            # Lines end when the row is full, so those that place the fewest pegs go first.
            return [max(plain, key=lambda option: len(option.sketch.gaps))]
        return sorted(options, key=lambda option: option.effort)[:ROWS_TRIED]


def _obeying(codes: Array, marks: Iterable[Fact]) -> Array:
    """Tells which of the codes, one to a column, agree with marks of one symbol each."""
    obeying = np.ones(codes.shape[1], bool)
    for (symbol,), slots, least, most in marks:
        count = (codes[list(slots)] == symbol).sum(0, dtype=np.uint8)
        obeying &= (least <= count) & (count <= most)
    return obeying


def _clashes(position: Position, earlier: list[Fact], line: Line, meter: Meter) -> tuple[int, ...]:
    """Returns the fewest rows that rule out every other way to sort the row of a line."""
    assert line.row is not None
    space, (guess, reply) = position.space, position.clues[line.row]
    if not space.is_whole:
        ways = Position(position.rules).given(earlier).after(guess, reply)
        return _clashes_by_counting(ways, position.clues, line, meter)
    others = space.secrets[space.replies(space.secrets, guess) == space.scorer.number(reply)]
    codes = space.pegs(others)
    agreeing = _obeying(codes, earlier)
    return smallest_conflict(space, others[agreeing & ~_obeying(codes, line.marks)], position.clues)


def _clashes_by_counting(
    ways: Position, clues: tuple[Clue, ...], line: Line, meter: Meter
) -> tuple[int, ...]:
    """Takes the rows that rule out a sample of the other `ways`, and more until none is left.

    They are enough, but fewer might be.
    """
    taken: list[int] = []
    while ways.given(line.marks).count < ways.count:
        meter.spend(0)
        others = ways.secrets[~_obeying(ways.pegs, line.marks)]
        untaken = [row for row in range(len(clues)) if row != line.row and row not in taken]
        rows = smallest_conflict(ways.space, others, clues) or untaken[:1]
        taken += rows
        if ways.is_listed:
            break
        for row in rows:
            meter.spend(0)
            ways = ways.after(*clues[row])
    return tuple(sorted(taken))
