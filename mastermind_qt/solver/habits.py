"""A beginner's habits, as they show in one guess."""

from itertools import takewhile

from mastermind_qt.engine.rules import Code
from mastermind_qt.protocol.answers import Overlooked
from mastermind_qt.protocol.deductions import Fact, at, not_at
from mastermind_qt.solver.deduction.chains import chain_to
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.solver.position import Position

MOST_STEPS = 3  # a fact that takes more was not "known" to a beginner


def lone_colour(before: Position, guess: Code, better: Code) -> int | None:
    """The colour that the guess fills all its slots with, or the one new colour that it fills its
    spare slots with, where `better` tries several."""
    alphabet = before.rules.alphabet
    lone = _lone_symbol(before, guess, better) if alphabet.coloured else None
    return None if lone == alphabet.hole else lone


def _lone_symbol(before: Position, guess: Code, better: Code) -> int | None:
    if len(set(guess)) == 1 < len(set(better)) and any(
        before.tally(guess[:1], range(len(guess)))[1:]
    ):
        return guess[0]
    tried = {symbol for clue in before.clues for symbol in clue.guess}
    new = set(guess) - tried
    lone = len(new) == 1 < len(set(better) - tried) and guess.count(min(new)) > 1
    return min(new) if lone else None


def overlooked(before: Position, guess: Code, monitor: Monitor) -> Overlooked | None:
    """The plainest fact of the rows that the guess ignores: that a symbol which was played before
    is not in the code, or that a peg which was played before is in its place."""
    rules, chances = before.rules, before.chances()
    played = {peg for clue in before.clues for peg in enumerate(clue.guess)}
    absent = [
        not_at(symbol, range(rules.length))
        for symbol in sorted({symbol for _, symbol in played} & set(guess))
        if not any(slot[symbol] for slot in chances)
    ]
    dropped = [
        at(symbol, [slot])
        for slot, symbol in sorted(played)
        if chances[slot][symbol] == 1 and guess[slot] != symbol
    ]
    facts: list[Fact] = [*absent, *dropped]
    if not facts:
        return None
    # In words the list of secrets settles much that no player can know, so only steps count.
    steps = tuple(takewhile(lambda step: not step.supposed, before.deduce((), monitor)))
    found = (Overlooked(fact, chain_to([fact], steps, Knowledge(rules))) for fact in facts)
    plain = (each for each in found if 0 < len(each.steps) <= MOST_STEPS)
    return min(plain, key=lambda each: len(each.steps), default=None)
