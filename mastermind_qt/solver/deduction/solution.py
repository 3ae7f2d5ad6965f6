"""The steps to the code."""

from collections.abc import Sequence

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Deduction, Form, Solution, at
from mastermind_qt.solver.deduction.chains import chain_to
from mastermind_qt.solver.deduction.knowledge import Knowledge


def solve(rules: Rules, steps: Sequence[Deduction]) -> Solution:
    known = Knowledge(rules, (fact for step in steps for fact in step.facts))
    goals = [at(symbol, [slot]) for slot, symbol in enumerate(known.placed) if symbol is not None]
    complete = len(goals) == rules.length
    if not complete:
        settling = (Form.ABSENT, Form.AT_LEAST)
        goals += [f for step in steps for f in step.facts if Form.of(f, rules.length) in settling]
    return Solution(chain_to(goals, steps, Knowledge(rules)), complete)
