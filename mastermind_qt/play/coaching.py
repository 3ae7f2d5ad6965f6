"""What the coach asks the solver about a game, during it and afterwards. The most urgent
questions come first."""

from collections.abc import Mapping
from dataclasses import replace

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import find_misfit
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import explain, score
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.intents import Aid, AskForHint
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Cause, Tally, Verdict
from mastermind_qt.protocol.questions import Ask


def coach(inquiry: Inquiry) -> Findings:
    snapshot, viewing, found = inquiry.snapshot, inquiry.viewing, Findings()
    if inquiry.coach_wanted and (snapshot.allows(AskForHint) or snapshot.reviewable):
        found = _counts(snapshot, inquiry.ask)
        found = _review(found, inquiry) if snapshot.over else _aid(found, inquiry)
    elif snapshot.reviewable:  # the stars need the verdicts too
        found = Findings(verdicts=_verdicts(snapshot, inquiry.ask))
    elif snapshot.help.card:  # the count says which part of it applies
        found = Findings(tally=_counts(snapshot, inquiry.ask).tally)
    if viewing.refused or (found.coached and snapshot.help.trying):
        found = _trial(found, snapshot)
    # Beside a review, a chosen row shows its cause until its reply is asked about.
    if snapshot.code and viewing.row is not None and (viewing.scoring or not found.coached):
        scoring = explain(snapshot.code, snapshot.clues[viewing.row].guess)
        return replace(found, reviewed_row=viewing.row, scoring=scoring, misfit=None)
    return found


def gradings(snapshot: Snapshot) -> dict[int, questions.Judge]:
    rules, clues, assistance = snapshot.rules, snapshot.clues, snapshot.assistance
    return {
        row: questions.Judge.of(rules, clues[: row + 1], assistance) for row in snapshot.own_rows
    }


def count_any_word(rules: Rules, clues: tuple[Clue, ...], ask: Ask) -> Tally | None:
    """Counts the codes that fit, where a person has chosen the secret."""
    return ask(questions.Count(rules, clues, any_word=True)) if clues else _every_code(rules)


def takeaway(verdicts: Mapping[int, Verdict]) -> int | None:
    """The worst guess with the cause that cost most in all; or else a good test, to praise, or
    the coach's advice, of which it cannot be said that nothing was much better."""
    poor = {row: verdict for row, verdict in verdicts.items() if verdict.poor}
    if not poor:
        notable = (Cause.PROBE, Cause.ADVISED)
        rows = (row for cause in notable for row in verdicts if verdicts[row].cause is cause)
        return next(rows, None)

    def weight(row: int) -> tuple[bool, float, float]:
        cause = poor[row].cause
        in_all = sum(each.loss for each in poor.values() if each.cause is cause)
        return cause is not Cause.LONG_SHOT, in_all, poor[row].loss

    return max(poor, key=weight)


def _every_code(rules: Rules) -> Tally:
    return Tally(rules.secret_count, rules.secret_count)


def _counts(snapshot: Snapshot, ask: Ask) -> Findings:
    rules, clues, uncovered = snapshot.rules, snapshot.clues, snapshot.uncovered
    tally: Tally | None = _every_code(rules)
    if clues or uncovered:
        tally = ask(questions.Count(rules, clues, uncovered))
    after = (
        ask(questions.Count(rules, clues[: row + 1], snapshot.assistance.known_at(row)))
        for row in range(len(clues))
    )
    counts = tuple(each.left if each else None for each in after)
    # A game whose word has since left the list has no code that the solver knows.
    at_a_loss = tally is not None and not tally.left
    return Findings(coached=True, tally=tally, counts=counts, failed=at_a_loss)


def _aid(found: Findings, inquiry: Inquiry) -> Findings:
    snapshot, ask, asked = inquiry.snapshot, inquiry.ask, inquiry.snapshot.help
    position = (snapshot.rules, snapshot.clues, snapshot.uncovered)
    if asked.hint is not None and (hint := ask(asked.hint)):
        steps = hint.steps if inquiry.viewing.unfolded else ()
        return replace(found, hint=hint, steps=steps, help_shown=frozenset(["hint"]))
    if asked.build is not None:
        return replace(found, build=ask(asked.build))
    if asked.aid is Aid.LIST and (codes := ask(questions.ListCodes(*position))):
        return replace(found, codes=codes, help_shown=frozenset(["list"]))
    if asked.aid is Aid.GUESS and (best := ask(questions.Suggest(*position, inquiry.hints_from))):
        return replace(found, suggestion=best, help_shown=frozenset(["hint"]))
    return found


def _trial(found: Findings, snapshot: Snapshot) -> Findings:
    """Tries a full row in play against each played row."""
    draft, clues = snapshot.draft, snapshot.clues
    if draft is None or draft.gaps or not clues:
        return found
    trial = tuple(score(draft.code(), clue.guess) for clue in clues)
    misfit = find_misfit(snapshot.rules, clues, draft.code(), snapshot.uncovered)
    # Even a row that fits tells the player something. Hard mode's refusal is no help.
    shown = (
        found.help_shown | {"note"} if found.coached and snapshot.help.trying else found.help_shown
    )
    return replace(found, trial=trial, misfit=misfit and (misfit, len(clues)), help_shown=shown)


def _review(found: Findings, inquiry: Inquiry) -> Findings:
    snapshot, ask, viewing = inquiry.snapshot, inquiry.ask, inquiry.viewing
    rules, row = snapshot.rules, viewing.row
    if viewing.rival is not None and snapshot.code is not None:
        rival = questions.Rival(rules, (), (), snapshot.code, viewing.rival)
        found = replace(found, rival_rows=ask(rival))
    found = replace(found, verdicts=_verdicts(snapshot, ask))
    if row is None and found.graded:
        row = takeaway(found.graded)
    found = replace(found, reviewed_row=row)
    if row is None or (verdict := found.verdict) is None:
        return found
    found = replace(found, turn_to_show=row if found.can_retry and verdict.buildable else None)
    if viewing.unfolded:
        solution = ask(questions.Solve(rules, snapshot.clues[:row], verdict.uncovered))
        found = replace(found, solution=solution, steps=solution.steps if solution else ())
    return replace(found, misfit=verdict.blamed_misfit and (verdict.blamed_misfit, row))


def _verdicts(snapshot: Snapshot, ask: Ask) -> dict[int, Verdict | None]:
    return {row: ask(question) for row, question in gradings(snapshot).items()}
