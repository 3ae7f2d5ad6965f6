"""What an exercise asks, and why an answer is right or wrong."""

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.scoring import explain
from mastermind_qt.learn import method
from mastermind_qt.learn.exercises import (
    Attempt,
    Exercise,
    FindTheCode,
    FitTheRows,
    FollowTheCard,
    GiveReply,
    MarkColours,
    OpenWell,
    TellApart,
)
from mastermind_qt.learn.method import Allowed, Part
from mastermind_qt.protocol.answers import Cause, Verdict
from mastermind_qt.text import facts, inline, review, translate
from mastermind_qt.text.misfits import misfit
from mastermind_qt.text.replies import passes
from mastermind_qt.text.sentences import Sentence, Words, fill, joined, paragraph


def task(exercise: Exercise, *, whole_game: bool = False) -> str:
    match exercise:
        case FitTheRows() if whole_game:
            return translate("Exercise", "Crack the code with guesses that fit")
        case FollowTheCard() if whole_game:
            return translate("Exercise", "Crack the code by the method")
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
        case FitTheRows() if exercise.offers:
            return translate("Exercise", "Pick the code that fits every row")
        case FitTheRows():
            return translate("Exercise", "Make a code that fits every row")
        case OpenWell():
            return translate("Exercise", "Choose the best kind of opening")
        case FollowTheCard():
            return translate("Exercise", "Choose the method’s guess")
        case TellApart(groups=None):
            return translate("Exercise", "Make sure of a win in five")
        case TellApart():
            return translate("Exercise", "Split the codes into three groups or more")
    return translate("Exercise", "Choose a good guess")


def how(exercise: Exercise, *, offering: bool, noting: bool) -> str:
    if isinstance(exercise, GiveReply):
        return translate("Exercise", "Set both numbers under the board, or type them. Then check.")
    if isinstance(exercise, MarkColours) and noting:
        return translate(
            "Exercise",
            "Click a box once for no, twice for yes. Or give your answer by clicking a colour by "
            "the board.",
        )
    if isinstance(exercise, MarkColours):
        return translate(
            "Exercise",
            "Click a colour by the board, or type its number, to mark it or to clear it.",
        )
    if offering:
        return translate("Exercise", "Pick one of these, or fill the row yourself. Then check.")
    return translate("Exercise", "Fill the empty row from the pegs by the board. Then check.")


def reason(exercise: Exercise, attempt: Attempt, style: ReplyStyle, misses: int = 0) -> Sentence:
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
    elif attempt.allowed is not None:
        said = [_by_the_card(attempt, attempt.allowed)]
    elif isinstance(exercise, TellApart):
        said = [_of_groups(attempt)]
    else:
        said = [translate("Exercise", "As the code, it would have given every reply on the board.")]
    # The first miss can be put right by thinking. After that, nobody is left stuck in a game.
    allowed = attempt.allowed
    if (
        allowed
        and allowed.part in (Part.MAKE_IT_FIT, Part.FEW_CODES)
        and misses > 1
        and not attempt.right
    ):
        text = translate("Exercise", "The method allows {code}, for example.")
        offered = (guess for guess in exercise.offers if guess in allowed.guesses)
        said.append(fill(text, code=inline.code(next(offered, allowed.guesses[0]), rules)))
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
            "It is not bad, but the best is a pair and two singles, in colours that can be in the "
            "code.",
        )
        return [text]
    lead = translate("Exercise", "This cannot be the code, and a guess that can would do better.")
    reason = review.reason(verdict, exercise.rules, exercise.clues)
    return [lead, reason] if verdict.cause is Cause.MISFIT else [reason]


def _by_the_card(attempt: Attempt, allowed: Allowed) -> Words:
    guess, best = attempt.answer.guess, allowed.guesses[0]
    match allowed.part, attempt.right:
        case Part.OPENING, _:
            text = translate("Exercise", "The card opens with {code}.")
        case Part.SECOND_GUESS, True if guess != best:
            text = translate("Exercise", "That has the same shape as the card’s guess, {code}.")
        case Part.SECOND_GUESS, _:
            text = translate("Exercise", "For this reply, the card’s guess is {code}.")
        case Part.MAKE_IT_FIT, True:
            text = translate(
                "Exercise", "It fits, and no code that fits has more different colours."
            )
        case Part.MAKE_IT_FIT, False:
            text = translate("Exercise", "It fits, but so does a code with more different colours.")
        case _, True:
            text = translate("Exercise", "No other code that fits tells more of them apart.")
        case _:
            text = translate(
                "Exercise", "It fits, but another of the codes tells more of them apart."
            )
    return fill(text, code=inline.code(best, method.CLASSIC))


def _of_groups(attempt: Attempt) -> str:
    groups = method.groups(attempt.answer.guess, attempt.codes)
    if groups == len(attempt.codes):
        return translate(
            "Exercise", "Each code gives a different reply, so the next guess cannot miss."
        )
    if attempt.right:
        return translate(
            "Exercise", "A guess that fits would make only two groups, so this test is quicker."
        )
    return translate("Exercise", "Too many of the codes would give this guess the same reply.")
