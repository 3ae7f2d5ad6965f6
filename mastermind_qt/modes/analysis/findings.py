"""What the solver is asked about an analysis board, and what it has found so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar, cast

from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Clues, Sheet
from mastermind_qt.modes.analysis.editor import SheetEditor
from mastermind_qt.modes.analysis.intents import Tab
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Candidate, Comparison, Tally, Verdict
from mastermind_qt.protocol.deductions import Solution
from mastermind_qt.protocol.questions import Question

A = TypeVar("A")


class Conflict(NamedTuple):
    """`replies` are those that the last of the rows could have had, if the others are right."""

    rows: tuple[int, ...]
    replies: tuple[Feedback, ...] | None


@dataclass(frozen=True)
class Findings:
    """None stands for what is not wanted, or not worked out yet."""

    tally: Tally | None = None  # of the position on show, as are the next six
    candidates: tuple[Candidate, ...] = ()
    comparison: Comparison | None = None  # the latest part
    own: Candidate | None = None
    codes: bytes = b""
    only_code: Code | None = None
    solution: Solution | None = None
    counts: tuple[int | None, ...] = ()  # after each row
    conflict: Conflict | None = None
    verdicts: Mapping[int, Verdict | None] = field(default_factory=dict)


class Inquiry:
    """Looks up answers, and notes every question on the way. The most urgent come first."""

    def __init__(
        self, editor: SheetEditor, page: Tab, answers: Mapping[Question[Any], object]
    ) -> None:
        self._answers, self._rules = answers, editor.sheet.rules
        self.asked: list[Question[Any]] = []
        before, clues = editor.before, editor.sheet.clues
        tally = self._count(before)
        found = Findings(tally)
        if tally is not None and tally.left:
            found = self._page(found, page, before, editor.guess, tally.left)
        tallies = [self._count(clues[: row + 1]) for row in range(len(clues))]
        counts = tuple(each.left if each else None for each in tallies)
        conflict = self._conflict(clues) if 0 in counts else None
        verdicts = self._verdicts(editor.sheet, tallies)
        self.findings = self._further_guesses(
            replace(found, counts=counts, conflict=conflict, verdicts=verdicts), before
        )

    def _ask(self, question: Question[A]) -> A | None:
        self.asked.append(question)
        return cast("A | None", self._answers.get(question))

    def _count(self, clues: Clues) -> Tally | None:
        if not clues:
            return Tally(self._rules.secret_count, self._rules.secret_count, ())
        return self._ask(questions.Count(self._rules, clues, any_word=True))

    def _page(
        self, found: Findings, page: Tab, clues: Clues, guess: Code | None, left: int
    ) -> Findings:
        rules = self._rules
        if page is Tab.CODES or left == 1:
            codes = self._ask(questions.ListCodes(rules, clues, any_word=True)) or b""
            found = replace(
                found, codes=codes, only_code=tuple(codes) or None if left == 1 else None
            )
        if page is Tab.DEDUCTIONS:
            return replace(found, solution=self._ask(questions.Solve(rules, clues, any_word=True)))
        if page is not Tab.GUESSES:
            return found
        split = guess and self._ask(questions.SplitBy(rules, clues, (), guess, any_word=True))
        first = self._ask(questions.Compare(rules, clues, any_word=True))
        found = replace(found, comparison=first, candidates=first.candidates if first else ())
        if guess and split:
            weighed = self._ask(questions.Weigh(rules, clues, (), guess, any_word=True))
            found = replace(found, own=weighed or Candidate(guess, split))
        return found

    def _further_guesses(self, found: Findings, clues: Clues) -> Findings:
        while found.comparison and (skip := len(found.candidates)) < found.comparison.in_all:
            more = self._ask(questions.Compare(self._rules, clues, (), skip, any_word=True))
            if more is None:
                break
            found = replace(found, comparison=more, candidates=found.candidates + more.candidates)
        return found

    def _conflict(self, clues: Clues) -> Conflict | None:
        rows = self._ask(questions.FindConflict(self._rules, clues, any_word=True))
        if not rows:
            return None
        *others, last = (clues[row] for row in rows)
        question = questions.SplitBy(self._rules, tuple(others), (), last.guess, any_word=True)
        split = self._ask(question)
        return Conflict(rows, None if split is None else tuple(split))

    def _verdicts(self, sheet: Sheet, tallies: list[Tally | None]) -> dict[int, Verdict | None]:
        """A row can be graded only while one of the game's own secrets fits."""
        return {
            row: self._ask(
                questions.Judge.of(self._rules, sheet.clues[: row + 1], sheet.assistance_for(row))
            )
            for row, tally in enumerate(tallies)
            if tally and tally.left and tally.total == self._rules.secret_count
        }
