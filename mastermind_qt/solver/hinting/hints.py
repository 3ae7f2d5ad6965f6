"""Reads a notebook: a wrong mark comes first, and then the most useful fact that it lacks."""

from collections.abc import Iterator, Sequence

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.protocol.deductions import Ending, Fact, Hint, at, not_at
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.hinting.census import Census
from mastermind_qt.solver.hinting.mistakes import mistake
from mastermind_qt.solver.hinting.notebook import Notebook
from mastermind_qt.solver.hinting.pegs import next_fact
from mastermind_qt.solver.hinting.reasoning import Reasoning
from mastermind_qt.solver.hinting.words import next_word_fact
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position


def find_hint(position: Position, uncovered: Pegs, marks: Sequence[Fact], monitor: Monitor) -> Hint:
    """For a position that knows the `uncovered` pegs already."""
    if not position.count:
        return Hint()
    rules, census, dimmed = position.rules, Census(position, monitor), _dimmed(position)
    parts = [part for mark in marks for part in mark.parts(rules.length)]
    follows = {fact: census.follows(fact) for fact in {*marks, *parts}}
    granted = [*dimmed, *(part for part in parts if follows[part])]
    brief = Reasoning(position, uncovered, granted, monitor, brief=True)

    def ways() -> Iterator[Reasoning]:
        yield brief
        yield Reasoning(position, uncovered, granted, monitor)
        if granted:  # a mark that goes against another mark needs the reason for that one
            yield Reasoning(position, uncovered, (), monitor)

    if found := mistake(census, [mark for mark in marks if not follows[mark]], ways()):
        return found
    revealed = [at(symbol, [slot]) for slot, symbol in uncovered]
    if None not in Notebook(rules, [*revealed, *granted]).grid.placed:
        return Hint(ending=Ending.SOLVED)
    shown = [*revealed, *dimmed, *marks]
    notebook, reasoning = Notebook(rules, shown), Reasoning(position, uncovered, granted, monitor)
    if word_lists.of_words(position.space):
        return next_word_fact(position, shown, notebook, reasoning)
    return next_fact(position, notebook, reasoning, brief)


def _dimmed(position: Position) -> list[Fact]:
    """A keyboard dims the letters of a row with no small pegs."""
    rules, rows = position.rules, position.clues if position.rules.alphabet.keyboards else ()
    letters = {symbol for guess, reply in rows if not any(reply) for symbol in guess}
    return [not_at(symbol, range(rules.length)) for symbol in sorted(letters)]
