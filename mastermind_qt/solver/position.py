"""What is known of a secret after some replies, and what to play next."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple, Self

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.limits import can_be_listed, check_size
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.deductions import Deduction, Fact, Step, at
from mastermind_qt.solver import dodging, planning, strategies
from mastermind_qt.solver.book import BookEntry, open_book
from mastermind_qt.solver.climbing import promising_guesses
from mastermind_qt.solver.codes import Codes
from mastermind_qt.solver.costs import likely_badness
from mastermind_qt.solver.counting import Counted
from mastermind_qt.solver.deduction.reasoner import Reasoner
from mastermind_qt.solver.last_rows import MOST_ROWS, LastRows
from mastermind_qt.solver.listing import Listed, cells_of
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.openings import best_opening
from mastermind_qt.solver.ranking import Badness
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import PartialSpace, Space, scattered

PERFECT = "perfect"
TOTALS_KEPT = 8
WITNESSES = 200
MOST_LISTED, SAMPLED = 100_000, 30_000  # codes, on a board that is too large to list
SPLITS_KEPT = 32


class Advice(NamedTuple):
    """`exact` is false if the guess rests on sampling or an estimate."""

    guess: Code
    exact: bool


class Evaluation(NamedTuple):
    """The guesses still needed on average, and their total over all the codes that fit."""

    guesses: float
    exact: bool
    total: float


class Plan(NamedTuple):
    """As `planning.Plan`, with the guess itself for its number."""

    guess: Code
    total: float
    exact: bool


class Position:
    """Immutable. The positions that follow from one share its tables and its cache.

    On a board that is too large to list, the codes are counted until few enough fit. Counts are
    exact all along, but guesses are chosen for a sample.
    """

    _planned: Plan | None = None
    _probes: Array | None = None
    _written: Listed | None = None

    def __init__(self, rules: Rules) -> None:
        if not isinstance(rules, Rules):
            raise ValueError(f"a position needs Rules, not {rules!r}")
        check_size(rules)
        if can_be_listed(rules):
            space = Space(rules)
            self._begin(rules, Listed(space, space.secrets), (), from_clues_alone=True)
        else:
            self._begin(rules, Counted.every(rules), (), from_clues_alone=True)

    def __repr__(self) -> str:
        return f"<Position after {len(self._clues)} guesses: {self.count} codes fit>"

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self._clues

    @property
    def count(self) -> int:
        return self._fitting.size

    @property
    def codes(self) -> Sequence[Code]:
        """These are the codes that still fit, lowest first."""
        return Codes(self._quickest.pegs_at, range(self.count))

    @property
    def is_listed(self) -> bool:
        """Whether `secrets` and `pegs` have every code that fits, and not an even sample."""
        return isinstance(self._fitting, Listed) or self.count <= MOST_LISTED

    @property
    def space(self) -> Space:
        """Unless it `is_whole`, it need hold no more than the `secrets`."""
        return self._listed().space

    @property
    def secrets(self) -> Array:
        """The codes that fit, by their numbers in the space."""
        return self._listed().secrets

    @property
    def pegs(self) -> Array:
        return self.space.pegs(self.secrets)

    def after(self, guess: Iterable[int], feedback: Iterable[int]) -> Self:
        clue = Clue(self.rules.check_guess(guess), self._check_feedback(feedback))
        fitting, clues = self._quickest.after(clue), (*self._clues, clue)
        return self._made(self.rules, fitting, clues, from_clues_alone=self._from_clues_alone)

    def knowing(self, slot: int, symbol: int) -> Self:
        return self.given([at(symbol, [slot])])

    def given(self, facts: Iterable[Fact]) -> Self:
        """The position in which these hold as well."""
        fitting = self._quickest
        for symbols, slots, least, most in facts:
            fitting = fitting.within(cells_of(self.rules, product(slots, symbols)), least, most)
        return self._made(self.rules, fitting, self._clues)

    def keeping(self, pegs: Iterable[tuple[int, int]]) -> Self:
        """The codes that have as many of these (slot, symbol) pairs as any has. Some must fit."""
        cells = cells_of(self.rules, pegs)
        most = int(np.flatnonzero(self._quickest.by_hits(cells))[-1])
        return self._made(self.rules, self._quickest.within(cells, most, most), self._clues)

    def among_choosable(self) -> Self:
        """The same clues, for a secret that may be any code that a person can choose."""
        space = self.space
        if len(space.choosable) == len(space.secrets):
            return self
        position = self._made(self.rules, Listed(space, space.choosable), ())
        for clue in self._clues:
            position = position.after(*clue)
        return position

    @cached_property
    def in_hard_mode(self) -> Self:
        """The same codes fit here, for a player who guesses no others."""
        rules, fitting = replace(self.rules, hard=True), self._quickest
        if isinstance(fitting, Listed):
            fitting = Listed(fitting.space.in_hard_mode, fitting.secrets)
        return self._made(rules, fitting, self._clues, from_clues_alone=self._from_clues_alone)

    def tally(self, symbols: Iterable[int], slots: Iterable[int]) -> tuple[int, ...]:
        """How many codes have one of the `symbols` in none of the `slots`, in one, and so on."""
        chosen = tuple(slots)
        sizes = self._quickest.by_hits(cells_of(self.rules, product(chosen, symbols)))
        return tuple(sizes[: len(chosen) + 1].tolist())

    def chances(self) -> tuple[tuple[float, ...], ...]:
        """For each slot, the share of the codes that have each symbol there."""
        self._require_codes()
        return tuple(map(tuple, (self._quickest.by_peg() / self.count).tolist()))

    def split(self, guess: Iterable[int], *, monitor: Monitor | None = None) -> dict[Feedback, int]:
        """How many codes would give each reply. Replies that none would give are left out."""
        sizes = self._by_reply(self.rules.check_guess(guess), Meter(monitor)).tolist()
        ways = self.rules.length + 1
        return {Feedback(*divmod(reply, ways)): size for reply, size in enumerate(sizes) if size}

    def explain(self, *, monitor: Monitor | None = None) -> tuple[Step, ...]:
        """What follows from the rows, in the order in which a person could work it out."""
        return tuple(each.step for each in self.deduce((), monitor))

    def deduce(
        self, uncovered: Iterable[tuple[int, int]], monitor: Monitor | None
    ) -> tuple[Deduction, ...]:
        """The position must know the `uncovered` pegs already."""
        return self.reasoner((), monitor).deduce(uncovered, self.space.tuning.reasoning_budget)

    def reasoner(self, granted: Sequence[Fact], monitor: Monitor | None) -> Reasoner:
        witnesses = list(self.codes[:: self.count // WITNESSES + 1])
        return Reasoner(self.rules, self._clues, witnesses, self._meter(monitor), granted)

    def best_guess(self, strategy: str = PERFECT, *, monitor: Monitor | None = None) -> Code:
        return self.advise(strategy, monitor=monitor).guess

    def advise(self, strategy: str = PERFECT, *, monitor: Monitor | None = None) -> Advice:
        """The same guess as `best_guess`, and whether it is exactly the strategy's."""
        names = (PERFECT, *strategies.STRATEGIES)
        if strategy not in names:
            raise ValueError(f"unknown strategy {strategy!r}: choose from {', '.join(names)}")
        meter = self._meter(monitor)
        if strategy != PERFECT:
            guess, exact = self._by_strategy(strategy, meter)
        else:
            guess, _, exact = self._plan(meter)
            if last_rows := self._last_rows(meter):
                guess, certain = last_rows.best_try(guess)
                exact = exact and certain
        meter.monitor.report(1)
        return Advice(guess, exact)

    def evaluate(
        self, guess: Iterable[int] | None = None, *, monitor: Monitor | None = None
    ) -> Evaluation:
        """Assumes the best play, after `guess` if one is given. The row limit is ignored."""
        code = None if guess is None else self.rules.check_guess(guess)
        meter = self._meter(monitor)
        if code is None:
            best, total, exact = self._plan(meter)
            if not exact:
                # Estimated as any other guess would be, so that the two can be compared.
                total, _ = self._total_after(best, meter)
        else:
            total, exact = self._total_after(code, meter)
        meter.monitor.report(1)
        return Evaluation(total / self.count, exact, int(total) if exact else total)

    def dodge(self, guess: Iterable[int], *, monitor: Monitor | None = None) -> Feedback:
        """The truthful reply that forces the most further guesses. On a large board, it is the one
        that leaves the most codes."""
        return self.worst_replies(guess, monitor=monitor)[0]

    def worst_replies(
        self, guess: Iterable[int], *, monitor: Monitor | None = None
    ) -> list[Feedback]:
        """`dodge`, and every reply that forces as many guesses. On a large board, those that leave
        at least nine tenths as many codes."""
        code, meter = self.rules.check_guess(guess), self._meter(monitor)
        split = self.split(code, monitor=monitor)
        return dodging.worst_replies(self.space, self.secrets, code, split, meter)

    def guesses_at_worst(self, monitor: Monitor | None = None) -> int | None:
        """Returns the guesses that the best play needs against `dodge`; None on a large board."""
        if not dodging.is_exact(self.space):
            return None
        return dodging.WorstCase(self.space, self._meter(monitor)).needed(self.secrets)

    def winnable(self, guess: Iterable[int], *, monitor: Monitor | None = None) -> int | None:
        """How many codes can be cracked in the rows left, if `guess` comes next.

        None where the row limit does not guide `best_guess`.
        """
        code = self.rules.check_guess(guess)
        last_rows = self._last_rows(self._meter(monitor))
        return last_rows.winnable(code) if last_rows else None

    def booked_total(self, guess: Code) -> tuple[int, bool] | None:
        """What a book says of `guess`, and whether that is exact."""
        total = self._entry and self._entry.total_after(guess)
        return (total, self._entry.exact) if self._entry and total else None

    @property
    def is_booked_opening(self) -> bool:
        """No guess is played yet, and a book has a total for every one."""
        return bool(not self._clues and self._entry and self._entry.book.openings)

    @property
    def is_large_opening(self) -> bool:
        """Every code fits, on a board that is too large to list."""
        return not can_be_listed(self.rules) and self.count == self.rules.secret_count

    def planned_average(self, guess: Code, monitor: Monitor) -> float | None:
        """The figure that came with the quickest guess. None if `guess` is another one."""
        plan = self._plan(self._meter(monitor))
        return plan.total / self.count if plan.guess == guess else None

    def write_out(self, monitor: Monitor) -> None:
        """Makes the `secrets` now. When they are first asked for, that cannot be cancelled."""
        self._listed(Meter(monitor))

    def with_probes(self, meter: Meter) -> Listed:
        """The `secrets`, in a space that also has the guesses that are worth trying on them."""
        listed = self._listed(meter)
        if listed.space.is_whole:
            return listed
        probes = self._probes
        if probes is None and not self.rules.hard:
            probes = self._probes = promising_guesses(self.rules, self.pegs, meter)
        # It is made anew each time, as keeping it would double the memory of a position.
        space = PartialSpace(self.rules, self.pegs, probes)
        return Listed(space, space.secrets)

    def _begin(
        self,
        rules: Rules,
        fitting: Listed | Counted,
        clues: tuple[Clue, ...],
        *,
        from_clues_alone: bool,
    ) -> None:
        self._rules, self._fitting, self._clues = rules, fitting, clues
        # The books know nothing of uncovered pegs, or of rarer secrets.
        self._from_clues_alone = from_clues_alone
        self._totals: dict[Code, tuple[float, bool]] = {}
        self._splits: dict[Code, Array] = {}

    @classmethod
    def _made(
        cls,
        rules: Rules,
        fitting: Listed | Counted,
        clues: tuple[Clue, ...],
        *,
        from_clues_alone: bool = False,
    ) -> Self:
        position = object.__new__(cls)
        position._begin(rules, fitting, clues, from_clues_alone=from_clues_alone)
        return position

    @property
    def _quickest(self) -> Listed | Counted:
        """Every code that fits, in the form that is quicker to work with."""
        return self._listed() if self.is_listed else self._fitting

    def _listed(self, meter: Meter | None = None) -> Listed:
        """Every code that fits, or the sample."""
        if isinstance(self._fitting, Listed):
            return self._fitting
        if self._written is None:
            places = np.arange(self.count) if self.is_listed else scattered(self.count, SAMPLED)
            self._written = Listed.of(self.rules, self._fitting.pegs_at(places, meter))
        return self._written

    def _by_reply(self, guess: Code, meter: Meter) -> Array:
        if self.is_listed:
            return self._listed(meter).by_reply(guess, meter)
        if guess not in self._splits:
            if len(self._splits) >= SPLITS_KEPT:
                self._splits.clear()
            self._splits[guess] = self._fitting.by_reply(guess, meter)
        return self._splits[guess]

    @cached_property
    def _entry(self) -> BookEntry | None:
        book = open_book(self.rules) if self._from_clues_alone else None
        return book.entry(self._clues) if book else None

    def _by_strategy(self, strategy: str, meter: Meter) -> Advice:
        if self.is_large_opening:
            return Advice(self._opening(strategies.STRATEGIES[strategy], meter), exact=False)
        space, secrets = self.with_probes(meter)
        guess, exact = strategies.choose(space, secrets, strategy, meter)
        if not space.is_whole:
            tried_all = self.rules.hard or space.telling_code(secrets) is not None
            exact = exact and tried_all and self.is_listed
        return Advice(space.code(guess), exact)

    def _plan(self, meter: Meter) -> Plan:
        if self._planned is None:
            if entry := self._entry:
                self._planned = Plan(entry.guess, entry.total, entry.exact)
            elif self.is_large_opening:
                guess = self._opening(likely_badness, meter)
                self._planned = Plan(guess, self._likely_total(guess, meter), exact=False)
            else:
                space, secrets = self.with_probes(meter)
                number, total, exact = planning.plan(space, secrets, meter)
                guess = space.code(number)
                if not self.is_listed:
                    total, exact = self._likely_total(guess, meter), False
                self._planned = Plan(guess, total, exact)
        return self._planned

    def _opening(self, badness: Badness, meter: Meter) -> Code:
        return best_opening(self.rules, self._listed(meter), badness, meter)

    def _likely_total(self, guess: Code, meter: Meter) -> float:
        return planning.likely_total(self.space, self.count, self._by_reply(guess, meter)[:-1])

    def _total_after(self, guess: Code, meter: Meter) -> tuple[float, bool]:
        if booked := self.booked_total(guess):
            return booked
        total, exact = self._worked_out(guess, meter)
        if not exact and (entry := self._entry):
            # An estimate is biased, so it is compared only with another: that of the book's guess.
            rival, _ = self._worked_out(entry.guess, meter)
            total = entry.total + max(0, total - rival)
        return total, exact

    def _worked_out(self, guess: Code, meter: Meter) -> tuple[float, bool]:
        if guess not in self._totals:
            if len(self._totals) >= TOTALS_KEPT:
                self._totals.clear()
            if self.is_listed:
                self._totals[guess] = planning.total_after(*self.with_probes(meter), guess, meter)
            else:
                self._totals[guess] = self._likely_total(guess, meter), False
        return self._totals[guess]

    def _last_rows(self, meter: Meter) -> LastRows | None:
        """None unless winning in time can be worked out, for this many rows and codes."""
        rows = self.rules.rows - len(self._clues)
        if not 0 < rows <= MOST_ROWS:
            return None
        last_rows = LastRows(
            self.with_probes(meter), lambda guess: self._by_reply(guess, meter), rows, meter
        )
        return last_rows if last_rows.in_reach else None

    def _meter(self, monitor: Monitor | None) -> Meter:
        self._require_codes()
        meter = Meter(monitor)
        space = self._listed(meter).space
        if not space.solvable:
            meter.expected = space.tuning.planning_budget
        meter.spend(0)
        return meter

    def _require_codes(self) -> None:
        if not self.count:
            raise ValueError("no code fits these replies")

    def _check_feedback(self, feedback: Iterable[int]) -> Feedback:
        try:
            exact, misplaced = map(operator.index, feedback)
        except (TypeError, ValueError):
            raise ValueError(f"feedback is two whole numbers, not {feedback!r}") from None
        if exact < 0 or misplaced < 0 or exact + misplaced > self.rules.length:
            raise ValueError(
                f"{self.rules.length} pegs cannot give {exact} exact and {misplaced} misplaced"
            )
        return Feedback(exact, misplaced)
