"""The techniques that look at one row.

Each yields what is new. If what is known contradicts the row, it yields that, with no facts.
"""

from collections import Counter
from collections.abc import Iterator

from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, at, not_at
from mastermind_qt.solver.deduction.knowledge import Knowledge


class OneRow:
    def __init__(self, number: int, clue: Clue) -> None:
        self.number, self.guess = number, clue.guess
        self.exact, self.misplaced = clue.feedback
        self.earned = sum(clue.feedback)
        self.copies = Counter(clue.guess)

    def by_symbol(self, slots: list[int]) -> list[tuple[int, list[int]]]:
        groups = ((s, [slot for slot in slots if self.guess[slot] == s]) for s in self.copies)
        return [(symbol, group) for symbol, group in groups if group]

    def in_place(self, slots: list[int]) -> tuple[Fact, ...]:
        return tuple(at(*group) for group in self.by_symbol(slots))

    def out_of_place(self, slots: list[int]) -> tuple[Fact, ...]:
        return tuple(not_at(*group) for group in self.by_symbol(slots))

    def shows(
        self, argument: Argument, premises: tuple[Fact, ...], facts: tuple[Fact, ...] = ()
    ) -> Deduction:
        return Deduction(argument, (self.number,), premises, facts)


def at_a_glance(known: Knowledge, row: OneRow) -> Iterator[Deduction]:
    if not row.earned:
        yield row.shows(Argument.NO_PEGS, (), tuple(known.at_most(s, 0) for s in row.copies))
    elif not row.exact:
        yield row.shows(Argument.NONE_IN_PLACE, (), row.out_of_place(list(known.slots)))
    elif not row.misplaced and not known.repeats and row.exact < known.length:
        # With repeats, a peg that is in place could have a twin in any other slot.
        elsewhere = (
            not_at(symbol, set(known.slots).difference(slots))
            for symbol, slots in row.by_symbol(list(known.slots))
        )
        yield row.shows(Argument.NONE_MISPLACED, (), tuple(f for f in elsewhere if f.slots))


def count(known: Knowledge, row: OneRow) -> Iterator[Deduction]:
    """A symbol earns as many small pegs as the row or the code has of it, whichever is fewer."""
    least = {s: min(known.least[s], copies) for s, copies in row.copies.items()}
    most = {s: min(known.most[s], copies) for s, copies in row.copies.items()}
    unclaimed, surplus = row.earned - sum(least.values()), sum(most.values()) - row.earned

    def present(but: int | None = None) -> tuple[Fact, ...]:
        return tuple(known.at_least(s, n) for s, n in least.items() if n and s != but)

    def limited(but: int | None = None) -> tuple[Fact, ...]:
        return tuple(known.at_most(s, n) for s, n in most.items() if n < row.copies[s] and s != but)

    if unclaimed < 0:
        yield row.shows(Argument.TOO_MANY_PEGS, present())
    elif surplus < 0:
        yield row.shows(Argument.TOO_FEW_PEGS, limited())
    else:
        for symbol, low in least.items():
            if low + unclaimed < most[symbol]:
                fact = known.at_most(symbol, low + unclaimed)
                yield row.shows(Argument.PEGS_USED_UP, present(but=symbol), (fact,))
            if most[symbol] - surplus > low:
                whole = not surplus and most[symbol] == row.copies[symbol]
                argument = Argument.EVERY_PEG_NEEDED if whole else Argument.OTHERS_FALL_SHORT
                fact = known.at_least(symbol, most[symbol] - surplus)
                yield row.shows(argument, limited(but=symbol), (fact,))


def place(known: Knowledge, row: OneRow) -> Iterator[Deduction]:
    right: list[int] = []
    wrong: list[int] = []
    unsure: list[int] = []
    for slot, symbol in enumerate(row.guess):
        if known.placed[slot] == symbol:
            right.append(slot)
        else:
            (unsure if slot in known.open_to[symbol] else wrong).append(slot)
    if len(right) > row.exact:
        yield row.shows(Argument.TOO_MANY_IN_PLACE, row.in_place(right))
    elif len(right) + len(unsure) < row.exact:
        yield row.shows(Argument.TOO_FEW_IN_PLACE, row.out_of_place(wrong))
    elif unsure and len(right) == row.exact:
        yield row.shows(Argument.PLACES_USED_UP, row.in_place(right), row.out_of_place(unsure))
    elif unsure and len(right) + len(unsure) == row.exact:
        yield row.shows(Argument.REST_IN_PLACE, row.out_of_place(wrong), row.in_place(unsure))
    if wrong:
        yield from _too_many_misplaced(known, row, wrong)
    if not row.misplaced and row.exact:
        yield from _none_misplaced(known, row, wrong)


def _too_many_misplaced(known: Knowledge, row: OneRow, wrong: list[int]) -> Iterator[Deduction]:
    premises: list[Fact] = []
    misplaced = 0
    for symbol, slots in row.by_symbol([slot for slot in wrong if known.least[row.guess[slot]]]):
        earned = min(known.least[symbol], row.copies[symbol])
        if (more := earned - row.copies[symbol] + len(slots)) > 0:
            misplaced += more
            premises += [known.at_least(symbol, earned), not_at(symbol, slots)]
            if misplaced > row.misplaced:
                yield row.shows(Argument.TOO_MANY_MISPLACED, tuple(premises))
                return


def _none_misplaced(known: Knowledge, row: OneRow, wrong: list[int]) -> Iterator[Deduction]:
    for symbol, slots in row.by_symbol(list(known.slots)):
        out = [slot for slot in slots if slot in wrong]
        hopeful = [slot for slot in slots if slot not in wrong]
        premises = (not_at(symbol, out),) if out else ()
        if not hopeful and known.most[symbol]:
            yield row.shows(Argument.SPARE_PEG, premises, (known.at_most(symbol, 0),))
        elif (out or len(slots) > row.exact) and known.open_to[symbol].difference(slots):
            elsewhere = not_at(symbol, (slot for slot in known.slots if slot not in slots))
            needed = () if len(slots) > row.exact else premises
            yield row.shows(Argument.SPARE_PEG, needed, (elsewhere,))
        if 0 < len(hopeful) <= known.least[symbol] and not known.knows(at(symbol, hopeful)):
            present = known.at_least(symbol, len(hopeful))
            yield row.shows(Argument.NOT_MISPLACED, (present, *premises), (at(symbol, hopeful),))
