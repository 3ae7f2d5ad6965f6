"""Gives a supposition the lines that a reasoner with a grid would skip.

Nothing that is only supposed is in the notebook, so the player cannot read these off it.
"""

from collections import defaultdict

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, Form, at, not_at
from mastermind_qt.solver.deduction.knowledge import Knowledge

BY_CELL = (Form.AT, Form.NOT_AT)


def spelt_out(step: Deduction, rules: Rules) -> Deduction:
    """All that a line is `given` was then supposed, said by an earlier line, or known before."""
    script = _Script(step, rules)
    for line in step.lines:
        script.say(line)
    used = tuple(fact for fact in step.supposed if any(fact in line.given for line in script.lines))
    return step._replace(supposed=used, lines=tuple(script.lines))


class _Script:
    def __init__(self, step: Deduction, rules: Rules) -> None:
        self._before = Knowledge(rules, step.premises)
        self._known = Knowledge(rules, (*step.premises, *step.supposed))
        self._said = list(step.supposed)
        self.lines: list[Deduction] = []

    def say(self, line: Deduction) -> None:
        known, unsaid = self._known, [fact for fact in line.premises if not self._grounds(fact)]
        counts = [fact for fact in unsaid if len(fact.slots) == known.length]
        if some := tuple(fact for fact in counts if fact.least):
            placed = tuple(at(s, known.slots_holding(s)) for (s,), *_ in some)
            self._add(Deduction(Argument.PLACED_COPIES, (), placed, some))
        few = tuple(fact for fact in counts if not fact.least)
        closed = tuple(
            not_at(symbol, [slot])
            for (symbol,), *_ in few
            for slot in known.slots
            if slot not in known.open_to[symbol]
        )
        self._take_slots([*closed, *(fact for fact in unsaid if fact not in counts)])
        if few:
            self._add(Deduction(Argument.SLOTS_CLOSED, (), closed, few))
        self._add(line)

    def _take_slots(self, facts: list[Fact]) -> None:
        """One line for each symbol that keeps others out of its slots."""
        shut_out: dict[int, list[Fact]] = defaultdict(list)
        for cell in dict.fromkeys(cell for fact in facts for cell in _cells(fact)):
            holder = self._known.placed[cell.slots[0]]
            if holder is not None and not self._grounds(cell):
                shut_out[holder].append(cell)
        for holder, cells in shut_out.items():
            placed = at(holder, {cell.slots[0] for cell in cells})
            self._add(Deduction(Argument.SLOT_TAKEN, (), (placed,), tuple(cells)))

    def _add(self, line: Deduction) -> None:
        given = (fact for premise in line.premises for fact in self._grounds(premise))
        self.lines.append(line._replace(given=tuple(dict.fromkeys(given))))
        for fact in line.facts:
            self._said.append(fact)
            self._known.learn(fact)

    def _grounds(self, premise: Fact) -> list[Fact]:
        """There are none if it has yet to be said, and was not known before."""
        if self._before.knows(premise):
            return [premise]
        if source := self._source(premise):
            return [source]
        if len(premise.slots) == 1 or Form.of(premise, self._known.length) not in BY_CELL:
            return []
        grounds = [self._grounds(cell) for cell in _cells(premise)]
        return [fact for [fact] in grounds] if all(grounds) else []

    def _source(self, fact: Fact) -> Fact | None:
        """What has said it in so many words."""
        return next((said for said in self._said if _says(said, fact)), None)


def _cells(fact: Fact) -> list[Fact]:
    return [(at if fact.least else not_at)(fact.symbols[0], [slot]) for slot in fact.slots]


def _says(said: Fact, fact: Fact) -> bool:
    if said.symbols != fact.symbols or not set(fact.slots) <= set(said.slots):
        return False
    if said.slots == fact.slots:
        return fact.least <= said.least and said.most <= fact.most
    return not fact.least if not said.most else said.least == len(said.slots) and bool(fact.least)
