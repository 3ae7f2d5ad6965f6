"""The review, in sentences: why each guess was as good as it was, and then its numbers."""

from collections.abc import Callable, Sequence

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.findings import Findings
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Cause, Fortune, Grade, Verdict, average_left, tells_less
from mastermind_qt.text import inline, translate
from mastermind_qt.text.misfits import misfit
from mastermind_qt.text.numbers import decimal, number, numbers_from_one
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph


def cause_in_brief(judged: Verdict) -> str:
    """For a line of the list."""
    broken = (judged.misfit.row or 0) + 1 if judged.misfit else 0
    return {
        Cause.OPENING: translate("Review", "A sound opening"),
        Cause.SPLIT_WELL: translate("Review", "Split the codes well"),
        Cause.PROBE: translate("Review", "A good test"),
        Cause.ONE_OF_FEW: translate("Review", "One of the last %n", None, judged.before),
        Cause.ONLY_CODE: translate("Review", "The only code left"),
        Cause.BEST_TRY: translate("Review", "The best chance left"),
        Cause.LONG_SHOT: translate("Review", "A lucky shot"),
        Cause.NEVER_SECRET: translate("Review", "Fitted, but never a secret"),
        Cause.MISFIT: translate("Review", "Could not fit row {row}"),
        Cause.CODE_KNOWN: translate("Review", "The code could be worked out"),
        Cause.UNEVEN: translate("Review", "Told too little"),
        Cause.PROBE_BETTER: translate("Review", "A test would tell more"),
        Cause.LOST_CHANCE: translate("Review", "Gave away a chance"),
        Cause.NO_CHANCE: translate("Review", "Had no chance to win"),
        Cause.SLOW: translate("Review", "Left a longer way to go"),
        Cause.ADVISED: translate("Review", "Followed Knuth’s method"),
    }[judged.cause].format(row=broken)


def heading(row: int, judged: Verdict) -> str:
    return {
        Cause.OPENING: translate("Review", "Guess {row} was a sound opening"),
        Cause.SPLIT_WELL: translate("Review", "Guess {row} split the codes well"),
        Cause.PROBE: translate("Review", "Guess {row} was a good test"),
        Cause.ONE_OF_FEW: translate("Review", "Guess {row} was a fair try"),
        Cause.ONLY_CODE: translate("Review", "Guess {row} was the only code left"),
        Cause.BEST_TRY: translate("Review", "Guess {row} was your best chance"),
        Cause.LONG_SHOT: translate("Review", "Guess {row} was a lucky shot"),
        Cause.NEVER_SECRET: translate("Review", "Guess {row} was not your mistake"),
        Cause.MISFIT: translate("Review", "Guess {row} could not have been the code"),
        Cause.CODE_KNOWN: translate("Review", "Before guess {row}, only one code was left"),
        Cause.UNEVEN: translate("Review", "Guess {row} could have told you more"),
        Cause.PROBE_BETTER: translate("Review", "Guess {row} was a moment for a test"),
        Cause.LOST_CHANCE: translate("Review", "Guess {row} gave away a chance of winning"),
        Cause.NO_CHANCE: translate("Review", "Guess {row} had no chance to win"),
        Cause.SLOW: translate("Review", "Guess {row} left a longer way to go"),
        Cause.ADVISED: translate("Review", "Guess {row} followed Knuth’s method"),
    }[judged.cause].format(row=row + 1)


