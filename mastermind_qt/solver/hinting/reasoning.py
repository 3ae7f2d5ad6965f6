"""The steps that start from what the player rightly knows."""

from collections.abc import Sequence
from functools import cached_property

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.deduction.chains import chain_before, chain_to
from mastermind_qt.solver.deduction.either_or import either_or
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.space import sample

Steps = tuple[Deduction, ...]
ALL_NAMED, EXAMPLES = 8, 4
# Of the budget. On the largest boards the steps are many and slow, and a hint needs only the first.
ENOUGH_OF_LARGE = 0.1
# One sentence of these does for several symbols, though each has premises of its own.
SHARED = (Argument.ROWS_LEAVE_ROOM, Argument.SLOTS_TO_FILL)


class Reasoning:
    """If `brief`, it goes no further than what each row shows at a glance."""

    def __init__(
        self,
        position: Position,
        uncovered: Pegs,
        granted: Sequence[Fact],
        monitor: Monitor,
        *,
        brief: bool = False,
    ) -> None:
        self._position, self._start = position, Knowledge(position.rules, granted)
        self._reasoner = position.reasoner(granted, monitor)
        budget = 0 if brief else position.space.tuning.reasoning_budget
        enough = budget if position.space.is_whole else budget * ENOUGH_OF_LARGE
        self.steps = self._reasoner.deduce(uncovered, budget, enough)
        self.known = self._reasoner.known

    @cached_property
    def either_or(self) -> dict[Fact, Deduction]:
        found: dict[Fact, Deduction] = {}
        for step in either_or(self.known, self._position.clues):
            found.setdefault(step.facts[0], step)
        return found

    def steps_to(self, facts: Sequence[Fact], more: Sequence[Deduction] = ()) -> Steps:
        """To plain facts, or to one either-or fact."""
        if last := self.either_or.get(facts[0]):
            return chain_before(last, self.steps, self._start)
        return chain_to(facts, [*self.steps, *more], self._start)

    def like(self, step: Deduction) -> list[Deduction]:
        """The steps that its technique takes on its rows from what is known, if there are any."""
        if step.supposed:
            shortest = self._reasoner.refute(step.supposed)
            return [shortest._replace(facts=step.facts)] if shortest else []
        alike = [each for each in self._reasoner.next_steps() if each[:2] == step[:2]]
        if step.argument not in SHARED or not alike:
            return alike
        premises = dict.fromkeys(fact for each in alike for fact in each.premises)
        facts = tuple(fact for each in alike for fact in each.facts)
        return [step._replace(premises=tuple(premises), facts=facts)]

    def refutation(self, supposed: tuple[Fact, ...], otherwise: tuple[Fact, ...]) -> Steps:
        step = self._reasoner.refute(supposed)
        return chain_before(step._replace(facts=otherwise), self.steps, self._start) if step else ()


def from_the_list(position: Position, facts: tuple[Fact, ...]) -> Deduction:
    """The step for what no reasoning reaches. It never names the only word that fits."""
    rows, space = tuple(range(len(position.clues))), position.space
    if not word_lists.of_words(space):
        return Deduction(Argument.EVERY_CODE, rows, (), facts, listed=position.count)
    shown = sample(position.secrets, ALL_NAMED if position.count <= ALL_NAMED else EXAMPLES)
    named = tuple(map(space.code, shown)) if position.count > 1 else ()
    return Deduction(Argument.EVERY_WORD, rows, (), facts, listed=position.count, examples=named)
