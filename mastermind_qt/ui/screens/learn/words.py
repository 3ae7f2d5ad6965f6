"""What an exercise asks, and why an answer is right or wrong."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.scoring import explain
from mastermind_qt.learn.exercises import (
    Attempt,
    Exercise,
    FindTheCode,
    FitTheRows,
    FollowKnuth,
    GiveReply,
    MarkColours,
    OpenWell,
)
from mastermind_qt.protocol.answers import Cause, Verdict
from mastermind_qt.text import facts, review
from mastermind_qt.text.board import code_in_prose
from mastermind_qt.text.misfits import misfit
from mastermind_qt.text.replies import passes

translate = QCoreApplication.translate


def task(exercise: Exercise) -> str:
    match exercise:
        case GiveReply():
            return translate("Exercise", "What reply does this guess earn?")
        case MarkColours(certain=certain, slot=slot):
            return {
                (False, False): translate(
                    "Exercise", "Mark every colour that cannot be in the code"
                ),
                (False, True): translate(
                    "Exercise", "Mark every colour that cannot be in slot {slot}"
                ),
                (True, False): translate("Exercise", "Mark every colour that must be in the code"),
                (True, True): translate("Exercise", "Mark the colour that must be in slot {slot}"),
            }[certain, slot is not None].format(slot=(slot or 0) + 1)
        case FindTheCode():
            return translate("Exercise", "Find the only code that fits")
        case FitTheRows():
            return translate("Exercise", "Make a code that fits every row")
        case OpenWell():
            return translate("Exercise", "Choose the best kind of opening")
        case FollowKnuth():
            return translate("Exercise", "Choose a guess by Knuth’s rule")
    return translate("Exercise", "Choose a good guess")


def price_of_a_miss() -> str:
    return translate("Exercise", "A wrong answer is explained, and that counts as a hint.")


def how(exercise: Exercise) -> str:
    if isinstance(exercise, GiveReply):
        return translate("Exercise", "Set both numbers under the board, or type them. Then check.")
    if isinstance(exercise, MarkColours):
        return translate(
            "Exercise",
            "Click a colour by the board, or type its number, to mark it or to clear it.",
        )
    if exercise.offers:
        return translate("Exercise", "Pick one of these, or fill the row yourself. Then check.")
    return translate("Exercise", "Fill the empty row from the pegs by the board. Then check.")


def reason(exercise: Exercise, attempt: Attempt, style: ReplyStyle) -> str:
    rules, clues = exercise.rules, exercise.clues
    if isinstance(exercise, GiveReply):
        return "\n".join(passes(explain(exercise.secret, exercise.guess), rules.alphabet, style))
    if isinstance(exercise, MarkColours):
        return _of_marks(exercise, attempt)
    if attempt.verdict is not None:
        return _of_a_guess(exercise, attempt, attempt.verdict)
    if attempt.misfit is not None:
        return (
            translate("Exercise", "This cannot be the code.")
            + " "
            + misfit(attempt.misfit, rules, clues)
        )
    return translate("Exercise", "As the code, it would have given every reply on the board.")


def _of_marks(exercise: MarkColours, attempt: Attempt) -> str:
    if attempt.symbol is None:
        marked = map(exercise.fact, sorted(attempt.answer.marked))
        return " ".join(facts.statements(marked, exercise.rules))
    if attempt.contrary is not None:
        return " ".join(facts.statements([attempt.contrary], exercise.rules))
    if attempt.witness is None:
        return translate("Exercise", "There is more to mark. These steps show why.")
    rules = exercise.rules
    text = translate(
        "Exercise",
        "You cannot be sure about {peg}. The code might be {code}, which fits every row.",
    )
    return text.format(
        peg=facts.peg(attempt.symbol, rules), code=code_in_prose(attempt.witness, rules.alphabet)
    )


def _of_a_guess(exercise: Exercise, attempt: Attempt, verdict: Verdict) -> str:
    if isinstance(exercise, OpenWell) and not (attempt.right or verdict.poor):
        return translate(
            "Exercise",
            "It is not bad, but the best is a pair and two singles, in colours that can be in "
            "the code.",
        )
    if attempt.least_worst is None:
        said = review.reason(verdict, exercise.rules, exercise.clues)
        if verdict.cause is Cause.MISFIT:
            return (
                translate(
                    "Exercise",
                    "This cannot be the code, and a guess that can would do better.",
                )
                + " "
                + said
            )
        return said
    worst = max(verdict.split.values())
    said = translate("Exercise", "Its worst reply leaves %Ln code(s).", None, worst)
    if attempt.right:
        return said + " " + translate("Exercise", "No guess does better.")
    return (
        said
        + " "
        + translate("Exercise", "Another guess leaves %Ln at most.", None, attempt.least_worst)
    )
