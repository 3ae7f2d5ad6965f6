"""Finds guesses that are bound to be as good as each other, so that only one need be tried.

A relabelling of colours and slots that maps the remaining codes onto themselves maps each guess to
an equally good one. Nothing is argued from the clues: each relabelling is checked on the codes.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

import numpy as np

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space

CODES_AT_ONCE = 100_000


@cache
def _slot_swaps(length: int) -> Array:
    """Each way to exchange one pair of slots, or two. Together they generate nearly every case."""
    pairs = list(combinations(range(length), 2))
    doubles = [(a, b) for a, b in combinations(pairs, 2) if length < 10 and not set(a) & set(b)]
    swaps = np.tile(np.arange(length), (len(pairs) + len(doubles), 1))
    for order, exchanged in zip(swaps, [*((pair,) for pair in pairs), *doubles], strict=True):
        for first, second in exchanged:
            order[[first, second]] = second, first
    return swaps


class Relabelling(NamedTuple):
    """The book's slot `n` is the game's `slots[n]`, and its colour `n` the game's `colours[n]`."""

    slots: Sequence[int]
    colours: Sequence[int]

    def to_book(self, code: Code) -> Code:
        return tuple(self.colours.index(code[slot]) for slot in self.slots)

    def to_game(self, code: Code) -> Code:
        return tuple(self.colours[code[self.slots.index(slot)]] for slot in range(len(code)))


def lowest_relabelling(rules: Rules, guesses: Sequence[Code]) -> Relabelling:
    """The one that makes these guesses lowest. Words have only the one that changes nothing."""
    if not rules.alphabet.symmetric:
        return Relabelling(range(rules.length), range(rules.symbols))

    def by_first_use(slots: Sequence[int]) -> Relabelling:
        used = [guess[slot] for guess in guesses for slot in slots]
        return Relabelling(slots, list(dict.fromkeys([*used, *range(rules.symbols)])))

    candidates = map(by_first_use, permutations(range(rules.length)))
    return min(candidates, key=lambda each: [each.to_book(guess) for guess in guesses])


def lowest_form(rules: Rules, guesses: Sequence[Code]) -> list[Code]:
    """Two runs of guesses are equally good if this is the same for both."""
    return list(map(lowest_relabelling(rules, guesses).to_book, guesses))


def distinct_guesses(space: Space, secrets: Array, guesses: Array, meter: Meter) -> Array:
    """Marks the guesses to try. The lowest of each set of equivalent ones is always marked."""
    if not space.symmetric:
        return np.ones(len(guesses), bool)
    return Symmetry(space, secrets, meter).distinct(guesses)


def shape_of(space: Space, secrets: Array) -> bytes:
    """Sets of codes with the same shape take the same number of guesses."""
    if space.rules.length == 2 and space.symmetric:
        return _shape_of_pairs(space.pegs(secrets), space.rules.symbols)
    return secrets.tobytes()


def _shape_of_pairs(pegs: Array, symbols: int) -> bytes:
    """Two-peg codes, relabelled so that sets of one shape usually come out the same.

    Two pegs split so unevenly that bounds prune little, and the same few shapes keep coming back.
    """
    grid = np.zeros((symbols, symbols), bool)
    grid[pegs[0], pegs[1]] = True
    across, down, doubled = grid.sum(1), grid.sum(0), grid.diagonal()
    orders = (np.lexsort((doubled, *tallies)) for tallies in ((across, down), (down, across)))
    views = zip((grid, grid.T), orders, strict=True)
    return min(np.packbits(view[order][:, order]).tobytes() for view, order in views)


