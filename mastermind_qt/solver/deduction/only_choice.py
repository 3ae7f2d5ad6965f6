"""What follows from the facts so far, with no row in sight."""

from collections.abc import Iterator, Sequence

from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, at, not_at
from mastermind_qt.solver.deduction.knowledge import Knowledge


def only_choice(known: Knowledge) -> Iterator[Deduction]:
    live = [symbol for symbol in known.symbols if known.most[symbol] or known.least[symbol]]
    yield from _by_slot(known, live)
    for symbol in live:
        if known.least[symbol]:
            yield from _by_symbol(known, symbol)
    yield from _by_length(known, live)


def present(known: Knowledge, symbols: Sequence[int], but: int | None = None) -> tuple[Fact, ...]:
    return tuple(known.at_least(s, known.least[s]) for s in symbols if known.least[s] and s != but)


def limited(known: Knowledge, symbols: Sequence[int], but: int | None = None) -> tuple[Fact, ...]:
    return tuple(known.at_most(s, known.most[s]) for s in symbols if s != but)


def _by_slot(known: Knowledge, live: list[int]) -> Iterator[Deduction]:
    for slot in known.slots:
        if known.placed[slot] is None:
            left = [symbol for symbol in live if slot in known.open_to[symbol]]
            if len(left) < 2:
                others = tuple(not_at(s, [slot]) for s in known.symbols if s not in left)
                argument = Argument.ONE_SYMBOL_LEFT if left else Argument.EMPTY_SLOT
                yield Deduction(argument, (), others, tuple(at(s, [slot]) for s in left))


def _by_symbol(known: Knowledge, symbol: int) -> Iterator[Deduction]:
    room, held, least = known.open_to[symbol], known.slots_holding(symbol), known.least[symbol]
    if len(room) < least or len(held) < len(room) == least:
        closed = not_at(symbol, (slot for slot in known.slots if slot not in room))
        premises = (known.at_least(symbol, least), *([closed] if closed.slots else []))
        if len(room) < least:
            yield Deduction(Argument.NO_ROOM, (), premises)
        else:
            fact = at(symbol, room.difference(held))
            yield Deduction(Argument.JUST_ENOUGH_SLOTS, (), premises, (fact,))
    elif known.most[symbol] == len(held) < len(room):
        premises = (at(symbol, held), known.at_most(symbol, len(held)))
        fact = not_at(symbol, room.difference(held))
        yield Deduction(Argument.COPIES_USED_UP, (), premises, (fact,))


def _by_length(known: Knowledge, live: list[int]) -> Iterator[Deduction]:
    unclaimed, surplus = known.length - sum(known.least), sum(known.most) - known.length
    if unclaimed < 0:
        yield Deduction(Argument.CODE_TOO_LONG, (), present(known, live))
    elif surplus < 0:
        yield Deduction(Argument.CODE_TOO_SHORT, (), limited(known, known.symbols))
    elif not unclaimed:
        if facts := tuple(known.at_most(s, 0) for s in live if not known.least[s]):
            yield Deduction(Argument.CODE_FULL, (), present(known, live), facts)
    elif surplus < known.length:
        for symbol in live:
            if (needed := known.most[symbol] - surplus) > known.least[symbol]:
                premises = limited(known, known.symbols, but=symbol)
                fact = known.at_least(symbol, needed)
                yield Deduction(Argument.SLOTS_TO_FILL, (), premises, (fact,))
