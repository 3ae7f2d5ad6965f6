"""Fills a notebook with all that the codes that fit agree on."""

from mastermind_qt.protocol.deductions import Fact, at, not_at
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.hinting.census import Census
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position


def fill_notebook(position: Position, monitor: Monitor) -> tuple[Fact, ...]:
    if not position.count:
        return ()
    rules, census, chances = position.rules, Census(position, monitor), position.chances()
    slots, allowed = tuple(range(rules.length)), rules.length if rules.repeats else 1
    unsettled = [slot for slot in slots if 1 not in chances[slot]]
    marks = []
    for symbol in range(rules.symbols):
        certain = [at(symbol, [slot]) for slot in slots if chances[slot][symbol] == 1]
        crossed = [not_at(symbol, [slot]) for slot in unsettled if not chances[slot][symbol]]
        count = census.common((symbol,), slots)
        if not count.most:
            marks += [count] if unsettled else []
            continue
        if count.least < count.most and word_lists.of_words(position.space):
            # Few words repeat a letter, so nearly every letter would get a limit.
            count = count._replace(most=allowed)
        shown = (len(certain), rules.length if certain else allowed)
        marks += [*certain, *crossed, *([count] if (count.least, count.most) != shown else [])]
    return tuple(marks)
