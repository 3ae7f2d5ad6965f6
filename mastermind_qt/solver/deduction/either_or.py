"""Facts that say how many pegs are one of a few symbols, and cannot say which."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.deduction.one_row import OneRow
from mastermind_qt.solver.deduction.only_choice import limited
from mastermind_qt.solver.deduction.two_rows import MOST_DIFFERENCES


def either_or(known: Knowledge, clues: Sequence[Clue]) -> Iterator[Deduction]:
    rows = [OneRow(number, clue) for number, clue in enumerate(clues) if any(clue.feedback)]
    for row in rows:
        yield from _count(known, row)
        yield from _place(known, row)
    for row, other in permutations(rows, 2):
        yield from _gain(known, row, other)
    for size in (1, 2):
        for chosen in combinations(rows, size):
            yield from _room(known, chosen)


def _count(known: Knowledge, row: OneRow) -> Iterator[Deduction]:
    """The small pegs that no symbol is known to have earned are for the symbols in doubt."""
    premises, unsure, left = [], [], row.earned
    for symbol, copies in row.copies.items():
        least, most = min(known.least[symbol], copies), min(known.most[symbol], copies)
        if least < most:
            unsure.append(symbol)
            continue
        left -= least
        premises += [known.at_least(symbol, least)] if least else []
        premises += [known.at_most(symbol, most)] if most < copies else []
    if left and len(unsure) > 1:
        # The code could have more of these than the row can show.
        scarce = [symbol for symbol in unsure if row.copies[symbol] <= left]
        exact = all(known.most[symbol] <= row.copies[symbol] for symbol in scarce)
        premises += limited(known, scarce) if exact else ()
        fact = Fact(tuple(sorted(unsure)), known.slots, left, left if exact else known.length)
        yield row.shows(Argument.PEGS_FOR_EITHER, tuple(premises), (fact,))


def _place(known: Knowledge, row: OneRow) -> Iterator[Deduction]:
    right = [slot for slot in known.slots if known.placed[slot] == row.guess[slot]]
    wrong = [slot for slot in known.slots if slot not in known.open_to[row.guess[slot]]]
    unsure = row.by_symbol([slot for slot in known.slots if slot not in right + wrong])
    if len(unsure) == 1 and right + wrong:
        [(symbol, slots)], left = unsure, row.exact - len(right)
        if 0 < left < len(slots):
            premises = row.in_place(right) + row.out_of_place(wrong)
            fact = Fact((symbol,), tuple(slots), left, left)
            yield row.shows(Argument.PLACE_FOR_EITHER, premises, (fact,))


def _gain(known: Knowledge, row: OneRow, other: OneRow) -> Iterator[Deduction]:
    """The small pegs that a row has over another are for symbols that the other lacks."""
    added, gain = row.copies - other.copies, row.earned - other.earned
    new = not any(symbol in other.copies for symbol in added)
    if new and 0 < gain < len(added) <= added.total() <= MOST_DIFFERENCES:
        fact = Fact(tuple(sorted(added)), known.slots, gain, known.length)
        rows = tuple(sorted((row.number, other.number)))
        yield Deduction(Argument.GAIN_FOR_EITHER, rows, (), (fact,))


def _room(known: Knowledge, rows: Sequence[OneRow]) -> Iterator[Deduction]:
    """The pegs of the code that these rows do not account for are symbols that they lack."""
    live = [symbol for symbol in known.symbols if known.most[symbol]]
    for symbol in live:
        copies = [row.copies[symbol] for row in rows if symbol in row.copies]
        if len(copies) > 1 or (copies and copies[0] < known.most[symbol]):
            return
    outside = tuple(s for s in live if not any(s in row.copies for row in rows))
    room = known.length - sum(row.earned for row in rows)
    if room and len(outside) > 1:
        premises = limited(known, [symbol for symbol in known.symbols if symbol not in outside])
        fact = Fact(outside, known.slots, room, room)
        numbers = tuple(row.number for row in rows)
        yield Deduction(Argument.ROOM_FOR_EITHER, numbers, premises, (fact,))
