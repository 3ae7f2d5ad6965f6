"""Compiles book_search.cpp and puts it to work on one variant. It needs GCC or Clang."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space, among

SOURCE = Path(__file__).with_suffix(".cpp")
BLOCK = 512  # as in the source
FEWEST_REPLIES = 20  # those of five pegs; shorter codes leave some unused
CACHE_LINE = 64  # rows a power of two apart would crowd each other out of the cache


@cache
def _library(replies: int) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "book_search.so")
        flags = ["-std=c++17", "-O3", "-march=native", "-shared", "-fPIC", f"-DREPLIES={replies}"]
        subprocess.run(["c++", *flags, "-o", built, SOURCE], check=True)
        return ctypes.CDLL(str(built))


def _likely_totals(space: Space) -> Array:
    """By the size of a part, in 256ths: two guesses a code while one guess can tell them all
    apart, and then a logarithm. It only decides which guesses are tried first."""
    sizes = np.arange(1, len(space.secrets) + 1)
    crowding = sizes / (0.55 * len(space.scorer.replies))
    totals = 2 * sizes - 1 + 0.215 * sizes * np.log1p(crowding**2)
    return np.array([0, *np.rint(256 * totals)], np.int32)


class LongSearch:
    """Codes and guesses are the space's numbers. The library holds one search at a time."""

    def __init__(self, space: Space) -> None:
        self._secrets = secrets = space.secrets
        self._guesses = np.concatenate([secrets, space.probes[~among(secrets, space.probes)]])
        self._likely = _likely_totals(space)
        room = max(FEWEST_REPLIES, len(space.scorer.replies))
        self._library = _library(room)
        renumber = np.full(space.scorer.win + 1, room - 1, np.uint8)
        renumber[space.scorer.replies[:-1]] = range(len(space.scorer.replies) - 1)
        columns = len(self._guesses)
        self._table = np.zeros((len(secrets), columns + -columns % BLOCK + CACHE_LINE), np.uint8)
        for start in range(0, len(secrets), BLOCK):
            replies = space.table(secrets[start : start + BLOCK], self._guesses)
            self._table[start : start + BLOCK, :columns] = renumber[replies]
        table, hard = self._table, space.rules.hard
        self._library.begin(table.ctypes, table.shape[1], columns, hard, self._likely.ctypes)

    def best_guess(self, codes: Array, effort: int) -> int:
        """The best that this search or an earlier one has found."""
        rows = self._rows(codes)
        return int(self._guesses[self._library.best_guess(rows.ctypes, len(rows), effort)])

    def total_after(self, codes: Array, guess: int, effort: int) -> int:
        rows, column = self._rows(codes), self._guesses.tolist().index(guess)
        return int(self._library.total_after(rows.ctypes, len(rows), column, effort))

    def _rows(self, codes: Array) -> Array:
        return self._secrets.searchsorted(codes).astype(np.int32)
