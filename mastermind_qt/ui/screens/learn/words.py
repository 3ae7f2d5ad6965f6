"""What an exercise asks, and why an answer is right or wrong."""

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
from mastermind_qt.text import facts, inline, review, translate
from mastermind_qt.text.misfits import misfit
from mastermind_qt.text.replies import passes
from mastermind_qt.text.sentences import Sentence, Words, fill, joined, paragraph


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


def reason(exercise: Exercise, attempt: Attempt, style: ReplyStyle) -> Sentence:
    rules, clues = exercise.rules, exercise.clues
    if isinstance(exercise, GiveReply):
        return joined(passes(explain(exercise.secret, exercise.guess), rules.alphabet, style), "\n")
    if isinstance(exercise, MarkColours):
        said = [_of_marks(exercise, attempt)]
    elif attempt.verdict is not None:
        said = _of_a_guess(exercise, attempt, attempt.verdict)
    elif attempt.misfit is not None:
        said = [
            translate("Exercise", "This cannot be the code."),
            misfit(attempt.misfit, rules, clues),
        ]
    else:
        said = [translate("Exercise", "As the code, it would have given every reply on the board.")]
    return paragraph(said)


def _of_marks(exercise: MarkColours, attempt: Attempt) -> Words:
    rules = exercise.rules
    if attempt.symbol is None:
        return facts.statements(map(exercise.fact, sorted(attempt.answer.marked)), rules)
    if attempt.contrary is not None:
        return facts.statements([attempt.contrary], rules)
    if attempt.witness is None:
        return translate("Exercise", "There is more to mark. These steps show why.")
    text = translate(
        "Exercise",
        "You cannot be sure about {peg}. The code might be {code}, which fits every row.",
    )
    return fill(
        text, peg=inline.peg(attempt.symbol, rules), code=inline.code(attempt.witness, rules)
    )


def _of_a_guess(exercise: Exercise, attempt: Attempt, verdict: Verdict) -> list[Words]:
    if isinstance(exercise, OpenWell) and not (attempt.right or verdict.poor):
        text = translate(
            "Exercise",
            "It is not bad, but the best is a pair and two singles, in colours that can be in "
            "the code.",
        )
        return [text]
    if attempt.least_worst is None:
        lead = translate(
            "Exercise", "This cannot be the code, and a guess that can would do better."
        )
        reason = review.reason(verdict, exercise.rules, exercise.clues)
        return [lead, reason] if verdict.cause is Cause.MISFIT else [reason]
    worst = max(verdict.split.values())
    said = translate("Exercise", "Its worst reply leaves %Ln code(s).", None, worst)
    if attempt.right:
        return [said, translate("Exercise", "No guess does better.")]
    return [
        said,
        translate("Exercise", "Another guess leaves %Ln at most.", None, attempt.least_worst),
    ]
