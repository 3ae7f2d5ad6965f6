"""Chooses the next fact in a word game: the one that rules out most of the notebook's words."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from mastermind_qt.protocol.deductions import Ending, Fact, Hint, at, not_at
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.hinting.census import agree, common
from mastermind_qt.solver.hinting.notebook import Notebook
from mastermind_qt.solver.hinting.pegs import MOST_CHOICES, told_with
from mastermind_qt.solver.hinting.reasoning import Reasoning, from_the_list
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.space import union

WORTH_TELLING = 10  # a fact must rule out one word in so many


def next_word_fact(
    position: Position, marks: Sequence[Fact], notebook: Notebook, reasoning: Reasoning
) -> Hint:
    space = position.space
    words = space.pegs(union(space.secrets, position.secrets))
    allowed = words[:, agree(words, marks)]

    def ruled_out(facts: Sequence[Fact]) -> int:
        return int(np.count_nonzero(~agree(allowed, facts)))

    def worth_telling(facts: Sequence[Fact]) -> bool:
        return ruled_out(facts) * WORTH_TELLING >= len(allowed.T)

    def explained(fact: Fact) -> bool:
        plain = fact.parts(position.rules.length)
        return reasoning.known.knows(fact) if plain else fact in reasoning.either_or

    reasoned = [notebook.news(told_with(step, reasoning)) for step in reasoning.steps]
    reasoned += [(line,) for line in reasoning.either_or if len(line.symbols) <= MOST_CHOICES]
    shared = [_beyond(reasoning.known, fact) for fact in notebook.news(_shared(position))]
    absent = [fact for fact in shared if not fact.most and len(fact.slots) == len(allowed)]
    together = tuple(fact for fact in absent if worth_telling([fact]) and not explained(fact))
    # Of facts that do equally well, the first is told, so one with steps comes before the list.
    best = max([*reasoned, together, *((fact,) for fact in shared)], key=ruled_out)
    if not worth_telling(best):
        # A puzzle has one word, and its player may not think of it until the letters are there.
        letters = [at(s, [slot]) for slot, s in enumerate(position.codes[0])]
        best = notebook.news(letters)[:1] if position.count == 1 else ()
    if not best:
        return Hint(ending=Ending.ONLY_FILLER)
    steps = reasoning.steps_to(best) if explained(best[0]) else (from_the_list(position, best),)
    # A letter that was placed on the way would otherwise be worked out again for the next hint.
    placed = (f for step in steps[:-1] for f in step.facts if f.least == len(f.slots))
    return Hint(tuple(dict.fromkeys((*notebook.news(placed), *best))), steps)


def _beyond(known: Knowledge, fact: Fact) -> Fact:
    """Leaves to the steps those of a letter's crosses that they reach, unless that is all."""
    if fact.most or len(fact.slots) == known.length:
        return fact
    [symbol] = fact.symbols
    return not_at(symbol, known.open_to[symbol].intersection(fact.slots) or fact.slots)


def _shared(position: Position) -> Iterator[Fact]:
    """What all the words that fit have in common, in facts short enough to keep in mind."""
    pegs, length = position.pegs, position.rules.length
    slots = tuple(range(length))
    counts = [common(pegs, (symbol,), slots) for symbol in range(position.rules.symbols)]
    in_slot = [tuple(sorted(set(letters.tolist()))) for letters in pegs]
    for count in counts:
        yield from count.parts(length)
        [symbol] = count.symbols
        room = tuple(slot for slot in slots if symbol in in_slot[slot])
        if room and (closed := tuple(slot for slot in slots if slot not in room)):
            yield Fact(count.symbols, closed, 0, 0)
        if count.least and len(room) == 2:
            yield Fact(count.symbols, room, 1, 2)
    for slot, letters in enumerate(in_slot):
        if len(letters) <= MOST_CHOICES:
            yield Fact(letters, (slot,), 1, 1)
    unsure = [count.symbols[0] for count in counts if count.most and not count.least]
    for pair in combinations(unsure, 2):
        if (line := common(pegs, pair, slots)).least:
            yield line if line.least == line.most else line._replace(most=length)
