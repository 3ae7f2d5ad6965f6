"""The techniques that put two rows side by side."""

from collections.abc import Iterator

from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, at, not_at
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.deduction.one_row import OneRow
from mastermind_qt.solver.deduction.only_choice import limited, present

MOST_DIFFERENCES = 2  # more cannot be taken in by eye


def compare(known: Knowledge, first: OneRow, second: OneRow) -> Iterator[Deduction]:
    rows = (first.number, second.number)
    for row, other in ((first, second), (second, first)):
        for argument, technique in (
            (Argument.COMPARE_PLACES, _places),
            (Argument.COMPARE_SYMBOLS, _symbols),
        ):
            premises, facts = technique(known, row, other)
            if new := tuple(fact for fact in facts if not known.knows(fact)):
                yield Deduction(argument, rows, tuple(premises), new)


def _places(known: Knowledge, row: OneRow, other: OneRow) -> tuple[list[Fact], list[Fact]]:
    """Where they differ, `row` can gain one peg in place a slot. Does it need all of those?"""
    slots = [slot for slot in known.slots if row.guess[slot] != other.guess[slot]]
    if len(slots) > MOST_DIFFERENCES:
        return [], []
    hopeful = [slot for slot in slots if slot in known.open_to[row.guess[slot]]]
    premises = [*row.out_of_place([slot for slot in slots if slot not in hopeful])]
    slack = len(hopeful) - (row.exact - other.exact)
    if slack == 0:
        rest = [slot for slot in slots if slot not in hopeful]
        return premises, [*(at(row.guess[s], [s]) for s in hopeful), *other.out_of_place(rest)]
    # A peg of the other row in place there would cost two: the gain, and one more.
    return premises, [not_at(other.guess[slot], [slot]) for slot in hopeful if slack == 1]


def _symbols(known: Knowledge, row: OneRow, other: OneRow) -> tuple[list[Fact], list[Fact]]:
    """Does `row` need a small peg from every peg that the other lacks?"""
    added, dropped = row.copies - other.copies, other.copies - row.copies
    if added.total() > MOST_DIFFERENCES:
        return [], []
    premises, facts, gain = [], [], 0
    for symbol in added:
        most = max(min(known.most[symbol], row.copies[symbol]), other.copies[symbol])
        gain += most - other.copies[symbol]
        premises += [known.at_most(symbol, most)] if most < row.copies[symbol] else []
        facts += [known.at_least(symbol, most)] if most > other.copies[symbol] else []
    for symbol in dropped:
        least = max(min(known.least[symbol], other.copies[symbol]), row.copies[symbol])
        gain -= least - row.copies[symbol]
        premises += [known.at_least(symbol, least)] if least > row.copies[symbol] else []
        facts += [known.at_most(symbol, least)] if least < other.copies[symbol] else []
    return premises, facts if gain == row.earned - other.earned else []


def add_up(known: Knowledge, *rows: OneRow) -> Iterator[Deduction]:
    """The small pegs of one row, or of two with no symbol in common, are for different pegs."""
    shared = [s for s in rows[0].copies if len(rows) > 1 and s in rows[1].copies]
    if any(known.most[symbol] for symbol in shared):
        return
    numbers, apart = tuple(row.number for row in rows), limited(known, shared)
    inside = {symbol: copies for row in rows for symbol, copies in row.copies.items()}
    outside = [symbol for symbol in known.symbols if symbol not in inside]
    room = known.length - sum(row.earned for row in rows)
    unclaimed = room - sum(known.least[symbol] for symbol in outside)
    if unclaimed < 0:
        yield Deduction(Argument.ROWS_OVERFILL_THE_CODE, numbers, apart + present(known, outside))
    elif not unclaimed:
        for symbol in outside:
            if known.most[symbol] > known.least[symbol]:
                premises = apart + present(known, outside, but=symbol)
                fact = known.at_most(symbol, known.least[symbol])
                yield Deduction(Argument.ROWS_FILL_THE_CODE, numbers, premises, (fact,))
    elif all(known.most[symbol] <= copies for symbol, copies in inside.items()):
        surplus = sum(known.most[symbol] for symbol in outside) - room
        for symbol in outside:
            if surplus >= 0 and (needed := known.most[symbol] - surplus) > known.least[symbol]:
                premises = limited(known, [*inside, *outside], but=symbol)
                fact = known.at_least(symbol, needed)
                yield Deduction(Argument.ROWS_LEAVE_ROOM, numbers, premises, (fact,))
