"""The review, in sentences: why each guess was as good as it was, and then its numbers."""

from collections.abc import Callable, Collection, Sequence

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.play.findings import Findings
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import (
    Cause,
    Fortune,
    Grade,
    Overlooked,
    Verdict,
    average_left,
    tells_less,
)
from mastermind_qt.text import inline, translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.facts import one_or_several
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
        Cause.ADVISED: translate("Review", "With the coach’s help"),
        Cause.ONE_COLOUR: translate("Review", "One colour at a time"),
        Cause.DROPPED: translate("Review", "Dropped a known peg"),
        Cause.RULED_OUT: translate("Review", "Played what was ruled out"),
    }[judged.cause].format(row=broken)


def heading(row: int, judged: Verdict, rules: Rules) -> str:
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
        Cause.ADVISED: translate("Review", "Guess {row} had the coach’s help"),
        Cause.ONE_COLOUR: translate("Review", "Guess {row} tested one colour at a time"),
        Cause.DROPPED: translate("Review", "Guess {row} dropped a peg that was known"),
        Cause.RULED_OUT: wording(rules.alphabet).played_ruled_out,
    }[judged.cause].format(row=row + 1)


def reason(judged: Verdict, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    """It stands without the heading, as a drill has none: what happened comes before any number."""
    wins, most = judged.wins or (0, 0)
    said: list[Words] = []
    if judged.never_secret:
        said.append(
            translate(
                "Review",
                "It fits the replies, but that word is never a secret. You could not have known.",
            )
        )
    broke: list[Words] = []
    if judged.blamed_misfit:
        if judged.cause is not Cause.MISFIT:
            broke.append(translate("Review", "This guess could not have been the code."))
        broke.append(misfit(judged.blamed_misfit, rules, clues))
    why = _reason(judged, rules)
    said += [*why, *broke] if judged.cause is Cause.CODE_KNOWN else [*broke, *why]
    if slots := [slot for slot, _ in judged.uncovered]:
        known = translate(
            "Review", "It is judged with slot(s) {slots} uncovered.", None, len(slots)
        )
        said.append(known.format(slots=numbers_from_one(slots)))
    values: dict[str, Words | int] = {
        "codes": number(judged.before),
        "best_worst": number(max(judged.better_split.values())),
        "best_replies": len(judged.better_split),
        "wins": number(wins),
        "most": number(most),
        "better": inline.code(judged.better, rules),
    }
    return paragraph(fill(text, **values) for text in said)


def merits(judged: Verdict, rules: Rules) -> Sentence:
    """What the better guess has to offer, where the reason was only that this one did not fit."""
    if not (judged.blamed_misfit or judged.overlooked) or judged.before == 1:
        return Sentence()
    fits = translate("Review", "It fits every row, so it could have been the code.")
    return paragraph([fits, *_tests(judged, rules, as_better=False)])


def _tests(judged: Verdict, rules: Rules, *, as_better: bool) -> list[Words]:
    """What a good guess tests. `as_better` names it, where "it" would be the player's guess, and
    leaves out what the player's guess tests too."""
    whether, where = judged.missed if as_better else judged.tested
    some, others = one_or_several(whether), one_or_several(where)
    #: In these five, {pegs} lists colours, digits or letters, and the plural form follows it.
    first = translate("Review", "It tests whether {pegs} is/are in the code.", None, some)
    second = translate("Review", "It tests where {pegs} belong(s).", None, others)
    if as_better:
        first = translate(
            "Review", "A better guess tests whether {pegs} is/are in the code.", None, some
        )
        second = translate("Review", "A better guess tests where {pegs} belong(s).", None, others)
    if whether:
        second = translate("Review", "It also tests where {pegs} belong(s).", None, others)
    both = ((first, whether), (second, where))
    return [fill(text, pegs=inline.pegs(symbols, rules)) for text, symbols in both if symbols]


def _repeats(judged: Verdict, rules: Rules) -> Words:
    """Repeats are blamed only if the better guess tests more symbols than this one has."""
    symbols = dict.fromkeys(judged.guess)
    if len(symbols) >= sum(map(len, judged.tested)):
        return ""
    text = translate("Review", "It repeats {pegs}, which leaves less room to test others.")
    return fill(text, pegs=inline.pegs((s for s in symbols if judged.guess.count(s) > 1), rules))


def _one_colour(judged: Verdict, colour: int, rules: Rules) -> Sentence:
    text = translate("Review", "It tries only one new colour: {peg}.")
    if len(set(judged.guess)) == 1:
        text = translate("Review", "Every peg is {peg}, so the reply can count just one colour.")
    return fill(text, peg=inline.peg(colour, rules))


def _overlooked(seen: Overlooked, guess: Code, rules: Rules) -> list[Words]:
    fact, rows = seen.fact, one_or_several(seen.rows)
    if fact.least:
        #: The plural form follows the number of rows, in both of these.
        known = translate(
            "Review", "Row(s) {rows} show(s) that {peg} is in slot {slot}.", None, rows
        )
        broken = translate("Review", "This guess has {other} there, so it could not be the code.")
    else:
        known = translate(
            "Review", "Row(s) {rows} show(s) that {peg} is not in the code.", None, rows
        )
        broken = translate("Review", "This guess uses it again, so it could not be the code.")
    slot, peg = fact.slots[0], inline.peg(fact.symbols[0], rules)
    return [
        fill(known, rows=inline.row(*seen.rows), peg=peg, slot=slot + 1),
        fill(broken, other=inline.peg(guess[slot], rules)),
    ]


def _reason(judged: Verdict, rules: Rules) -> list[Words]:
    if judged.overlooked:
        return _overlooked(judged.overlooked, judged.guess, rules)
    tests = _tests(judged, rules, as_better=judged.poor)
    if judged.colour is not None:
        return [_one_colour(judged, judged.colour, rules), *tests, _shortfall(judged)]
    codes, worst = judged.before, max(judged.split.values())
    #: In all of these, "it" is a guess, and {codes} is the number that fitted before it.
    spread = translate(
        "Review", "Whatever the reply, at most %Ln of the {codes} codes could be left.", None, worst
    )
    match judged.cause:
        case Cause.OPENING | Cause.SPLIT_WELL:
            return [*tests, _none_better(judged.exact), spread]
        case Cause.ADVISED:
            return [
                *tests,
                translate("Review", "Following the coach is never marked down."),
                spread,
            ]
        case Cause.PROBE:
            return [
                translate(
                    "Review",
                    "It could not be the code, but it was a good way to tell the codes apart.",
                ),
                *tests,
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
        case Cause.BEST_TRY if not judged.exact:
            return [
                translate(
                    "Review",
                    "Too few rows were left to be sure of winning, and I found no guess with a "
                    "better chance.",
                )
            ]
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
                *tests,
                _shortfall(judged),
            ]
        case Cause.UNEVEN:
            return [
                _repeats(judged, rules),
                translate("Review", "Too many codes would have given it the same reply."),
                *tests,
                _shortfall(judged),
            ]
        case Cause.SLOW:
            return [_shortfall(judged), *tests]
    return []


def _lesson_of_luck(judged: Verdict) -> list[str]:
    """What was wrong with a poor guess that won."""
    return [
        translate("Review", "It won by luck, but it was a weak guess."),
        _chances(judged) if judged.wins else _shortfall(judged),
        #: {better} is a guess, such as "red, red, blue, green".
        translate("Review", "A better guess was {better}."),
    ]


def _chances(judged: Verdict) -> str:
    if judged.before == 1:
        return translate("Review", "The only code left would have won.")
    return translate(
        "Review",
        "With it, you could crack {wins} of the %Ln code(s) before the rows ran out. A better "
        "guess could crack {most}.",
        None,
        judged.before,
    )


def _shortfall(judged: Verdict) -> str:
    split, best = judged.split, judged.better_split
    if not tells_less(split, best):
        return translate(
            "Review", "The codes that it leaves take longer to crack than a better guess’s."
        )
    if (worst := max(split.values())) > max(best.values()):
        return translate(
            "Review",
            "Yours could leave %Ln code(s), and the better guess at most {best_worst}.",
            None,
            worst,
        )
    if len(split) < len(best):
        return translate(
            "Review",
            "Yours could get only %n different reply(s), and the better guess {best_replies}.",
            None,
            len(split),
        )
    text = translate(
        "Review", "On average yours leaves {left} codes, and the better guess {best_left}."
    )
    return text.format(left=decimal(average_left(split)), best_left=decimal(average_left(best)))


def _none_better(exact: bool) -> str:
    """Where the figures are estimates, not every guess has been tried."""
    if exact:
        return translate("Review", "No other guess would have done much better.")
    return translate("Review", "I found no guess that would have done much better.")


def nothing_to_mend(verdicts: Collection[Verdict]) -> tuple[str, str]:
    """The takeaway of a game with no poor guess."""
    exact = all(each.exact for each in verdicts)
    if len(verdicts) == 1:
        return translate("Review", "Your guess was sound"), _none_better(exact)
    never = translate("Review", "At no turn would another guess have done much better.")
    return translate("Review", "Every guess was sound"), never if exact else _none_better(exact)


def _lesson_of_help(
    row: int, judged: Verdict, rules: Rules, clues: Sequence[Clue]
) -> tuple[str, Words]:
    """The takeaway of a guess that the coach helped with: how to find such a guess alone."""
    if row and judged.misfit is None:
        text = translate(
            "Review",
            "The coach helped with guess {row}, and it fitted every row above it. To do that "
            "yourself, pretend that your guess is the code: would each row get the same reply?",
        )
        return translate("Review", "A guess that fits every row can win"), text.format(row=row + 1)
    helped = translate("Review", "The coach helped with guess {row}.").format(row=row + 1)
    return translate("Review", "Before you guess, ask what it will test"), paragraph(
        [helped, reason(judged, rules, clues)]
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
    if not judged.cost and judged.exact:
        price = translate("Review", "It cost no extra guesses.")
    elif not judged.cost:
        price = translate("Review", "By my estimate, it cost no extra guesses.")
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


def account(verdicts: Sequence[Verdict], won: bool, *, dodged: bool = False) -> str:
    """How skill and luck add up to the guesses taken. The Dodger's replies are not luck."""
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
    if dodged:
        said[1] = (
            translate("Review", "Your choices added {cost}, and the Dodger’s replies added {luck}.")
            if luck >= 0
            else translate(
                "Review", "Your choices added {cost}, and the Dodger’s replies saved {luck}."
            )
        )
    if any(each.uncovered for each in verdicts):
        # The pegs saved guesses too, so these figures would not add up to the guesses taken.
        said[0] = translate("Review", "The figures are guesses, given the pegs that you uncovered.")
    elif won:
        said.append(translate("Review", "That makes %n.", None, len(verdicts)))
    about = "" if all(each.exact for each in verdicts) else "≈"
    if about:
        said.append(translate("Review", "Figures marked ≈ are estimates."))
    return " ".join(said).format(
        par=decimal(verdicts[0].par), cost=about + decimal(added), luck=about + decimal(abs(luck))
    )


def habit_name(cause: Cause) -> str:
    """For one of the causes of a poor guess."""
    return {
        Cause.MISFIT: translate("Review", "Forgot an earlier row"),
        Cause.UNEVEN: translate("Review", "Split the codes unevenly"),
        Cause.CODE_KNOWN: translate("Review", "Missed the only code left"),
        Cause.PROBE_BETTER: translate("Review", "Missed a good test"),
        Cause.LOST_CHANCE: translate("Review", "Gave away a last chance"),
        Cause.NO_CHANCE: translate("Review", "Passed up a chance to win"),
        Cause.ONE_COLOUR: translate("Review", "One colour at a time"),
        Cause.DROPPED: translate("Review", "Dropped a known peg"),
        Cause.RULED_OUT: translate("Review", "Played what was ruled out"),
    }[cause]


def reviewed(snapshot: Snapshot, found: Findings, *, chosen: bool) -> tuple[str, Words]:
    """A heading and a reason: of the guess that was chosen, or else the takeaway."""
    if found.reviewed_row is not None and (judged := found.verdict) is not None:
        rules = snapshot.rules
        if judged.cause is Cause.ADVISED and not chosen:
            return _lesson_of_help(found.reviewed_row, judged, rules, snapshot.clues)
        return heading(found.reviewed_row, judged, rules), reason(judged, rules, snapshot.clues)
    if found.graded:
        return nothing_to_mend(found.graded.values())
    if found.failed:
        why = translate("Review", "Your guesses could not be graded.")
        return translate("Review", "No review yet"), why
    return translate("Review", "One moment"), translate("Review", "I am looking at your guesses.")
