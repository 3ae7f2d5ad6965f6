"""Cuts a run of steps down to those that some facts need."""

from collections.abc import Sequence

from mastermind_qt.protocol.deductions import Deduction, Fact
from mastermind_qt.solver.deduction.knowledge import Knowledge


def chain_to(
    goals: Sequence[Fact], steps: Sequence[Deduction], start: Knowledge
) -> tuple[Deduction, ...]:
    """No step of it can be spared, and each states only the facts that are used."""
    chain = _follow(goals, steps, start) or {}
    for number in sorted(chain, reverse=True)[1:]:
        if number in chain:
            others = [each for each in sorted(chain) if each != number]
            shorter = _follow(goals, [steps[each] for each in others], start)
            if shorter is not None:
                chain = {others[place]: step for place, step in shorter.items()}
    return tuple(chain[number] for number in sorted(chain))


def chain_before(
    last: Deduction, steps: Sequence[Deduction], start: Knowledge
) -> tuple[Deduction, ...]:
    """The chain to the premises of a step that is not among the others, and then that step."""
    chain, known = chain_to(last.premises, steps, start), start.branch()
    for step in chain:
        for fact in step.facts:
            known.learn(fact)
    return (*chain, last._replace(given=known.support(last.premises)))


def _follow(
    goals: Sequence[Fact], steps: Sequence[Deduction], start: Knowledge
) -> dict[int, Deduction] | None:
    """The steps that the goals rest on, by their places. None if they are not reached."""
    known, taken = start.branch(), {}
    for number, step in enumerate(steps):
        if all(map(known.knows, step.premises)):
            new = tuple(fact for fact in step.facts if not known.knows(fact))
            taken[number] = step._replace(given=known.support(step.premises), facts=new)
            for fact in new:
                known.learn(fact)
    if not all(map(known.knows, goals)):
        return None
    wanted, chain = set(known.support(goals)), {}
    for number, step in reversed(taken.items()):
        if used := tuple(fact for fact in step.facts if fact in wanted):
            chain[number] = step._replace(facts=used)
            wanted.update(step.given)
    return chain
