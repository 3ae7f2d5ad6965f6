"""What the solver is asked about an analysis board, and what it has found so far."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from mastermind_qt.engine.notation.writing import write_rows
from mastermind_qt.engine.riddle import Riddle
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Clues, Sheet
from mastermind_qt.modes.analysis.editor import SheetEditor
from mastermind_qt.play.coaching import count_any_word
from mastermind_qt.play.findings import Findings
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Candidate, Comparison, Tally, Verdict
from mastermind_qt.protocol.questions import Ask


class Tab(IntEnum):
    GUESSES = 0
    CODES = 1
    DEDUCTIONS = 2
    TREE = 3
    GRADES = 4
    NOTEBOOK = 5


class Unfinished(NamedTuple):
    """A game that analysis would help. It has had no help yet."""

    id: str
    rules: Rules
    clues: Clues

    def is_on(self, sheet: Sheet) -> bool:
        """One row in common may be chance, unless it is all that the game has."""

        def written(rules: Rules, clues: Clues) -> set[str]:
            return set(write_rows(clues, rules).splitlines())

        shared = written(self.rules, self.clues) & written(sheet.rules, sheet.clues)
        return len(shared) >= min(2, len(self.clues))


@dataclass(frozen=True)
class AnalysisFindings(Findings):
    """Nothing is found while the rows of unfinished games, `helped`, are on the board."""

    helped: tuple[Unfinished, ...] = ()
    veiled: bool = False  # then the rows may be a pasted puzzle, and they are only counted
    solvable: bool = False  # whether it is ready to be played
    candidates: tuple[Candidate, ...] = ()
    comparison: Comparison | None = None  # the latest part
    own: Candidate | None = None
    only_code: Code | None = None
    # Those that the last row of the conflict could have had, if the others are right.
    possible_replies: tuple[Feedback, ...] | None = None


def analyse(editor: SheetEditor, tab: Tab, ask: Ask) -> AnalysisFindings:
    """The most urgent questions come first."""
    sheet, rules, clues = editor.sheet, editor.sheet.rules, editor.sheet.clues
    if sheet.veiled and sheet.may_be_a_puzzle:
        tally = count_any_word(rules, clues, ask)
        if tally is None or tally.left == 1:
            solvable = tally is not None and as_puzzle(sheet, ask) is not None
            return AnalysisFindings(tally=tally, veiled=True, solvable=solvable)
    found = AnalysisFindings(tally=count_any_word(rules, editor.before, ask))
    if found.tally is not None and found.tally.left:
        found = _for_the_tab(found, editor, tab, ask)
    tallies = [count_any_word(rules, clues[: row + 1], ask) for row in range(len(clues))]
    found = replace(found, counts=tuple(each.left if each else None for each in tallies))
    if 0 in found.counts:
        found = _with_conflict(found, sheet, ask)
    found = replace(found, verdicts=_verdicts(sheet, tallies, ask))
    if tab is Tab.GRADES and (row := editor.open_row) is not None:
        verdict = found.verdicts.get(row)
        if verdict and verdict.blamed_misfit and editor.guess == clues[row].guess:
            found = replace(found, misfit=(verdict.blamed_misfit, row))
    return _with_further_guesses(found, editor, ask)


def as_puzzle(sheet: Sheet, ask: Ask) -> Riddle | None:
    """One code must fit the sheet. The puzzle gets a row for its answer, if the board is full."""
    answer = ask(questions.ListCodes(sheet.rules, sheet.clues, any_word=True))
    rules = replace(sheet.rules, hard=False, rows=max(sheet.rules.rows, len(sheet.clues) + 1))
    return Riddle(rules, sheet.clues, tuple(answer)) if answer else None


def _for_the_tab(
    found: AnalysisFindings, editor: SheetEditor, tab: Tab, ask: Ask
) -> AnalysisFindings:
    rules, clues, guess = editor.sheet.rules, editor.before, editor.guess
    one_left = found.tally is not None and found.tally.left == 1
    if tab is Tab.CODES or one_left:
        codes = ask(questions.ListCodes(rules, clues, any_word=True)) or b""
        found = replace(found, codes=codes, only_code=tuple(codes) if codes and one_left else None)
    if tab is Tab.DEDUCTIONS:
        solution = ask(questions.Solve(rules, clues, any_word=True))
        return replace(found, solution=solution, steps=solution.steps if solution else ())
    if tab is not Tab.GUESSES:
        return found
    split = guess and ask(questions.SplitBy(rules, clues, (), guess, any_word=True))
    first = ask(questions.Compare(rules, clues, any_word=True))
    found = replace(found, comparison=first, candidates=first.candidates if first else ())
    if guess and split:
        weighed = ask(questions.Weigh(rules, clues, (), guess, any_word=True))
        found = replace(found, own=weighed or Candidate(guess, split))
    return found


def _with_further_guesses(
    found: AnalysisFindings, editor: SheetEditor, ask: Ask
) -> AnalysisFindings:
    while found.comparison and (skip := len(found.candidates)) < found.comparison.in_all:
        more = ask(questions.Compare(editor.sheet.rules, editor.before, (), skip, any_word=True))
        if more is None:
            break
        found = replace(found, comparison=more, candidates=found.candidates + more.candidates)
    return found


def _with_conflict(found: AnalysisFindings, sheet: Sheet, ask: Ask) -> AnalysisFindings:
    rows = ask(questions.FindConflict(sheet.rules, sheet.clues, any_word=True))
    if not rows:
        return found
    *others, last = (sheet.clues[row] for row in rows)
    split = ask(questions.SplitBy(sheet.rules, tuple(others), (), last.guess, any_word=True))
    return replace(found, conflict=rows, possible_replies=None if split is None else tuple(split))


def _verdicts(sheet: Sheet, tallies: list[Tally | None], ask: Ask) -> dict[int, Verdict | None]:
    """A row can be graded only while one of the game's own secrets fits."""
    rules = sheet.rules
    return {
        row: ask(questions.Judge.of(rules, sheet.clues[: row + 1], sheet.assistance_for(row)))
        for row, tally in enumerate(tallies)
        if tally and tally.left and tally.total == rules.secret_count
    }
