"""What is known of each slot and of each symbol's count, and which fact first showed it."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Self

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, Form


class Knowledge:
    """It draws only the conclusions that a grid of ticks and crosses shows at a glance."""

    def __init__(self, rules: Rules, facts: Iterable[Fact] = ()) -> None:
        self.length, self.slots = rules.length, tuple(range(rules.length))
        self.symbols = range(rules.symbols)
        self.repeats = rules.repeats
        self.open_to = [frozenset(self.slots)] * rules.symbols
        self.placed: list[int | None] = [None] * rules.length
        self.least = [0] * rules.symbols
        self.most = [rules.length if rules.repeats else 1] * rules.symbols
        # By form, symbol, and slot or count. The first reason for each is kept.
        self._reasons: dict[tuple[Form, int, int], tuple[Fact, ...]] = {}
        for fact in facts:
            self.learn(fact)

    def branch(self) -> Self:
        other = copy(self)
        other.open_to, other.placed = self.open_to.copy(), self.placed.copy()
        other.least, other.most = self.least.copy(), self.most.copy()
        other._reasons = self._reasons.copy()
        return other

    def at_least(self, symbol: int, count: int) -> Fact:
        return Fact((symbol,), self.slots, count, self.length)

    def at_most(self, symbol: int, count: int) -> Fact:
        return Fact((symbol,), self.slots, 0, count)

    def slots_holding(self, symbol: int) -> list[int]:
        return [slot for slot in self.slots if self.placed[slot] == symbol]

    def knows(self, fact: Fact) -> bool:
        [symbol] = fact.symbols
        if fact.least == len(fact.slots):
            return all(self.placed[slot] == symbol for slot in fact.slots)
        if fact.least or fact.most:
            return fact.least <= self.least[symbol] and self.most[symbol] <= fact.most
        return self.open_to[symbol].isdisjoint(fact.slots)

    def denies(self, fact: Fact) -> bool:
        [symbol] = fact.symbols
        if fact.least == len(fact.slots):
            copies = len({*fact.slots, *self.slots_holding(symbol)})
            return copies > self.most[symbol] or not self.open_to[symbol].issuperset(fact.slots)
        if len(fact.slots) == self.length:
            return fact.least > self.most[symbol] or fact.most < self.least[symbol]
        return any(self.placed[slot] == symbol for slot in fact.slots)

    def support(self, premises: Iterable[Fact]) -> tuple[Fact, ...]:
        """The learnt facts from which these known ones can be read off."""
        keys = (key for premise in premises for key in self._keys(premise))
        return tuple(dict.fromkeys(fact for key in keys for fact in self._reasons.get(key, ())))

    def learn(self, fact: Fact) -> None:
        [symbol] = fact.symbols
        match Form.of(fact, self.length):
            case Form.AT:
                for slot in fact.slots:
                    self._place(symbol, slot, fact)
            case Form.AT_LEAST:
                self._raise_least(symbol, fact.least, (fact,))
            case Form.AT_MOST:
                self._lower_most(symbol, fact.most, (fact,))
            case Form.ABSENT:
                self._lower_most(symbol, 0, (fact,))
                self._reasons.setdefault((Form.ABSENT, symbol, 0), (fact,))
                self._close(symbol, fact.slots, fact)
            case Form.NOT_AT:
                self._close(symbol, fact.slots, fact)

    def _keys(self, fact: Fact) -> Iterator[tuple[Form, int, int]]:
        [symbol], form = fact.symbols, Form.of(fact, self.length)
        if form is Form.AT_LEAST:
            yield form, symbol, fact.least
        elif form is Form.AT_MOST:
            yield form, symbol, fact.most
        elif form is Form.ABSENT and (form, symbol, 0) in self._reasons:
            yield form, symbol, 0
        else:
            for slot in fact.slots:
                yield Form.AT if form is Form.AT else Form.NOT_AT, symbol, slot

    def _place(self, symbol: int, slot: int, fact: Fact) -> None:
        if self.placed[slot] is None:
            self.placed[slot] = symbol
            self._reasons[Form.AT, symbol, slot] = (fact,)
            held = self.slots_holding(symbol)
            self._raise_least(symbol, len(held), self._reasons_at(Form.AT, symbol, held))
            for other in self.symbols:
                if other != symbol and slot in self.open_to[other]:
                    self._close(other, (slot,), fact)

    def _close(self, symbol: int, slots: tuple[int, ...], fact: Fact) -> None:
        for slot in slots:
            self._reasons.setdefault((Form.NOT_AT, symbol, slot), (fact,))
        left = self.open_to[symbol] = self.open_to[symbol].difference(slots)
        if len(left) < self.most[symbol]:
            closed = [slot for slot in self.slots if slot not in left]
            self._lower_most(symbol, len(left), self._reasons_at(Form.NOT_AT, symbol, closed))

    def _reasons_at(self, form: Form, symbol: int, slots: list[int]) -> tuple[Fact, ...]:
        return tuple(self._reasons[form, symbol, slot][0] for slot in slots)

    def _raise_least(self, symbol: int, count: int, reasons: tuple[Fact, ...]) -> None:
        while self.least[symbol] < count:
            self.least[symbol] += 1
            self._reasons[Form.AT_LEAST, symbol, self.least[symbol]] = reasons

    def _lower_most(self, symbol: int, count: int, reasons: tuple[Fact, ...]) -> None:
        while self.most[symbol] > count:
            self.most[symbol] -= 1
            self._reasons[Form.AT_MOST, symbol, self.most[symbol]] = reasons
