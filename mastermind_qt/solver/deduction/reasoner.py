"""Takes the easiest step that shows something new, again and again."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, Form, at, not_at
from mastermind_qt.solver.deduction import one_row, two_rows
from mastermind_qt.solver.deduction.chains import chain_to
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.deduction.only_choice import only_choice
from mastermind_qt.solver.deduction.spelling_out import spelt_out
from mastermind_qt.solver.monitor import Meter

EFFORT = {"compare": 2, "add-up": 2, "suppose": 3}  # the other techniques count 1
MOST_LINES = 3  # of a supposition, with the one that contradicts it
ROW_WORK, SYMBOL_WORK = 20_000, 2_000
# These speak of one symbol, so two of them cannot share a sentence.
ONE_AT_A_TIME = (Argument.SPARE_PEG, Argument.OTHERS_FALL_SHORT)


def effort(step: Deduction) -> int:
    lines = sum(line.argument.technique != "read-off" for line in step.lines)
    return EFFORT.get(step.argument.technique, 1) + lines


class Reasoner:
    """`witnesses` are codes that fit. They only save supposing what cannot be refuted.

    The steps start from the plain facts that are `granted`.
    """

    def __init__(
        self,
        rules: Rules,
        clues: Sequence[Clue],
        witnesses: Sequence[Code],
        meter: Meter,
        granted: Sequence[Fact] = (),
    ) -> None:
        self.known, self._rules, self._meter = Knowledge(rules, granted), rules, meter
        self._rows = [one_row.OneRow(number, clue) for number, clue in enumerate(clues)]
        self._telling = [row for row in self._rows if row.earned]
        self._witnesses = witnesses
        self._irrefutable: dict[Fact, bool] = {}
        self._promising: list[Fact] = []
        self._steps: list[Deduction] = []
        self._rests_on = dict.fromkeys(granted, frozenset[int]())

    def deduce(
        self, uncovered: Iterable[tuple[int, int]], budget: int, enough: float = math.inf
    ) -> tuple[Deduction, ...]:
        """Once `enough` is spent, it stops at the next step that does more than limit a count."""
        enough += self._meter.spent
        for slot, symbol in uncovered:
            self._take(Deduction(Argument.UNCOVERED, (), (), (at(symbol, [slot]),)))
        for row in sorted(self._rows, key=lambda row: row.earned > 0):
            for step in one_row.at_a_glance(self.known, row):
                self._take(step)
        with self._meter.until(self._meter.spent + budget):
            while None in self.known.placed and (easiest := self._easiest()) and easiest.facts:
                self._take(easiest)
                forms = {Form.of(fact, self.known.length) for fact in easiest.facts}
                if self._meter.spent > enough and forms != {Form.AT_MOST}:
                    break
        return tuple(self._steps)

    def refute(self, supposed: tuple[Fact, ...]) -> Deduction | None:
        """The shortest few lines, from what is known, that show that these cannot all be true."""
        known = self.known.branch()
        for fact in supposed:
            if known.denies(fact):
                return None
            known.learn(fact)
        found = (spelt_out(step, self._rules) for step in self._refutations(supposed, ()))
        return min(found, key=lambda step: (len(step.lines), len(step.rows)), default=None)

    def next_steps(self) -> list[Deduction]:
        """All that one step with no supposing can add to what is known."""
        return _merged([*self._simple(self.known), *self._pairs(self.known)])

    def _take(self, step: Deduction) -> None:
        if step.supposed:
            step = spelt_out(step, self._rules)
        if facts := tuple(fact for fact in step.facts if not self.known.knows(fact)):
            rests_on = self._groundwork(step) | {len(self._steps)}
            self._steps.append(step._replace(facts=facts, given=self.known.support(step.premises)))
            for fact in facts:
                self._rests_on[fact] = rests_on
                self.known.learn(fact)

    def _groundwork(self, step: Deduction) -> frozenset[int]:
        given = self.known.support(step.premises)
        return frozenset().union(*(self._rests_on[fact] for fact in given))

    def _total_effort(self, step: Deduction) -> int:
        return effort(step) + sum(effort(self._steps[n]) for n in self._groundwork(step))

    def _easiest(self) -> Deduction | None:
        for technique in (self._simple, self._pairs, self._suppositions):
            if found := _merged(technique(self.known)):
                return min(found, key=self._total_effort)
        return None

    def _simple(self, known: Knowledge) -> Iterator[Deduction]:
        self._meter.spend(ROW_WORK * len(self._telling) + SYMBOL_WORK * len(known.symbols))
        for row in self._telling:
            yield from one_row.count(known, row)
            yield from one_row.place(known, row)
        yield from only_choice(known)

    def _pairs(self, known: Knowledge) -> Iterator[Deduction]:
        yield from self._sums(known)
        for first, second in combinations(self._telling, 2):
            yield from two_rows.compare(known, first, second)

    def _sums(self, known: Knowledge) -> Iterator[Deduction]:
        for size in (1, 2):
            for rows in combinations(self._telling, size):
                self._meter.spend(SYMBOL_WORK * len(known.symbols) // 4)
                yield from two_rows.add_up(known, *rows)

    def _suppositions(self, known: Knowledge) -> Iterator[Deduction]:
        """Those that worked last time are tried first, as that is much quicker."""
        doubts = dict(self._doubts())
        for tried in ([each for each in self._promising if each in doubts], doubts):
            found = (next(self._refutations((each,), (doubts[each],)), None) for each in tried)
            if refuted := list(filter(None, found)):
                self._promising = [step.supposed[0] for step in refuted]
                shortest = min(len(step.lines) for step in refuted)
                yield from (step for step in refuted if len(step.lines) == shortest)
                return

    def _doubts(self) -> Iterator[tuple[Fact, Fact]]:
        """What might be supposed, each with what is true if it fails. The boldest come first."""
        known = self.known
        unsure = [s for s in known.symbols if known.least[s] < known.most[s]]
        pairs = [
            (known.at_least(s, known.least[s] + 1), known.at_most(s, known.least[s]))
            for s in unsure
        ]
        pairs += [
            (at(symbol, [slot]), not_at(symbol, [slot]))
            for symbol in known.symbols
            for slot in sorted(known.open_to[symbol])
            if known.placed[slot] is None
        ]
        for supposed, otherwise in (*((no, yes) for yes, no in pairs), *pairs):
            if supposed not in self._irrefutable:
                self._irrefutable[supposed] = any(map(supposed.holds_for, self._witnesses))
            if not self._irrefutable[supposed]:
                yield supposed, otherwise

    def _refutations(
        self, supposed: tuple[Fact, ...], otherwise: tuple[Fact, ...]
    ) -> Iterator[Deduction]:
        start = self.known.branch()
        for fact in supposed:
            start.learn(fact)
        known, drawn, refuted = start.branch(), list[Deduction](), False
        for _ in range(MOST_LINES):
            found = _merged([*self._simple(known), *self._sums(known)])
            proofs = (
                (*chain_to(end.premises, drawn, start), end) for end in found if not end.facts
            )
            for lines in sorted(proofs, key=len):
                rows = tuple(sorted({row for line in lines for row in line.rows}))
                if len(lines) <= MOST_LINES and len(rows) <= MOST_LINES:
                    refuted = True
                    yield self._supposition(supposed, otherwise, rows, lines, start)
            if refuted:
                return
            for step in found:
                if step.facts and not any(map(known.denies, step.facts)):
                    drawn.append(step)
                    for fact in step.facts:
                        known.learn(fact)

    def _supposition(
        self,
        supposed: tuple[Fact, ...],
        otherwise: tuple[Fact, ...],
        rows: tuple[int, ...],
        lines: tuple[Deduction, ...],
        start: Knowledge,
    ) -> Deduction:
        known, worded = start.branch(), []
        for line in lines:
            worded.append(line._replace(given=known.support(line.premises)))
            for fact in line.facts:
                known.learn(fact)
        own = {*supposed, *(fact for line in lines for fact in line.facts)}
        given = (fact for line in worded for fact in line.given if fact not in own)
        premises = tuple(dict.fromkeys(given))
        return Deduction(Argument.SUPPOSE, rows, premises, otherwise, (), supposed, tuple(worded))


def _merged(found: Iterable[Deduction]) -> list[Deduction]:
    """One argument from the same rows and premises is one step, however many facts it shows."""
    merged: dict[object, Deduction] = {}
    for step in found:
        alone = step.argument in ONE_AT_A_TIME or step.supposed
        key = step if alone else step[:3]
        merged[key] = step._replace(facts=merged[key].facts + step.facts) if key in merged else step
    return list(merged.values())
