"""The secrets and legal guesses of a variant. Elsewhere they are known by their numbers."""

import copy
import math
import random
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.costs import information, steepening
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.scoring import BLOCK_CELLS, Array, Scorer, part_sizes

ALWAYS_SOLVED = 350
ALWAYS_QUICK = 4000
LARGEST_TABLE = 2_000_000  # Classic's fits; a larger one is never kept whole
PAIR_WORK, PART_WORK, SECRET_WORK = 2, 15, 1000
GUESSES_AT_ONCE, SECRETS_AT_ONCE = 8192, 4080
SLOPE_SECRETS, SLOPE_GUESSES = 3000, 50


class Tuning(NamedTuple):
    """The budgets are amounts of work: see `Meter`. For the slope, see `costs`."""

    planning_budget: int
    reasoning_budget: int
    slope_by_information: float
    search_up_to: int = 1400  # codes; past this, a guess is judged by its split alone


FOR_PEGS = Tuning(450_000_000, 400_000_000, 0.875)
FOR_WORDS = Tuning(220_000_000, 200_000_000, 0.91)  # they come in clusters that are hard to split
FOR_COUNTED = FOR_PEGS._replace(planning_budget=90_000_000)  # counting and climbing take time too
FOR_CLIMBED = FOR_PEGS._replace(planning_budget=50_000_000, search_up_to=700)


