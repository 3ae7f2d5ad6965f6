"""Why a guess cannot be the code."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import pair_up, score


class Breach(IntEnum):
    """The easiest to see comes first."""

    REPEATS = auto()  # and the code has none
    UNCOVERED = auto()  # it differs from a peg that was uncovered
    HAS_ABSENT = auto()  # a symbol of a row that earned no pegs
    KEEPS_WRONG = auto()  # a peg of a row with none in place, in the same slot
    SHARES_TOO_MANY = auto()
    KEEPS_TOO_MANY = auto()
    SHARES_TOO_FEW = auto()
    KEEPS_TOO_FEW = auto()


class Misfit(NamedTuple):
    """`slots` are those of the guess that show it. The first two breaches have no `row`."""

    breach: Breach
    row: int | None
    guess: Code
    slots: tuple[int, ...]


def find_misfit(
    rules: Rules, clues: Sequence[Clue], guess: Code, uncovered: Pegs = ()
) -> Misfit | None:
    if not rules.repeats and (twins := [n for n, s in enumerate(guess) if guess.count(s) > 1]):
        return Misfit(Breach.REPEATS, None, guess, tuple(twins))
    if wrong := tuple(slot for slot, symbol in uncovered if guess[slot] != symbol):
        return Misfit(Breach.UNCOVERED, None, guess, wrong)
    found = (_against(row, clue, guess) for row, clue in enumerate(clues))
    return min(filter(None, found), default=None)


def shared_slots(code: Code, other: Code) -> tuple[int, ...]:
    """Returns the slots of `code` whose pegs have a partner in `other`, wherever that is."""
    pairing = pair_up(other, code)
    return tuple(sorted([*pairing.exact, *(slot for slot, _ in pairing.misplaced)]))


def _against(row: int, clue: Clue, guess: Code) -> Misfit | None:
    if score(guess, clue.guess) == clue.feedback:
        return None
    exact, earned = clue.feedback.exact, sum(clue.feedback)
    shared = shared_slots(guess, clue.guess)
    kept = tuple(slot for slot, peg in enumerate(guess) if peg == clue.guess[slot])
    breaches = (
        (Breach.HAS_ABSENT, shared, not earned),
        (Breach.KEEPS_WRONG, kept, kept and not exact),
        (Breach.SHARES_TOO_MANY, shared, len(shared) > earned),
        (Breach.KEEPS_TOO_MANY, kept, len(kept) > exact),
        (Breach.SHARES_TOO_FEW, shared, len(shared) < earned),
        (Breach.KEEPS_TOO_FEW, kept, len(kept) < exact),
    )
    return next(Misfit(breach, row, guess, slots) for breach, slots, seen in breaches if seen)
