"""Chooses which of the facts to tell, and the steps to tell with it."""

from collections.abc import Iterable, Sequence

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, Form, Hint, Solution, at
from mastermind_qt.solver.deduction.chains import chain_to
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.deduction.reasoner import effort

Steps = Sequence[Deduction]
Chances = Sequence[Sequence[float]]
# How many more steps a fact that settles something is worth than one of this form.
DULLNESS = {Form.AT: 0, Form.ABSENT: 0, Form.AT_LEAST: 1.5, Form.NOT_AT: 2.5, Form.AT_MOST: 2}
FEW_SYMBOLS = 10


def find_hint(
    number: int,
    rules: Rules,
    steps: Steps,
    old_steps: Steps,
    chances: Chances,
    listed: Iterable[Fact],
) -> Hint:
    """`old_steps` could be taken before the last row. The `listed` pegs are told last, with no
    steps. Past the last hint, there are no facts."""
    known = _after(steps, rules)
    told = Knowledge(rules)
    for step in steps:
        if step.argument is Argument.UNCOVERED:
            told.learn(*step.facts)
    reasoned = _easiest_first(steps, _after(old_steps, rules), known)
    unexplained = ((peg,) for peg in listed if known.placed[peg.slots[0]] is None)
    for facts in (*reasoned, *unexplained):
        if new := tuple(fact for fact in facts if not told.knows(fact)):
            if not number:
                return Hint(new, chain_to(new, steps, Knowledge(rules)))
            number -= 1
            for fact in new:
                told.learn(fact)
    missed = (
        slot in known.open_to[symbol] and not chance
        for slot, row in enumerate(chances)
        for symbol, chance in enumerate(row)
    )
    return Hint((), (), stops_short=any(missed))


def solve(rules: Rules, steps: Steps) -> Solution:
    known = _after(steps, rules)
    goals = [at(symbol, [slot]) for slot, symbol in enumerate(known.placed) if symbol is not None]
    complete = len(goals) == rules.length
    if not complete:
        settling = (Form.ABSENT, Form.AT_LEAST)
        goals += [f for step in steps for f in step.facts if Form.of(f, rules.length) in settling]
    return Solution(chain_to(goals, steps, Knowledge(rules)), complete)


def _after(steps: Steps, rules: Rules) -> Knowledge:
    known = Knowledge(rules)
    for step in steps:
        for fact in step.facts:
            known.learn(fact)
    return known


def _easiest_first(steps: Steps, before: Knowledge, now: Knowledge) -> list[tuple[Fact, ...]]:
    """Useful facts that the last row brought come first. Absent symbols are told together."""
    rests_on: dict[Fact, frozenset[int]] = {}
    ranked = []
    for number, step in enumerate(steps):
        chain = frozenset([number]).union(*(rests_on[fact] for fact in step.given))
        rests_on |= dict.fromkeys(step.facts, chain)
        work = sum(effort(steps[each]) for each in chain)
        absent = tuple(f for f in step.facts if Form.of(f, before.length) is Form.ABSENT)
        for facts in filter(None, [absent, *((f,) for f in step.facts if f not in absent)]):
            form, [symbol] = Form.of(facts[0], now.length), facts[0].symbols
            # Where a symbol is not matters little if it is absent, or one letter among many.
            in_play = now.least[symbol] or (now.most[symbol] and len(now.symbols) <= FEW_SYMBOLS)
            idle = form is Form.AT_MOST or (form is Form.NOT_AT and not in_play)
            old = all(map(before.knows, facts))
            ranked.append((idle, old, work + DULLNESS[form], number, facts))
    return [facts for *_, facts in sorted(ranked)]
