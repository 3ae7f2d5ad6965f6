"""How a guess earns its reply."""

from collections.abc import Sequence
from typing import NamedTuple


class Feedback(NamedTuple):
    """A reply: how many pegs are in place, and how many more belong in another place."""

    exact: int
    misplaced: int


class Pairing(NamedTuple):
    """Which pegs earned a reply. `misplaced` holds (guess slot, secret slot) pairs."""

    exact: tuple[int, ...]
    misplaced: tuple[tuple[int, int], ...]

    @property
    def feedback(self) -> Feedback:
        return Feedback(len(self.exact), len(self.misplaced))


class Explanation(NamedTuple):
    """How a guess was scored against a secret that is no longer hidden."""

    secret: tuple[int, ...]
    guess: tuple[int, ...]
    pairing: Pairing


def explain(secret: tuple[int, ...], guess: tuple[int, ...]) -> Explanation:
    return Explanation(secret, guess, pair_up(secret, guess))


def pair_up(secret: Sequence[object], guess: Sequence[object]) -> Pairing:
    """Set the exact matches aside, then match what is left by symbol, each peg at most once."""
    if len(secret) != len(guess):
        raise ValueError(
            f"the secret has length {len(secret)} but the guess has length {len(guess)}"
        )
    exact: list[int] = []
    rest: list[int] = []
    for slot, peg in enumerate(secret):
        (exact if peg == guess[slot] else rest).append(slot)
    unclaimed = rest.copy()
    misplaced = []
    for slot in rest:
        for other in unclaimed:
            if secret[other] == guess[slot]:
                unclaimed.remove(other)
                misplaced.append((slot, other))
                break
    return Pairing(tuple(exact), tuple(misplaced))


def score(secret: Sequence[object], guess: Sequence[object]) -> Feedback:
    """The reply that `guess` earns against `secret`: any two sequences of one length.

    >>> score((0, 0, 1, 2), (0, 1, 1, 1))
    Feedback(exact=2, misplaced=0)
    >>> score("skill", "label")
    Feedback(exact=1, misplaced=1)
    """
    try:
        return pair_up(secret, guess).feedback
    except (TypeError, LookupError):
        kinds = f"{type(secret).__name__} and {type(guess).__name__}"
        raise ValueError(f"a secret and a guess are sequences, not {kinds}") from None
