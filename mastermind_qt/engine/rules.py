"""A variant of the game, as a value."""

import operator
import random
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from mastermind_qt.engine.alphabets import COLOURS, ENGLISH, WITH_HOLE, Alphabet
from mastermind_qt.engine.alphabets import Code as Code


@dataclass(frozen=True, slots=True, init=False)
class Rules:
    """The size of the board, its alphabet, and which codes may be hidden and guessed.

    `repeats` governs the secret alone; `guess_repeats` does the same for guesses. In a `hard`
    game, only a code that still fits may be guessed. `words=True` is short for the English
    alphabet, and `holes=True` for colours with a hole, which is the last of the `symbols`. The
    checks here ignore word lists, so that a game stays sound when one of its words is removed.

    >>> Rules().secret_count, Rules(repeats=False).secret_count
    (1296, 360)
    """

    length: int
    symbols: int
    rows: int
    repeats: bool
    guess_repeats: bool
    hard: bool
    alphabet: Alphabet

    def __init__(
        self,
        length: int = 4,
        symbols: int = 6,
        rows: int = 10,
        repeats: bool = True,
        *,
        guess_repeats: bool = True,
        hard: bool = False,
        words: bool = False,
        holes: bool = False,
        alphabet: Alphabet = COLOURS,
    ) -> None:
        sizes = {"length": length, "symbols": symbols, "rows": rows}
        flags = {"repeats": repeats, "guess_repeats": guess_repeats, "hard": hard}
        for name, size in sizes.items():
            if type(size) is not int or size < 1:
                raise ValueError(f"{name} must be a whole number of at least 1, not {size!r}")
        for name, flag in (*flags.items(), ("words", words), ("holes", holes)):
            if not isinstance(flag, bool):
                raise ValueError(f"{name} must be True or False, not {flag!r}")
        if words and alphabet not in (COLOURS, ENGLISH):
            raise ValueError(f"words are English, and cannot be of {alphabet.name}")
        alphabet = ENGLISH if words else alphabet
        if holes and not alphabet.coloured:
            raise ValueError(f"holes go with colours, and not with {alphabet.name}")
        alphabet = (WITH_HOLE if holes else alphabet).for_board(symbols)
        alphabet.check_board(length, symbols, repeats)
        if repeats and not guess_repeats:
            raise ValueError("a secret with repeats could never be guessed without guess_repeats")
        for name, value in {**sizes, **flags, "alphabet": alphabet}.items():
            object.__setattr__(self, name, value)

    @property
    def words(self) -> bool:
        """The Python API and stored formats name the English game by this. Ask `alphabet`."""
        return self.alphabet == ENGLISH

    @property
    def holes(self) -> bool:
        return self.alphabet.hole is not None

    @property
    def kinds_of_peg(self) -> int:
        """A player counts the colours, and then the hole."""
        return self.symbols - self.holes

    @property
    def secret_count(self) -> int:
        return self.alphabet.secret_count(self.length, self.symbols, self.repeats)

    def draw_secret(self, rng: random.Random) -> Code:
        """Each possible secret is equally likely."""
        return self.alphabet.draw_secret(self.length, self.symbols, self.repeats, rng)

    def daily_secret(self, day: date) -> Code:
        return self.alphabet.daily_secret(self.length, self.symbols, day)

    def check_secret(self, pegs: Iterable[int]) -> Code:
        """`pegs` as a code, or a ValueError that says why it cannot be the secret."""
        return self._check(pegs, "secret", self.repeats)

    def check_guess(self, pegs: Iterable[int]) -> Code:
        """`pegs` as a code, or a ValueError that says why it cannot be played."""
        return self._check(pegs, "guess", self.guess_repeats)

    def _check(self, pegs: Iterable[int], role: str, repeats: bool) -> Code:
        try:
            code = tuple(map(operator.index, pegs))
        except TypeError:
            raise ValueError(f"a {role} is a sequence of integers, not {pegs!r}") from None
        if len(code) != self.length:
            raise ValueError(f"a {role} has length {self.length}, not {len(code)}")
        for symbol in code:
            if not 0 <= symbol < self.symbols:
                raise ValueError(
                    f"the {role} holds symbol {symbol}, but symbols run from 0 to "
                    f"{self.symbols - 1}"
                )
        if not repeats and len(set(code)) < self.length:
            raise ValueError(f"these rules allow no repeats in a {role}")
        return code
