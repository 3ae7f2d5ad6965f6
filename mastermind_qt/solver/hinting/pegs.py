"""Chooses the next fact where the codes are not words: one step on from the notebook."""

from mastermind_qt.protocol.deductions import (
    AT_A_GLANCE,
    Argument,
    Deduction,
    Ending,
    Fact,
    Form,
    Hint,
)
from mastermind_qt.solver.deduction.reasoner import effort
from mastermind_qt.solver.hinting.notebook import Notebook
from mastermind_qt.solver.hinting.reasoning import Reasoning
from mastermind_qt.solver.position import Position

# How many more steps a fact that settles something is worth than one of this form.
DULLNESS = {Form.AT: 0, Form.ABSENT: 0, Form.AT_LEAST: 1.5, Form.NOT_AT: 2.5, Form.AT_MOST: 2}
GLANCE = 0.5  # a whole row of crosses at once is less dull
MOST_CHOICES = 3  # an either-or fact of more symbols only repeats its row


def next_fact(
    position: Position, notebook: Notebook, reasoning: Reasoning, brief: Reasoning
) -> Hint:
    goal, step = _next_step(notebook, reasoning)
    # A supposition is hard work for a mere cross.
    if step is None or (step.supposed and goal is Form.NOT_AT):
        lines = (Hint((f,), reasoning.steps_to([f])) for f in notebook.news(reasoning.either_or))
        if easy := [hint for hint in lines if _is_worth_a_line(hint)]:
            return min(easy, key=_vagueness)
    if step is not None:
        alike = brief.like(step)
        if facts := notebook.news(dict.fromkeys(fact for each in alike for fact in each.facts)):
            return Hint(facts, brief.steps_to(facts, alike))
        facts = notebook.news(told_with(step, reasoning))
        return Hint(facts, reasoning.steps_to(facts))
    missed = (
        slot in notebook.grid.open_to[symbol] and not chance
        for slot, row in enumerate(position.chances())
        for symbol, chance in enumerate(row)
    )
    return Hint(ending=Ending.STOPS_SHORT if any(missed) else Ending.NOTHING_NEW)


def told_with(step: Deduction, reasoning: Reasoning) -> list[Fact]:
    """The step's facts, and those of any other row that shows the same at a glance."""
    at_a_glance = step.argument in AT_A_GLANCE
    alike = [s for s in reasoning.steps if s.argument is step.argument] if at_a_glance else [step]
    return [fact for each in alike for fact in each.facts]


def _is_worth_a_line(hint: Hint) -> bool:
    choices = MOST_CHOICES - (hint.steps[-1].argument is Argument.ROOM_FOR_EITHER)
    return len(hint.facts[0].symbols) <= choices and not any(step.supposed for step in hint.steps)


def _vagueness(hint: Hint) -> tuple[int, int, int]:
    [line] = hint.facts
    return len(hint.steps), line.most - line.least, len(line.symbols)


def _next_step(notebook: Notebook, reasoning: Reasoning) -> tuple[Form | None, Deduction | None]:
    """The form of the fact that is worth most for its work, and the first new step towards it."""
    steps, known = reasoning.steps, reasoning.known
    rests_on: dict[Fact, frozenset[int]] = {}
    goals = []
    for number, step in enumerate(steps):
        chain = frozenset([number]).union(*(rests_on.get(fact, ()) for fact in step.given))
        rests_on |= dict.fromkeys(step.facts, chain)
        work = sum(effort(steps[each]) for each in chain)
        for fact in notebook.news(step.facts):
            form, [symbol] = Form.of(fact, known.length), fact.symbols
            if form is Form.AT_MOST and (step.supposed or fact.most > known.least[symbol]):
                continue
            # Where a symbol is not matters little, if it will turn out to be absent.
            idle = form is Form.NOT_AT and not known.most[symbol]
            dullness = (
                min(GLANCE, DULLNESS[form]) if step.argument in AT_A_GLANCE else DULLNESS[form]
            )
            hard_cross = form is Form.NOT_AT and any(steps[each].supposed for each in chain)
            goals.append(((hard_cross, idle, work + dullness), sorted(chain), form))
    if not goals:
        return None, None
    _, numbers, form = min(goals, key=lambda goal: goal[:2])
    return form, next(steps[number] for number in numbers if notebook.news(steps[number].facts))
