"""Replies in bulk. A reply is one number here: exact × (length + 1) + misplaced."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.engine.scoring import Feedback

Array = NDArray[Any]
BLOCK_CELLS = 400_000  # about what a processor's cache holds


class Scorer:
    """The reply equals `length` for each exact match plus 1 for each colour in common, so it is a
    sum of one term for each peg of the secret, and each term can be looked up for all guesses."""

    def __init__(self, length: int, symbols: int) -> None:
        self.length, self.symbols = length, symbols
        self.win = length * (length + 1)
        self.dtype = np.min_scalar_type(self.win)
        self.feedbacks = [
            Feedback(exact, misplaced)
            for exact in range(length + 1)
            for misplaced in range(length + 1 - exact)
            if (exact, misplaced) != (length - 1, 1)
        ]
        # Every reply that can occur, the winning one last.
        self.replies = np.array([self.number(each) for each in self.feedbacks], self.dtype)

    def number(self, feedback: Feedback) -> int:
        return feedback.exact * (self.length + 1) + feedback.misplaced

    def against(self, secrets: Array, guess: tuple[int, ...]) -> Array:
        """The reply of each secret to one guess. Codes are stored slot by slot: one to a column."""
        replies = np.zeros(secrets.shape[1], self.dtype)
        for symbol in set(guess):
            found = (secrets == symbol).view(np.uint8)
            replies += np.minimum(found.sum(0, dtype=self.dtype), guess.count(symbol))
            for slot, peg in enumerate(guess):
                if peg == symbol:
                    replies += found[slot] * self.dtype.type(self.length)
        return replies

    def picks(self, secrets: Array) -> Array:
        """For each secret, the rows of `terms` that add up to its replies."""
        length, symbols = self.length, self.symbols
        picks = np.empty((2 * length, secrets.shape[1]), np.intp)
        for slot in range(length):
            earlier = (secrets[:slot] == secrets[slot]).sum(0)
            picks[slot] = secrets[slot].astype(np.intp) + slot * symbols
            picks[length + slot] = secrets[slot] + (length + earlier) * symbols
        return picks

    def terms(self, guesses: Array) -> Array:
        colours = np.arange(self.symbols, dtype=guesses.dtype)
        placed = (guesses[:, None, :] == colours[:, None]).view(np.uint8)
        copies = np.arange(self.length, dtype=np.uint8)[:, None, None]
        more_than = (placed.sum(0, dtype=np.uint8) > copies).view(np.uint8)
        terms = np.concatenate([placed * self.dtype.type(self.length), more_than])
        return terms.reshape(-1, guesses.shape[1])

    def table(self, picks: Array, terms: Array) -> Array:
        """A row for each secret and a column for each guess."""
        table = np.empty((picks.shape[1], terms.shape[1]), self.dtype)
        step = max(1, BLOCK_CELLS // terms.shape[1])
        for start in range(0, len(table), step):
            block, (first, *rest) = table[start : start + step], picks[:, start : start + step]
            terms.take(first, axis=0, out=block, mode="clip")
            for rows in rest:
                block += terms.take(rows, axis=0)
        return table


def part_sizes(table: Array, replies: Array) -> Array:
    """How many rows give each reply: a row for each reply and a column for each guess."""
    rows, columns = table.shape
    if rows < 256 and table.size * len(replies) <= BLOCK_CELLS:
        matches = table == replies[:, None, None]
        return matches.view(np.uint8).sum(1, dtype=np.uint8)  # type: ignore[no-any-return]
    sizes = np.zeros((len(replies), columns), np.min_scalar_type(rows))
    # Sums that stay within bytes are several times faster.
    for start in range(0, rows, 255):
        block = table[start : start + 255]
        for size, reply in zip(sizes, replies, strict=True):
            size += (block == reply).view(np.uint8).sum(0, dtype=np.uint8)
    return sizes
