"""The row being built, and what one played row adds to it. This needs no list of codes."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.protocol.building import Cross, Forced, Sorting
from mastermind_qt.protocol.deductions import Fact, at, not_at


@dataclass(frozen=True)
class Sketch:
    """However its gaps are filled, it fits the rows that have been sorted, as long as no `closed`
    symbol is added and no `crossed` peg."""

    rules: Rules
    pegs: tuple[int | None, ...]
    closed: frozenset[int]
    crossed: Mapping[tuple[int, int], int]  # a slot and a symbol, and the row that rules them out

    @classmethod
    def blank(cls, rules: Rules, clues: Sequence[Clue]) -> Self:
        """A row with nothing in place crosses out its pegs at a glance, even before its turn."""
        crossed = {
            peg: row
            for row, (guess, reply) in enumerate(clues)
            if not reply.exact
            for peg in enumerate(guess)
        }
        return cls(rules, (None,) * rules.length, frozenset(), crossed)

    @property
    def gaps(self) -> list[int]:
        return [slot for slot, peg in enumerate(self.pegs) if peg is None]

    @property
    def counts(self) -> Counter[int]:
        return Counter(peg for peg in self.pegs if peg is not None)

    def placing(self, pegs: Pegs) -> Self:
        placed = dict(pegs)
        closed = self.closed if self.rules.repeats else self.closed.union(placed.values())
        row = tuple(placed.get(slot, peg) for slot, peg in enumerate(self.pegs))
        return replace(self, pegs=row, closed=closed)

    def takes(self, slot: int, symbol: int) -> bool:
        return symbol not in self.closed and (slot, symbol) not in self.crossed


class Sorted(NamedTuple):
    """`ways` is about how many sortings a person would have to choose among."""

    sorting: Sorting
    marks: tuple[Fact, ...]
    sketch: Sketch
    ways: int


def placed_marks(pegs: Pegs) -> tuple[Fact, ...]:
    return tuple(at(symbol, [slot]) for slot, symbol in pegs)


def sort_row(before: Sketch, row: int, guess: Code, target: Code) -> Sorted:
    """Keeps, moves and drops the pegs of a played `guess` in the way that leads to `target`."""
    played, wanted = Counter(guess), Counter(target)
    exact = [(slot, peg) for slot, peg in enumerate(guess) if target[slot] == peg]
    kept = tuple(peg for peg in exact if peg[0] in before.gaps)
    keeping = before.placing(kept)
    to_move = (played & wanted) - keeping.counts
    moved = tuple(
        (slot, symbol)
        for symbol, count in to_move.items()
        for slot in [slot for slot in keeping.gaps if target[slot] == symbol][:count]
    )
    placed = keeping.placing(moved)
    closing = [s for s in played if wanted[s] < played[s] and s not in placed.closed]
    crossed = {(slot, guess[slot]): row for slot in placed.gaps}
    after = replace(
        placed, closed=placed.closed.union(closing), crossed=crossed | {**before.crossed}
    )

    stages = _stages(before, keeping, guess, kept, moved)
    forced = next((n for n, stage in enumerate(stages) if stage.ways > 1), len(stages))
    barred = dict.fromkeys(peg for stage in stages[:forced] for peg in stage.barred)
    closed = [s for s in played if s in before.closed and any(s == peg for _, peg in barred)]
    elsewhere = _elsewhere(keeping, guess)
    sorting = Sorting(
        in_place=tuple(peg for peg in exact if peg not in kept),
        elsewhere=tuple(elsewhere.elements()),
        outranked=tuple(_elsewhere(before, guess) - elsewhere),
        kept=kept,
        moved=moved,
        dropped=tuple(s for s in closing if not wanted[s]),
        used_up=tuple(s for s in closing if wanted[s] and after.gaps),
        forced=Forced(forced),
        dropped_before=tuple(s for s in closed if not wanted[s]),
        used_up_before=tuple(s for s in closed if wanted[s]),
        crosses=tuple(
            Cross(before.crossed[peg], *peg)
            for peg in barred
            if peg in before.crossed and peg[1] not in before.closed
        ),
    )
    marks = (*placed_marks(kept + moved), *_closing_marks(after, closing, guess))
    return Sorted(sorting, marks, after, math.prod(stage.ways for stage in stages))


def _elsewhere(sketch: Sketch, guess: Code) -> Counter[int]:
    """Returns the pegs of `guess` that would count as misplaced, were the sketch the code."""
    differing = [(old, new) for old, new in zip(guess, sketch.pegs, strict=True) if old != new]
    placed = Counter(new for _, new in differing if new is not None)
    return Counter(old for old, _ in differing) & placed


def _closing_marks(after: Sketch, closing: Iterable[int], guess: Code) -> Iterable[Fact]:
    for symbol in closing:
        count = after.counts[symbol]
        yield Fact((symbol,), tuple(range(len(guess))), count, count)
        if count:
            yield from (not_at(symbol, [slot]) for slot in after.gaps)
    yield from (not_at(guess[s], [s]) for s in after.gaps if guess[s] not in after.closed)


class _Stage(NamedTuple):
    """One question of a sorting has so many answers, once the `barred` pegs are set aside."""

    ways: int
    barred: list[tuple[int, int]]


def _stages(before: Sketch, keeping: Sketch, guess: Code, kept: Pegs, moved: Pegs) -> list[_Stage]:
    """Which pegs stay? Which move? Where to? A line that does neither has only one answer."""
    own = [(slot, guess[slot]) for slot in before.gaps] if kept else []
    stuck = [peg for peg in own if not before.takes(*peg)]

    spare = Counter(guess) - keeping.counts if moved else Counter()
    away = {s: [slot for slot in keeping.gaps if guess[slot] != s] for s in spare}
    room = {s: {slot for slot in away[s] if keeping.takes(slot, s)} for s in spare}
    most = len(guess) if before.rules.repeats else 1
    movable = {s: min(count, most, len(room[s])) for s, count in spare.items()}
    moving = Counter(symbol for _, symbol in moved)

    def barred(symbols: Iterable[int]) -> list[tuple[int, int]]:
        """A symbol whose own slots are the only gaps is barred from those."""
        return [
            (slot, s) for s in symbols for slot in away[s] or keeping.gaps if slot not in room[s]
        ]

    which = math.comb(sum(movable.values()), len(moved))
    if sum(map(bool, movable.values())) == 1:  # copies of one symbol are all alike
        which = 1
    return [
        _Stage(math.comb(len(own) - len(stuck), len(kept)), stuck),
        _Stage(which, barred(s for s in spare if movable[s] < spare[s])),
        _Stage(_ways_to_place(moving, room), barred(moving)),
    ]


def _ways_to_place(moving: Counter[int], room: Mapping[int, set[int]]) -> int:
    """The pegs with the least room go first, and leave less for the others."""
    waiting, taken = list(moving), set[int]()
    while tight := [s for s in waiting if len(room[s] - taken) == moving[s]]:
        waiting.remove(tight[0])
        taken |= room[tight[0]]
    return math.prod(math.comb(len(room[s] - taken), moving[s]) for s in waiting)
