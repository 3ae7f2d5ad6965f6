"""What follows from the clues, in a form that a person can use."""

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol.answers import Claim, Fact
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space


def _facts(pegs: Array, symbols: int) -> list[Fact]:
    """The most telling first."""
    found = [[bool((slot == symbol).any()) for symbol in range(symbols)] for slot in pegs]
    absent = [symbol for symbol in range(symbols) if not any(slot[symbol] for slot in found)]
    placed = {slot: here.index(True) for slot, here in enumerate(found) if sum(here) == 1}
    others = [symbol for symbol in range(symbols) if symbol not in absent]
    return [
        *(Fact(Claim.IS_AT, symbol, slot) for slot, symbol in placed.items()),
        *(Fact(Claim.IS_ABSENT, symbol) for symbol in absent),
        *(Fact(Claim.IS_PRESENT, s) for s in others if (pegs == s).any(0).all()),
        *(
            Fact(Claim.IS_NOT_AT, symbol, slot)
            for slot, here in enumerate(found)
            for symbol in others
            if not here[symbol] and slot not in placed
        ),
    ]


def find_fact(pegs: Array, known_before: list[Array], symbols: int, played: set[int]) -> Fact:
    """A fact about the codes `pegs` that is news, if there is one.

    `known_before` holds the codes before the last clue, and then those before any.
    """
    # That a rare letter is absent follows from the word list, and not from any row.
    facts = sorted(_facts(pegs, symbols), key=lambda f: symbols > 10 and f.symbol not in played)
    for earlier in known_before:
        old = set(_facts(earlier, symbols))
        if news := [fact for fact in facts if fact not in old]:
            return news[0]
    tallies = np.array([np.bincount(slot, minlength=symbols) for slot in pegs])
    tallies[tallies == pegs.shape[1]] = 0
    if pegs.shape[1] == known_before[-1].shape[1] or not tallies.any():
        return Fact(Claim.NOTHING)
    slot, symbol = divmod(int(tallies.argmax()), symbols)
    return Fact(Claim.IS_LIKELY_AT, symbol, slot)


def smallest_conflict(space: Space, secrets: Array, clues: tuple[Clue, ...]) -> tuple[int, ...]:
    """Empty if some code fits every clue. Sets of rows are bit masks here."""
    fitted = np.zeros(len(secrets), np.int32)
    for row, (guess, feedback) in enumerate(clues):
        fitted[space.replies(secrets, guess) == space.scorer.number(feedback)] |= 1 << row
    possible = np.zeros(1 << len(clues), bool)
    possible[fitted] = True
    # A code that fits some rows fits any fewer of them.
    for row in range(len(clues)):
        halves = possible.reshape(-1, 2, 1 << row)
        halves[:, 0] |= halves[:, 1]
    conflicts = np.flatnonzero(~possible)
    smallest = int(conflicts[np.bitwise_count(conflicts).argmin()]) if len(conflicts) else 0
    return tuple(row for row in range(len(clues)) if smallest >> row & 1)
