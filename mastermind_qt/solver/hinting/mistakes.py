"""Finds marks that no code which fits the rows agrees with, and the shortest way to show it."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, Form, Hint, at, not_at
from mastermind_qt.solver.deduction.reasoner import effort
from mastermind_qt.solver.hinting.census import Census
from mastermind_qt.solver.hinting.notebook import Notebook
from mastermind_qt.solver.hinting.reasoning import Reasoning, from_the_list

MOST_SUPPOSED = 4  # wrong marks are tried one by one, and a notebook may have dozens


def mistake(census: Census, doubtful: Sequence[Fact], ways: Iterable[Reasoning]) -> Hint | None:
    """`doubtful` are the marks that do not follow from the rows."""
    position, rules, marks = census.position, census.position.rules, list(dict.fromkeys(doubtful))
    if wrong := [mark for mark in marks if census.rules_out([mark])]:
        otherwise = {mark: _otherwise(census, mark) for mark in wrong[:MOST_SUPPOSED]}
        found = [hint for way in ways for hint in _against_each(wrong, otherwise, way, rules)]
        facts = otherwise[wrong[0]]
        return _easiest(found, Hint(facts, (from_the_list(position, facts),), (wrong[0],)))
    if not (clash := _fewest(marks, census.rules_out)):
        return None
    if any(Notebook(rules, (m for m in clash if m != mark)).denies(mark) for mark in clash):
        return Hint(wrong=clash, clash=True)
    found = [hint for way in ways for hint in _against_all(clash, way, rules)]
    return _easiest(found, Hint((), (from_the_list(position, ()),), clash))._replace(clash=True)


def _easiest(hints: list[Hint], last_resort: Hint) -> Hint:
    explained = (hint for hint in hints if hint.steps)
    return min(explained, key=lambda hint: sum(map(effort, hint.steps)), default=last_resort)


def _against_each(
    wrong: list[Fact], otherwise: dict[Fact, tuple[Fact, ...]], way: Reasoning, rules: Rules
) -> Iterator[Hint]:
    def deny_any(marks: Sequence[Fact], facts: Sequence[Fact]) -> bool:
        return any(map(Notebook(rules, facts).denies, marks))

    plain = [fact for step in way.steps for fact in step.facts]
    lines = ((line,) for line in way.either_or if deny_any(wrong, [line]))
    for facts in filter(None, (_fewest(plain, partial(deny_any, wrong)), next(lines, ()))):
        yield Hint(facts, way.steps_to(facts), tuple(filter(Notebook(rules, facts).denies, wrong)))
    for mark, facts in otherwise.items():
        if parts := mark.parts(rules.length):
            supposed = tuple(_opposite(fact, rules.length) for fact in facts) or parts
            yield Hint(facts, way.refutation(supposed, facts), (mark,))


def _against_all(clash: tuple[Fact, ...], way: Reasoning, rules: Rules) -> Iterator[Hint]:
    notebook = Notebook(rules, clash)
    for fact in (*(fact for step in way.steps for fact in step.facts), *way.either_or):
        if notebook.denies(fact):
            yield Hint((fact,), way.steps_to([fact]), clash)
    parts = [mark.parts(rules.length) for mark in clash]
    if all(parts):
        yield Hint((), way.refutation(sum(parts, ()), ()), clash)


def _otherwise(census: Census, mark: Fact) -> tuple[Fact, ...]:
    """The plain fact that is true in place of a wrong mark, if there is one."""
    length = census.position.rules.length
    for part in mark.parts(length):
        one_claim = len(part.slots) == 1 or Form.of(part, length) not in (Form.AT, Form.NOT_AT)
        if one_claim and census.rules_out([part]):
            return (_opposite(part, length),)
    return ()


def _opposite(fact: Fact, length: int) -> Fact:
    """Of a fact about one cell, or about one end of a count."""
    if len(fact.slots) == 1:
        return (not_at if fact.least else at)(fact.symbols[0], fact.slots)
    if fact.least:
        return fact._replace(least=0, most=fact.least - 1)
    return fact._replace(least=fact.most + 1, most=length)


def _fewest(facts: list[Fact], enough: Callable[[Sequence[Fact]], bool]) -> tuple[Fact, ...]:
    """Some that are enough and cannot spare any, the earliest by preference."""
    if not enough(facts):
        return ()
    needed: list[Fact] = []

    def first_are_enough(count: int) -> bool:
        return enough(facts[:count] + needed)

    # The last of the shortest run that is enough is needed. Halving spares most of the counts.
    count = len(facts) + 1
    while count := bisect_left(range(count - 1), True, key=first_are_enough):
        needed.insert(0, facts[count - 1])
    return tuple(needed)