def reason(judged: Verdict, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    wins, most = judged.wins or (0, 0)
    said = _reason(judged)
    if judged.never_secret:
        said.insert(
            0,
            translate(
                "Review",
                "It fits the replies, but that word is never a secret. You could not have known.",
            ),
        )
    text = fill(
        " ".join(said),
        codes=number(judged.before),
        worst=number(max(judged.split.values())),
        best_worst=number(max(judged.best_split.values())),
        replies=len(judged.split),
        best_replies=len(judged.best_split),
        wins=number(wins),
        most=number(most),
        best=inline.code(judged.best, rules),
    )
    more: list[Words] = []
    if broke := judged.blamed_misfit:
        if judged.cause is not Cause.MISFIT:
            more.append(translate("Review", "This guess could not have been the code."))
        more.append(misfit(broke, rules, clues))
    if slots := [slot for slot, _ in judged.uncovered]:
        known = translate(
            "Review", "It is judged with slot(s) {slots} uncovered.", None, len(slots)
        )
        more.append(known.format(slots=numbers_from_one(slots)))
    return paragraph([text, *more])


def best_caption(judged: Verdict) -> str:
    """What stands before the guess that is shown as better."""
    if judged.runner_up:
        return translate("Review", "Better was")
    return translate("Review", "Best was")


def _reason(judged: Verdict) -> list[str]:
    codes, worst = judged.before, max(judged.split.values())
    #: In all of these, "it" is a guess, and {codes} is the number that fitted before it.
    spread = translate(
        "Review", "Whatever the reply, at most %Ln of the {codes} codes could be left.", None, worst
    )
    match judged.cause:
        case Cause.OPENING | Cause.SPLIT_WELL:
            return [translate("Review", "No other guess would have done much better."), spread]
        case Cause.ADVISED:
            return [translate("Review", "Following the coach is never marked down."), spread]
        case Cause.PROBE:
            return [
                translate(
                    "Review",
                    "It could not be the code, but it was a good way to tell the codes apart.",
                ),
                spread,
            ]
        case Cause.ONE_OF_FEW if judged.uncovered:
            return [
                translate(
                    "Review",
                    "It fitted all that you knew, and so did only %n other code(s).",
                    None,
                    codes - 1,
                )
            ]
        case Cause.ONE_OF_FEW:
            return [
                translate(
                    "Review",
                    "It fitted every reply, and so did only %n other code(s).",
                    None,
                    codes - 1,
                )
            ]
        case Cause.ONLY_CODE if judged.uncovered:
            return [
                translate("Review", "No other code fitted all that you knew, and you found it.")
            ]
        case Cause.ONLY_CODE:
            return [translate("Review", "No other code fitted every reply, and you found it.")]
        case Cause.BEST_TRY:
            return [
                translate(
                    "Review",
                    "Too few rows were left to be sure of winning, and no guess had a better "
                    "chance.",
                )
            ]
        case Cause.LONG_SHOT:
            picked = translate(
                "Review", "You picked the right one, though %Ln code(s) still fitted.", None, codes
            )
            return [picked, *_lesson_of_luck(judged)] if judged.poor else [picked]
        case Cause.CODE_KNOWN if judged.uncovered:
            return [translate("Review", "What you knew was enough to work out the code.")]
        case Cause.CODE_KNOWN:
            return [translate("Review", "The rows above it were enough to work out the code.")]
        case Cause.LOST_CHANCE:
            return [_chances(judged)]
        case Cause.NO_CHANCE:
            return [translate("Review", "Another guess tells as much, and could also win.")]
        case Cause.PROBE_BETTER:
            return [
                translate(
                    "Review",
                    "It might have won, but a guess that cannot win would have told you more.",
                ),
                _shortfall(judged),
            ]
        case Cause.UNEVEN:
            return [
                translate("Review", "Too many codes would have given it the same reply."),
                _shortfall(judged),
            ]
        case Cause.SLOW:
            return [_shortfall(judged)]
    return []


def _lesson_of_luck(judged: Verdict) -> list[str]:
    """What was wrong with a poor guess that won."""
    return [
        translate("Review", "It won by luck, but it was a weak guess."),
        _chances(judged) if judged.wins else _shortfall(judged),
        #: {best} is a guess, such as "red, red, blue, green".
        translate("Review", "The best guess was {best}."),
    ]


def _chances(judged: Verdict) -> str:
    if judged.before == 1:
        return translate("Review", "The best guess would have won.")
    return translate(
        "Review",
        "With the rows left, it could lead to a win for {wins} of the %Ln code(s), and the best "
        "guess for {most}.",
        None,
        judged.before,
    )


def _shortfall(judged: Verdict) -> str:
    split, best = judged.split, judged.best_split
    if not tells_less(split, best):
        return translate(
            "Review", "The codes that it leaves take longer to crack than the best guess’s."
        )
    if (worst := max(split.values())) > max(best.values()):
        return translate(
            "Review",
            "It could leave %Ln code(s), and the best guess at most {best_worst}.",
            None,
            worst,
        )
    if len(split) < len(best):
        return translate(
            "Review",
            "It could get only %n different reply(s), and the best guess {best_replies}.",
            None,
            len(split),
        )
    text = translate("Review", "On average it leaves {left} codes, and the best guess {best_left}.")
    return text.format(left=decimal(average_left(split)), best_left=decimal(average_left(best)))


def nothing_to_mend(count: int) -> tuple[str, str]:
    """The takeaway of a game with no poor guess."""
    if count == 1:
        return translate("Review", "Your guess was sound"), translate(
            "Review", "No other guess would have done much better."
        )
    return translate("Review", "Every guess was sound"), translate(
        "Review", "At no turn would another guess have done much better."
    )


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Coach", "Best"),
        Grade.GOOD: translate("Coach", "Good"),
        Grade.INACCURACY: translate("Coach", "Inaccuracy"),
        Grade.MISTAKE: translate("Coach", "Mistake"),
        Grade.BLUNDER: translate("Coach", "Blunder"),
    }[grade]


