"""The help that a player had in a game, as far as it bears on the grades of their guesses."""

from typing import NamedTuple

Pegs = tuple[tuple[int, int], ...]  # slots and their symbols


class Uncovering(NamedTuple):
    """`row` was in play when the peg was uncovered. It is None in a game that did not note it."""

    slot: int
    symbol: int
    row: int | None


class Assistance(NamedTuple):
    uncoverings: tuple[Uncovering, ...] = ()
    advised_rows: frozenset[int] = frozenset()  # those with a best guess asked for, or built
    built: bool = False  # whether the coach built a guess in any of them

    def known_at(self, row: int) -> Pegs:
        """The pegs that were surely uncovered when this row's guess was made."""
        return tuple(
            (slot, symbol)
            for slot, symbol, since in self.uncoverings
            if since is not None and since <= row
        )

    @property
    def undated(self) -> Pegs:
        """The pegs that may have been uncovered at any time."""
        return tuple((slot, symbol) for slot, symbol, row in self.uncoverings if row is None)