class Space:
    """`codes` has a column for each legal guess, lowest first. Every secret is one of them.

    `probes` are the guesses that the solver may play even when they cannot win, and `choosable`
    the codes that a person may hide from it.
    """

    is_whole = True  # see `PartialSpace`

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        words = rules.alphabet if isinstance(rules.alphabet, WordList) else None
        known = words.suggestible() if words else []  # so it cannot suggest an offensive word
        self.codes, is_secret = _word_codes(words, known) if words else _peg_codes(rules)
        self.tuning = FOR_WORDS if words else FOR_PEGS
        self.scorer = Scorer(rules.length, rules.symbols)
        self.guesses: Array = np.arange(self.codes.shape[1], dtype=np.int32)
        self.secrets = self.guesses if is_secret is None else self.guesses[is_secret]
        self.choosable = self.guesses if words else self.secrets
        familiar = self.guesses[_marked(known, words.familiar())] if words else self.guesses
        self.probes = familiar[:0] if rules.hard else familiar
        self.plays_every_guess = len(familiar) == len(self.guesses)
        self.symmetric = rules.alphabet.symmetric
        classic = (rules.length, rules.symbols) == (4, 6)
        self.solvable = classic or len(self.secrets) <= ALWAYS_SOLVED
        # Work is reckoned for the game's own boards. Longer codes or more symbols take more.
        effort = max(1, len(self.scorer.replies) // 27, rules.symbols // 26)
        self.effort = effort if len(self.guesses) > ALWAYS_QUICK else 1
        # Exact totals, shared by the positions of one game.
        self.known: dict[bytes, tuple[int, bool]] = {}

    @cached_property
    def in_hard_mode(self) -> "Space":
        """This has the same codes by the same numbers, but only those that fit are played."""
        hard = copy.copy(self)
        hard.rules, hard.probes, hard.known = replace(self.rules, hard=True), self.probes[:0], {}
        return hard

    def code(self, number: int) -> Code:
        return tuple(self.codes[:, number].tolist())

    def number(self, code: Code) -> int:
        return bisect_left(range(len(self.guesses)), code, key=self.code)

    def playable(self, secrets: Array) -> Array:
        """The guesses that the solver chooses among when these codes still fit."""
        if self.rules.hard:
            return secrets
        return self.probes if self.plays_every_guess else union(self.probes, secrets)

    def telling_code(self, secrets: Array) -> int | None:
        """The lowest of the codes that tells all the others apart, if any does."""
        if len(secrets) < 3:
            return int(secrets[0])
        if len(secrets) <= len(self.scorer.replies):
            for number, replies in enumerate(self.table(secrets, secrets).tolist()):
                if len(set(replies)) == len(replies):
                    return int(secrets[number])
        return None

    def affordable_guesses(self, secrets: int, budget: float) -> int:
        """How many `splits` can try for this much work."""
        per_guess = PAIR_WORK * secrets + PART_WORK * len(self.scorer.replies)
        return int((budget - SECRET_WORK * secrets) / per_guess)

    def pegs(self, numbers: Array) -> Array:
        return self.codes.take(numbers, axis=1)

    def replies(self, secrets: Array, guess: Code) -> Array:
        if self._whole_table is not None:
            return self._whole_table[self._numbers[guess]].take(secrets)  # type: ignore[no-any-return]
        pegs = self.codes if len(secrets) == len(self.guesses) else self.pegs(secrets)
        return self.scorer.against(pegs, guess)

    def table(self, secrets: Array, guesses: Array) -> Array:
        if self._whole_table is None:
            scorer = self.scorer
            return scorer.table(scorer.picks(self.pegs(secrets)), scorer.terms(self.pegs(guesses)))
        rows = self._whole_table.take(secrets, axis=0)
        return rows if guesses is self.guesses else rows.take(guesses, axis=1)

    def splits(self, secrets: Array, guesses: Array, meter: Meter) -> Iterator[Array]:
        """The `part_sizes` of the guesses, some thousands at a time."""
        scorer = self.scorer
        if self._whole_table is not None:
            meter.spend(PAIR_WORK * len(secrets) * len(guesses))
            yield part_sizes(self.table(secrets, guesses), scorer.replies)
            return
        for first in range(0, len(guesses), GUESSES_AT_ONCE):
            terms = scorer.terms(self.pegs(guesses[first : first + GUESSES_AT_ONCE]))
            sizes = np.zeros(
                (len(scorer.replies), terms.shape[1]), np.min_scalar_type(len(secrets))
            )
            step = min(SECRETS_AT_ONCE, 2 * BLOCK_CELLS // terms.shape[1])
            for start in range(0, len(secrets), step):
                table = scorer.table(scorer.picks(self.pegs(secrets[start : start + step])), terms)
                sizes += part_sizes(table, scorer.replies)
                meter.spend(PAIR_WORK * table.size + SECRET_WORK * len(table))
            meter.spend(PART_WORK * sizes.size)
            yield sizes

    @cached_property
    def slope(self) -> float:
        """See `costs`."""
        return _slope(self, self.tuning)

    @cached_property
    def _whole_table(self) -> Array | None:
        if len(self.guesses) ** 2 > LARGEST_TABLE:
            return None
        return self.scorer.table(self.scorer.picks(self.codes), self.scorer.terms(self.codes))

    @cached_property
    def _numbers(self) -> dict[Code, int]:
        return {code: number for number, code in enumerate(zip(*self.codes.tolist(), strict=True))}


class PartialSpace(Space):
    """Some secrets of a board that is too large to list, and some guesses to try on them.

    Both are given one to a column, and the secrets lowest first. What is best among these guesses
    may not be the best of the board, and no symmetry can be checked.
    """

    is_whole = False
    _whole_table = None

    def __init__(
        self,
        rules: Rules,
        secrets: Array,
        probes: Array | None = None,
        tuning: Tuning = FOR_COUNTED,
    ) -> None:
        self.rules, self.tuning = rules, tuning
        self.scorer = Scorer(rules.length, rules.symbols)
        self.codes = secrets
        self.guesses = self.secrets = np.arange(secrets.shape[1], dtype=np.int32)
        self.probes = self.guesses[:0]
        if probes is not None:
            pegs = np.concatenate([secrets, probes], axis=1)
            values = np.ravel_multi_index(tuple(pegs), (rules.symbols,) * rules.length)
            _, firsts, numbers = np.unique(values, return_index=True, return_inverse=True)
            self.codes, numbers = pegs.take(firsts, axis=1), numbers.astype(np.int32)
            self.guesses = np.arange(len(firsts), dtype=np.int32)
            self.secrets, self.probes = numbers[: secrets.shape[1]], numbers[secrets.shape[1] :]
            self.probes.sort()
        self.choosable = self.secrets
        self.plays_every_guess = rules.hard
        self.symmetric = self.solvable = False
        self.effort = 1
        self.known = {}

    @cached_property
    def slope(self) -> float:
        return _board_slope(self.rules, self.tuning)


@lru_cache(maxsize=8)
def _board_slope(rules: Rules, tuning: Tuning) -> float:
    """That of the whole board, by some codes from all over it."""
    noise = random.Random(0).randbytes(2 * SLOPE_SECRETS * max(rules.length, rules.symbols))
    draws = np.frombuffer(noise, "<u2").reshape(-1, SLOPE_SECRETS)
    pegs = draws % rules.symbols if rules.repeats else draws.argsort(0, kind="stable")
    pegs = pegs[: rules.length].astype(np.uint8)
    return _slope(PartialSpace(rules, pegs), tuning)


def _slope(space: Space, tuning: Tuning) -> float:
    usual = tuning.slope_by_information / _opening_information(space)
    return usual * steepening(space.rules.length, space.rules.symbols)


def _opening_information(space: Space) -> float:
    """That of the best of a few openings."""
    table = space.table(sample(space.secrets, SLOPE_SECRETS), sample(space.secrets, SLOPE_GUESSES))
    return max(map(information, part_sizes(table, space.scorer.replies).T))


def every_code(length: int, symbols: int) -> Array:
    return np.indices((symbols,) * length, np.min_scalar_type(symbols)).reshape(length, -1)


def _peg_codes(rules: Rules) -> tuple[Array, Array | None]:
    """The legal guesses, and which of them are secrets if not all are."""
    codes = every_code(rules.length, rules.symbols)
    if not rules.guess_repeats:
        return codes.compress(all_different(codes), axis=1), None
    return codes, None if rules.repeats else all_different(codes)


def _word_codes(words: WordList, known: list[str]) -> tuple[Array, Array]:
    symbols = {ord(letter): symbol for symbol, letter in enumerate(words.keys)}
    pegs = np.frombuffer("".join(known).translate(symbols).encode("latin-1"), np.uint8)
    return pegs.reshape(-1, words.length).T.copy(), _marked(known, words.secrets())


def _marked(known: list[str], chosen: Iterable[str]) -> Array:
    """For each word that the solver knows, whether it is one of these."""
    wanted = set(chosen)
    return np.array([word in wanted for word in known])


def all_different(codes: Array) -> Array:
    different = np.ones(codes.shape[1], bool)
    for slot in range(1, len(codes)):
        different &= (codes[:slot] != codes[slot]).all(0)
    return different


def sample(numbers: Array, count: int) -> Array:
    return numbers if count >= len(numbers) else numbers[scattered(len(numbers), count)]


def scattered(total: int, count: int) -> Array:
    """Fewer places than `total`, by steps of the golden ratio: the same on every machine."""
    step = round(total * 0.6180339887)
    while math.gcd(step, total) > 1:
        step += 1
    return np.sort(np.arange(1, count + 1) * step % total)


def among(rising: Array, numbers: Array) -> Array:
    """As np.isin, which like np.union1d is too slow here to be cancelled in time."""
    return rising.take(rising.searchsorted(numbers), mode="clip") == numbers  # type: ignore[no-any-return]


def union(rising: Array, numbers: Array) -> Array:
    return np.sort(np.concatenate([rising, numbers[~among(rising, numbers)]]))