class Symmetry:
    def __init__(self, space: Space, secrets: Array, meter: Meter) -> None:
        self._space, self._meter = space, meter
        self._symbols = symbols = space.rules.symbols
        self._colours = np.arange(symbols, dtype=space.codes.dtype)
        self._pegs = pegs = space.pegs(secrets)
        self._everything = len(secrets) == len(space.secrets)
        self._present = np.zeros(symbols**space.rules.length, bool)
        self._present[self._rank(pegs)] = True
        tallies = np.array([np.bincount(slot, minlength=symbols) for slot in pegs])
        # Only colours with equal tallies can be exchanged. These weights tell most tallies apart.
        weights = 1009 ** np.arange(len(pegs), dtype=np.uint64)
        self._tallies, self._weights = tallies.astype(np.uint64), weights
        self._profile = weights @ self._tallies
        self._absent = np.flatnonzero(~tallies.any(0))
        self._alike = self._find_alike_colours()
        self._relabellings = self._find_relabellings()

    def distinct(self, guesses: Array) -> Array:
        keep = np.ones(len(guesses), bool)
        if self._alike or self._relabellings:
            for start in range(0, len(guesses), CODES_AT_ONCE):
                keep[start : start + CODES_AT_ONCE] = self._lowest(guesses[start:][:CODES_AT_ONCE])
        return keep

    def lowest_like(self, guess: Code) -> Code:
        """Returns an equivalent guess that `distinct` marks."""
        pegs = self._put_in_order(np.array(guess, self._colours.dtype)[:, None])
        while True:
            images = (self._put_in_order(c.take(pegs[slots])) for slots, c in self._relabellings)
            lowest = min([pegs, *images], key=lambda each: each.tolist())
            if lowest is pegs:
                return tuple(pegs[:, 0].tolist())
            pegs = lowest

    def _lowest(self, guesses: Array) -> Array:
        pegs = self._space.pegs(guesses)
        places = np.flatnonzero(self._in_order(pegs))
        for slots, colours in self._relabellings:
            kept = pegs.take(places, axis=1)
            image = self._put_in_order(colours.take(kept[slots]))
            places = places[self._rank(image) >= self._rank(kept)]
        keep = np.zeros(len(guesses), bool)
        keep[places] = True
        return keep

    def _rank(self, pegs: Array) -> Array:
        self._meter.spend(10_000 + 2 * pegs.size)
        ranks = pegs[0].astype(np.int32)
        for slot in pegs[1:]:
            ranks *= self._symbols
            ranks += slot
        return ranks  # type: ignore[no-any-return]

    def _preserves(self, slots: Array | slice, colours: Array) -> bool:
        return self._everything or all(
            self._present.take(self._rank(colours.take(pegs[slots]))).all()
            for pegs in np.split(
                self._pegs, range(CODES_AT_ONCE, self._pegs.shape[1], CODES_AT_ONCE), 1
            )
        )

    def _find_alike_colours(self) -> list[list[int]]:
        """Sets of colours of which any two can be exchanged."""
        sets: dict[int, list[list[int]]] = {}
        for colour, profile in enumerate(self._profile.tolist()):
            candidates = sets.setdefault(profile, [])
            for alike in candidates:
                exchange = self._colours.copy()
                exchange[[colour, alike[0]]] = alike[0], colour
                if self._preserves(slice(None), exchange):
                    alike.append(colour)
                    break
            else:
                candidates.append([colour])
        return [alike for candidates in sets.values() for alike in candidates if len(alike) > 1]

    def _find_relabellings(self) -> list[tuple[Array, Array]]:
        swaps = _slot_swaps(len(self._pegs))
        profiles = self._weights @ self._tallies[swaps]
        targets = self._profile.argsort(kind="stable")
        plausible = (np.sort(profiles, axis=1) == self._profile[targets]).all(1)
        found = []
        for slots, profile in zip(swaps[plausible], profiles[plausible], strict=True):
            colours = np.empty_like(self._colours)
            colours[profile.argsort(kind="stable")] = targets
            if self._preserves(slots, colours):
                found.append((slots, colours))
        return found

    def _merges(self, alike: list[int]) -> bool:
        """Colours that are in no code all score nothing, so one of them can stand for the rest."""
        return self._space.rules.guess_repeats and alike[0] in self._absent

    def _in_order(self, pegs: Array) -> Array:
        """Whether alike colours first appear in rising order."""
        ordered = np.ones(pegs.shape[1], bool)
        for alike in self._alike:
            for lower, higher in pairwise(alike):
                self._meter.spend(10_000 + pegs.size)
                unwanted = pegs == higher
                if not self._merges(alike):
                    unwanted &= ~np.logical_or.accumulate(pegs == lower)
                ordered &= ~unwanted.any(0)
        return ordered

    def _put_in_order(self, pegs: Array) -> Array:
        """Renames alike colours so that they first appear in rising order."""
        renamed = pegs.copy()
        for alike in self._alike:
            names = np.array(alike, pegs.dtype)
            is_alike = np.zeros(self._symbols, bool)
            is_alike[names] = True
            used = np.zeros(pegs.shape[1], np.uint8)
            for slot, fresh in enumerate(is_alike.take(pegs)):
                for earlier in range(slot):
                    same = fresh & (pegs[earlier] == pegs[slot])
                    np.copyto(renamed[slot], renamed[earlier], where=same)
                    fresh &= ~same
                np.copyto(renamed[slot], names.take(used, mode="clip"), where=fresh)
                used += fresh
        return renamed
