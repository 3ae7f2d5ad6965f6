"""The codes of a position, as a lazy sequence."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import overload

import numpy as np

from mastermind_qt.engine.rules import Code
from mastermind_qt.solver.scoring import Array

CODES_AT_ONCE = 10_000


class Codes(Sequence[Code]):
    """Makes a code only when it is asked for, so a hundred million cost little.

    `pegs_at` gives the codes at some places of a rising list, and these are the ones at `places`.
    """

    def __init__(self, pegs_at: Callable[[Array], Array], places: range) -> None:
        self._pegs_at, self._places = pegs_at, places

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Code: ...
    @overload
    def __getitem__(self, index: slice) -> "Codes": ...
    def __getitem__(self, index: int | slice) -> "Code | Codes":
        if isinstance(index, slice):
            return Codes(self._pegs_at, self._places[index])
        return tuple(self._pegs_at(np.array([self._places[index]]))[:, 0].tolist())

    def __iter__(self) -> Iterator[Code]:
        for first in range(0, len(self), CODES_AT_ONCE):
            places = np.array(self._places[first : first + CODES_AT_ONCE])
            yield from zip(*self._pegs_at(places).tolist(), strict=True)

    def __reversed__(self) -> Iterator[Code]:
        return iter(self[::-1])

    def __contains__(self, code: object) -> bool:
        return self._find(code) is not None

    def count(self, code: object) -> int:
        return int(code in self)

    def index(self, code: object, start: int = 0, stop: int | None = None) -> int:
        place = self[start:stop]._find(code)
        if place is None:
            raise ValueError(f"{code!r} is not among these codes")
        return self._places.index(place)

    def _find(self, code: object) -> int | None:
        rising = self if self._places.step > 0 else self[::-1]
        if isinstance(code, tuple):
            with suppress(TypeError):  # a tuple of other things than numbers
                index = bisect_left(rising, code)
                if index < len(rising) and rising[index] == code:
                    return rising._places[index]
        return None
