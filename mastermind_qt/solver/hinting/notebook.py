"""What some marks show at a glance."""

from collections.abc import Iterable, Iterator

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, Form, at, not_at
from mastermind_qt.solver.deduction.knowledge import Knowledge


class Notebook:
    def __init__(self, rules: Rules, marks: Iterable[Fact]) -> None:
        self.grid = Knowledge(rules)
        self._lines: list[Fact] = []
        for mark in marks:
            self.write(mark)

    def write(self, mark: Fact) -> None:
        parts = mark.parts(self.grid.length)
        for part in parts:
            self.grid.learn(part)
        if not parts:
            self._lines.append(mark)

    def denies(self, fact: Fact) -> bool:
        least, most = self._bounds(fact)
        return fact.least > most or fact.most < least

    def news(self, facts: Iterable[Fact]) -> tuple[Fact, ...]:
        """The facts, less whatever it shows of them already."""
        return tuple(new for fact in facts for new in self._news(fact))

    def _news(self, fact: Fact) -> Iterator[Fact]:
        grid, symbol = self.grid, fact.symbols[0]
        if not fact.parts(grid.length):
            least, most = self._bounds(fact)
            if least < fact.least or fact.most < most:
                yield fact
        elif not grid.knows(fact):
            match Form.of(fact, grid.length):
                case Form.AT:
                    yield at(symbol, set(fact.slots).difference(grid.slots_holding(symbol)))
                case Form.NOT_AT:
                    yield not_at(symbol, grid.open_to[symbol].intersection(fact.slots))
                case _:
                    yield fact

    def _bounds(self, fact: Fact) -> tuple[int, int]:
        """How few and how many of the pegs that the fact counts there can be."""
        own, slots = set(fact.symbols), set(fact.slots)
        least, most = self._in_grid(own, slots)
        everything = Fact(tuple(self.grid.symbols), fact.slots, len(slots), len(slots))
        for line in (everything, *self._lines):
            if set(line.slots) == slots:
                less = self._in_grid(set(line.symbols) - own, slots)
                more = self._in_grid(own.difference(line.symbols), slots)
                least = max(least, max(0, line.least - less[1]) + more[0])
                most = min(most, line.most - less[0] + more[1])
        return least, most

    def _in_grid(self, symbols: set[int], slots: set[int]) -> tuple[int, int]:
        grid, least, most = self.grid, 0, 0
        for symbol in symbols:
            held, room = set(grid.slots_holding(symbol)), grid.open_to[symbol]
            least += max(len(held & slots), grid.least[symbol] - len(room - slots))
            most += min(len(room & slots), grid.most[symbol] - len(held - slots))
        return least, min(most, len(slots))