def cost(judged: Verdict, written: Callable[[float], str] = decimal) -> str:
    """A cost, however small, is never shown as 0.00."""
    return f"<{written(0.01)}" if 0 < judged.cost < 0.005 else written(float(judged.cost))


def numbers(judged: Verdict) -> str:
    if judged.cause is Cause.ADVISED:
        return _fortune(judged).format(after=number(judged.after))
    if not judged.cost:
        price = translate("Review", "It cost no extra guesses.")
    elif judged.exact:
        price = translate("Review", "On average it needs {cost} more guesses than the best one.")
    else:
        price = translate("Review", "It needs an estimated {cost} more guesses than the best one.")
    return f"{price} {_fortune(judged)}".format(cost=cost(judged), after=number(judged.after))


def _fortune(judged: Verdict) -> str:
    codes = judged.before
    if judged.fortune is Fortune.HIT and codes == 1:
        return translate("Review", "It was the only code left.")
    if judged.fortune is not Fortune.HIT and judged.after == codes:
        return translate("Review", "Its reply ruled out nothing.")
    return {
        Fortune.HIT: translate("Review", "It hit the code, a chance of 1 in %Ln.", None, codes),
        Fortune.LUCKY: translate(
            "Review", "You were lucky: its reply left {after} of %Ln code(s).", None, codes
        ),
        Fortune.UNLUCKY: translate(
            "Review", "You were unlucky: its reply left {after} of %Ln code(s).", None, codes
        ),
        Fortune.MISSED: translate("Review", "It had a 1 in %Ln chance, and missed.", None, codes),
        Fortune.PLAIN: translate("Review", "Its reply left {after} of %Ln code(s).", None, codes),
    }[judged.fortune]


def account(verdicts: Sequence[Verdict], won: bool) -> str:
    """How skill and luck add up to the guesses taken."""
    added, luck = sum(each.cost for each in verdicts), sum(each.luck for each in verdicts)
    said = [
        #: All the figures are numbers of guesses.
        translate("Review", "Perfect play averages {par} guesses.")
        if verdicts[0].exact
        else translate("Review", "The coach averages about {par} guesses."),
        translate("Review", "Your choices added {cost}, and luck added {luck}.")
        if luck > 0
        else translate("Review", "Your choices added {cost}, and luck saved {luck}."),
    ]
    if any(each.uncovered for each in verdicts):
        # The pegs saved guesses too, so these figures would not add up to the guesses taken.
        said[0] = translate("Review", "The figures are guesses, given the pegs that you uncovered.")
    elif won:
        said.append(translate("Review", "That makes %n.", None, len(verdicts)))
    if not all(each.exact for each in verdicts):
        said.append(translate("Review", "Figures marked ≈ are estimates."))
    par = decimal(verdicts[0].par)
    return " ".join(said).format(par=par, cost=decimal(added), luck=decimal(abs(luck)))


def habit_name(cause: Cause) -> str:
    """For one of the causes of a poor guess."""
    return {
        Cause.MISFIT: translate("Review", "Forgot an earlier row"),
        Cause.UNEVEN: translate("Review", "Split the codes unevenly"),
        Cause.CODE_KNOWN: translate("Review", "Missed the only code left"),
        Cause.PROBE_BETTER: translate("Review", "Missed a good test"),
        Cause.LOST_CHANCE: translate("Review", "Gave away a last chance"),
        Cause.NO_CHANCE: translate("Review", "Passed up a chance to win"),
    }[cause]


def reviewed(snapshot: Snapshot, found: Findings) -> tuple[str, Words]:
    """A heading and a reason: of the guess that was chosen, or else the takeaway."""
    if found.reviewed_row is not None and (judged := found.verdict) is not None:
        return heading(found.reviewed_row, judged), reason(judged, snapshot.rules, snapshot.clues)
    if found.graded:
        return nothing_to_mend(len(found.graded))
    if found.failed:
        why = translate("Review", "Your guesses could not be graded.")
        return translate("Review", "No review yet"), why
    return translate("Review", "One moment"), translate("Review", "I am looking at your guesses.")
