"""What is known of a secret after some replies, and what to play next."""

import operator
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple, Self, overload

import numpy as np

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.deductions import Deduction, Fact, Step
from mastermind_qt.solver import dodging, planning, strategies
from mastermind_qt.solver.book import BookEntry, open_book
from mastermind_qt.solver.deduction.reasoner import Reasoner
from mastermind_qt.solver.last_rows import LastRows
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.scoring import Array
from mastermind_qt.solver.space import Space

PERFECT = "perfect"
TOTALS_KEPT = 8
WITNESSES = 200


class Advice(NamedTuple):
    """`exact` is false if the guess rests on sampling or an estimate."""

    guess: Code
    exact: bool


class Evaluation(NamedTuple):
    """The guesses still needed on average, and their total over all the codes that fit."""

    guesses: float
    exact: bool
    total: float


class Codes(Sequence[Code]):
    """Makes a code only when it is asked for, so a million cost little."""

    def __init__(self, space: Space, numbers: Array) -> None:
        self._space, self._numbers = space, numbers

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Code: ...
    @overload
    def __getitem__(self, index: slice) -> "Codes": ...
    def __getitem__(self, index: int | slice) -> "Code | Codes":
        if isinstance(index, slice):
            return Codes(self._space, self._numbers[index])
        return self._space.code(self._numbers[index])


class Position:
    """Immutable. The positions that follow from one share its tables and its cache."""

    _planned: planning.Plan | None = None
    _from_clues_alone = True  # the books know nothing of uncovered pegs, or of rarer secrets

    def __init__(self, rules: Rules) -> None:
        if not isinstance(rules, Rules):
            raise ValueError(f"a position needs Rules, not {rules!r}")
        self.space = Space(rules)
        self._totals: dict[Code, tuple[float, bool]] = {}
        self.secrets = self.space.secrets  # the codes that fit, by their numbers in the space
        self._clues: tuple[Clue, ...] = ()

    def __repr__(self) -> str:
        return f"<Position after {len(self._clues)} guesses: {self.count} codes fit>"

    @property
    def rules(self) -> Rules:
        return self.space.rules

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self._clues

    @property
    def count(self) -> int:
        return len(self.secrets)

    @property
    def codes(self) -> Sequence[Code]:
        """These are the codes that still fit, lowest first."""
        return Codes(self.space, self.secrets)

    @property
    def pegs(self) -> Array:
        return self.space.pegs(self.secrets)

    def after(self, guess: Iterable[int], feedback: Iterable[int]) -> Self:
        clue = Clue(self.rules.check_guess(guess), self._check_feedback(feedback))
        space = self.space
        fits = space.replies(self.secrets, clue.guess) == space.scorer.number(clue.feedback)
        return self._narrowed(fits, (*self._clues, clue))

    def knowing(self, slot: int, symbol: int) -> Self:
        fits = self.space.codes[slot].take(self.secrets) == symbol
        position = self._narrowed(fits, self._clues)
        position._from_clues_alone = False
        return position

    def among_choosable(self) -> Self:
        """The same clues, for a secret that may be any code that a person can choose."""
        if len(self.space.choosable) == len(self.space.secrets):
            return self
        position = self._narrowed(slice(0), ())
        position.secrets, position._from_clues_alone = self.space.choosable, False
        for clue in self._clues:
            position = position.after(*clue)
        return position

    @cached_property
    def in_hard_mode(self) -> Self:
        """The same codes fit here, for a player who guesses no others."""
        position = self._narrowed(slice(None), self._clues)
        position.space = self.space.in_hard_mode
        return position

    def chances(self) -> tuple[tuple[float, ...], ...]:
        """For each slot, the share of the codes that have each symbol there."""
        self._require_codes()
        tallies = (np.bincount(slot, minlength=self.rules.symbols) for slot in self.pegs)
        return tuple(tuple((tally / self.count).tolist()) for tally in tallies)

    def split(self, guess: Iterable[int]) -> dict[Feedback, int]:
        """How many codes would give each reply. Replies that none would give are left out."""
        scorer = self.space.scorer
        replies = self.space.replies(self.secrets, self.rules.check_guess(guess))
        sizes = np.bincount(replies, minlength=scorer.win + 1)[scorer.replies].tolist()
        return {reply: size for reply, size in zip(scorer.feedbacks, sizes, strict=True) if size}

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
            guess, exact = strategies.choose(self.space, self.secrets, strategy, meter)
        else:
            guess, _, exact = self._plan(meter)
            if (last_rows := self._last_rows(meter)).in_reach:
                guess, certain = last_rows.best_try(guess)
                exact = exact and certain
        meter.monitor.report(1)
        return Advice(self.space.code(guess), exact)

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
                total, _ = self._total_after(self.space.code(best), meter)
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
        code = self.rules.check_guess(guess)
        return dodging.worst_replies(self.space, self.secrets, code, self._meter(monitor))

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
        return last_rows.winnable(code) if last_rows.in_reach else None

    def booked_total(self, guess: Code) -> tuple[int, bool] | None:
        """What a book says of `guess`, and whether that is exact."""
        total = self._entry and self._entry.total_after(guess)
        return (total, self._entry.exact) if self._entry and total else None

    @property
    def is_booked_opening(self) -> bool:
        """No guess is played yet, and a book has a total for every one."""
        return bool(not self._clues and self._entry and self._entry.book.openings)

    def planned_average(self, guess: Code, monitor: Monitor) -> float | None:
        """The figure that came with the quickest guess. None if `guess` is another one."""
        plan = self._plan(self._meter(monitor))
        return plan.total / self.count if self.space.code(plan.guess) == guess else None

    def _narrowed(self, fits: Array | slice, clues: tuple[Clue, ...]) -> Self:
        narrowed = object.__new__(type(self))
        narrowed.space, narrowed.secrets = self.space, self.secrets[fits]
        narrowed._clues, narrowed._totals = clues, {}
        narrowed._from_clues_alone = self._from_clues_alone
        return narrowed

    @cached_property
    def _entry(self) -> BookEntry | None:
        book = open_book(self.rules) if self._from_clues_alone else None
        return book.entry(self._clues) if book else None

    def _plan(self, meter: Meter) -> planning.Plan:
        if self._planned is None:
            if entry := self._entry:
                guess = self.space.number(entry.guess)
                self._planned = planning.Plan(guess, entry.total, entry.exact)
            else:
                self._planned = planning.plan(self.space, self.secrets, meter)
        return self._planned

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
            self._totals[guess] = planning.total_after(self.space, self.secrets, guess, meter)
        return self._totals[guess]

    def _last_rows(self, meter: Meter) -> LastRows:
        return LastRows(self.space, self.secrets, self.rules.rows - len(self._clues), meter)

    def _meter(self, monitor: Monitor | None) -> Meter:
        self._require_codes()
        meter = Meter(monitor)
        if not self.space.solvable:
            meter.expected = self.space.tuning.planning_budget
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
