"""The strategies, why the coach suggests a guess, and how many codes it lists."""

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.findings import Findings
from mastermind_qt.protocol.answers import Strategy, Suggestion
from mastermind_qt.text import translate
from mastermind_qt.text.board import pegs_name, sentence
from mastermind_qt.text.numbers import decimal, number


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.PERFECT: translate("Coach", "The coach"),
        #: Donald Knuth's method.
        Strategy.KNUTH: translate("Coach", "Knuth’s method"),
        Strategy.CASUAL: translate("Coach", "A casual player"),
    }


def reasons(advice: Suggestion) -> str:
    if advice.left == 1:
        return translate("Coach", "It is the only code left.")
    worst = max(advice.split.values())
    stay = translate(
        "Coach", "Whatever the reply, at most %Ln of the {left} codes stay(s).", None, worst
    )
    if advice.strategy is Strategy.CASUAL:
        reason = translate("Coach", "It is simply one of the codes that fit.")
        return f"{reason} {stay}".format(left=number(advice.left))
    reason = translate("Coach", "It could be the code, and its reply will tell you a lot.")
    if not advice.can_win:
        reason = translate("Coach", "It cannot be the code, but its reply will tell you a lot.")
    said = [reason, stay]
    if advice.strategy is Strategy.KNUTH and advice.exact:
        said.append(translate("Coach", "No other guess can promise fewer."))
    elif advice.winnable is not None:
        said.append(translate("Coach", "In the rows left it can crack {winnable} of them."))
    elif advice.average is not None and advice.exact:
        said.append(translate("Coach", "It needs {average} guesses on average, the fewest."))
    elif advice.average is not None:
        said.append(translate("Coach", "It needs about {average} guesses on average."))
    if not advice.exact:
        said.append(translate("Coach", "With so many codes, I cannot prove that it is the best."))
    average = decimal(advice.average or 0, 2 if advice.exact else 1)
    return " ".join(said).format(
        left=number(advice.left), winnable=number(advice.winnable or 0), average=average
    )


def part_listed(found: Findings, rules: Rules) -> str:
    """Says how many of the codes that fit are in the list, unless that is all of them."""
    shown = len(found.codes) // rules.length
    if found.tally is None or shown in (0, found.tally.left):
        return ""
    #: Both numbers are in the thousands at least.
    text = translate("Coach", "Too many codes fit to list them all. Shown: {shown} of {left}.")
    return text.format(shown=number(shown), left=number(found.tally.left))


def spoken_advice(advice: Suggestion, alphabet: Alphabet) -> str:
    return f"{sentence(pegs_name(advice.guess, alphabet))} {reasons(advice)}"
