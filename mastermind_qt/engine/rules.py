"""A variant of the game, as a value."""

import math
import operator
import random
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass

from mastermind_qt.engine import words
from mastermind_qt.engine.errors import IllegalCodeError, MalformedCodeError

Code = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Rules:
    """The size of the board, and which codes may be hidden and guessed.

    `repeats` governs the secret alone; `guess_repeats` does the same for guesses. In a `hard`
    game, only a code that still fits may be guessed. With `words`, symbols are the letters
    from a, and secrets and guesses come from two word lists. The checks here ignore those lists,
    so that a game stays sound when one of its words is removed.

    >>> Rules().secret_count, Rules(repeats=False).secret_count
    (1296, 360)
    """

    length: int = 4
    symbols: int = 6
    rows: int = 10
    repeats: bool = True
    _: KW_ONLY
    guess_repeats: bool = True
    hard: bool = False
    words: bool = False

    def __post_init__(self) -> None:
        for name in ("length", "symbols", "rows"):
            value = getattr(self, name)
            if type(value) is not int or value < 1:
                raise ValueError(f"{name} must be a whole number of at least 1, not {value!r}")
        for name in ("repeats", "guess_repeats", "hard", "words"):
            if not isinstance(getattr(self, name), bool):
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}")
        if not self.repeats and self.symbols < self.length:
            raise ValueError(
                f"without repeats, length {self.length} needs at least {self.length} symbols, "
                f"not {self.symbols}"
            )
        if self.repeats and not self.guess_repeats:
            raise ValueError("a secret with repeats could never be guessed without guess_repeats")
        if self.words and (self.length, self.symbols, self.repeats) != (5, 26, True):
            raise ValueError("words have length 5, 26 symbols and repeats")

    @property
    def secret_count(self) -> int:
        if self.words:
            return len(words.secrets())
        if self.repeats:
            return int(self.symbols**self.length)
        return math.perm(self.symbols, self.length)

    def draw_secret(self, rng: random.Random) -> Code:
        """Each possible secret is equally likely."""
        if self.words:
            return words.to_code(rng.choice(words.secrets()))
        if self.repeats:
            return tuple(rng.randrange(self.symbols) for _ in range(self.length))
        return tuple(rng.sample(range(self.symbols), self.length))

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
            raise MalformedCodeError(f"a {role} is a sequence of integers, not {pegs!r}") from None
        if len(code) != self.length:
            raise MalformedCodeError(f"a {role} has length {self.length}, not {len(code)}")
        for symbol in code:
            if not 0 <= symbol < self.symbols:
                raise MalformedCodeError(
                    f"the {role} holds symbol {symbol}, but symbols run from 0 to "
                    f"{self.symbols - 1}"
                )
        if not repeats and len(set(code)) < self.length:
            raise IllegalCodeError(f"these rules allow no repeats in a {role}")
        return code
