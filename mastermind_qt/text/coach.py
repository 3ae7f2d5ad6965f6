"""The coach's findings, in sentences."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.variants import Face
from mastermind_qt.protocol.answers import (
    Claim,
    Fact,
    Fortune,
    Grade,
    Strategy,
    Suggestion,
    Verdict,
)
from mastermind_qt.text.board import pegs_name, sentence, symbol_name
from mastermind_qt.text.numbers import decimal, number

translate = QCoreApplication.translate


def strategy_names() -> dict[Strategy, str]:
    return {
        Strategy.PERFECT: translate("Coach", "Perfect play"),
        #: Donald Knuth's method.
        Strategy.KNUTH: translate("Coach", "Knuth"),
        Strategy.CASUAL: translate("Coach", "Casual"),
    }


def fact(found: Fact, face: Face) -> str:
    text = (_word_facts() if face is Face.LETTERS else _peg_facts()).get(
        found.claim, translate("Coach", "There is nothing to deduce yet: guess to learn.")
    )
    text = text.format(peg=symbol_name(found.symbol, face), slot=found.slot + 1)
    return text[0].upper() + text[1:]


def _peg_facts() -> dict[Claim, str]:
    return {
        #: {peg} is the name of a colour, a digit or a letter, in all of these.
        Claim.IS_AT: translate("Coach", "{peg} must be in slot {slot}."),
        Claim.IS_ABSENT: translate("Coach", "{peg} is not in the code."),
        Claim.IS_PRESENT: translate("Coach", "{peg} is somewhere in the code."),
        Claim.IS_NOT_AT: translate("Coach", "{peg} cannot be in slot {slot}."),
        Claim.IS_LIKELY_AT: translate(
            "Coach", "Nothing is certain, but slot {slot} leans to {peg}."
        ),
    }


def _word_facts() -> dict[Claim, str]:
    """They come from the list of secrets, and may not follow from the replies alone."""
    return {
        Claim.IS_AT: translate(
            "Coach", "Going by the game’s list of secret words, {peg} must be in slot {slot}."
        ),
        Claim.IS_ABSENT: translate(
            "Coach", "Going by the game’s list of secret words, {peg} is not in the code."
        ),
        Claim.IS_PRESENT: translate(
            "Coach", "Going by the game’s list of secret words, {peg} is somewhere in the code."
        ),
        Claim.IS_NOT_AT: translate(
            "Coach", "Going by the game’s list of secret words, {peg} cannot be in slot {slot}."
        ),
        Claim.IS_LIKELY_AT: translate(
            "Coach", "Going by the game’s list of secret words, slot {slot} leans to {peg}."
        ),
    }


def reasons(advice: Suggestion) -> str:
    if advice.left == 1:
        return translate("Coach", "It is the only code left.")
    worst = max(advice.split.values())
    said = [
        translate(
            "Coach", "Whatever the reply, at most %Ln of the {left} codes stay(s).", None, worst
        )
    ]
    if advice.strategy is Strategy.CASUAL:
        said.insert(0, translate("Coach", "It is simply one of the codes that fit."))
    elif advice.strategy is Strategy.KNUTH and advice.exact:
        said.append(translate("Coach", "No guess has a smaller worst case."))
    elif advice.winnable is not None:
        said.append(translate("Coach", "In the rows left it can crack {winnable} of them."))
    elif advice.average is not None and advice.exact:
        said.append(translate("Coach", "It needs {average} guesses on average, the fewest."))
    elif advice.average is not None:
        said.append(translate("Coach", "It needs about {average} guesses on average."))
    if not advice.can_win:
        said.append(translate("Coach", "It cannot be the code: it is played to learn."))
    if not advice.exact:
        said.append(translate("Coach", "On a board this large, this is an estimate."))
    average = decimal(advice.average or 0, 2 if advice.exact else 1)
    return " ".join(said).format(
        left=number(advice.left), winnable=advice.winnable, average=average
    )


def spoken_advice(advice: Suggestion, face: Face) -> str:
    return f"{sentence(pegs_name(advice.guess, face))} {reasons(advice)}"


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


def verdict(row: int, judged: Verdict) -> str:
    wins, most = judged.wins or (0, 0)
    return " ".join([*_skill(judged), _fortune(judged)]).format(
        row=row + 1, cost=cost(judged), after=number(judged.after), wins=wins, most=most
    )


def _skill(judged: Verdict) -> list[str]:
    said = []
    if judged.never_secret:
        said.append(
            translate(
                "Coach",
                "Guess {row} fits the replies, but that word is never a secret. You could not "
                "have known, so that is not held against it.",
            )
        )
    if judged.wins is not None:
        said.append(
            translate(
                "Coach",
                "Guess {row} gave away a chance of winning. In the rows left it could crack "
                "{wins} of the %Ln code(s), and the best guess could crack {most}.",
                None,
                judged.before,
            )
        )
    elif judged.best_try:
        said.append(translate("Coach", "Guess {row} was the best try for the rows that were left."))
    elif judged.grade is Grade.BEST and judged.exact:
        said.append(translate("Coach", "Guess {row} was as good as any."))
    elif judged.grade is Grade.BEST:
        said.append(translate("Coach", "Guess {row} was as good as any that the coach found."))
    elif judged.cost and judged.exact:
        said.append(translate("Coach", "Guess {row} cost {cost} guesses on average."))
    elif judged.cost:
        said.append(translate("Coach", "Guess {row} cost an estimated {cost} guesses on average."))
    return said


def _fortune(judged: Verdict) -> str:
    codes = judged.before
    if judged.fortune is Fortune.HIT and codes == 1:
        return translate("Coach", "It was the only code left.")
    return {
        Fortune.HIT: translate("Coach", "It hit the code, a chance of 1 in %Ln.", None, codes),
        Fortune.LUCKY: translate(
            "Coach", "You were lucky: its reply left {after} of %Ln code(s).", None, codes
        ),
        Fortune.UNLUCKY: translate(
            "Coach", "You were unlucky: its reply left {after} of %Ln code(s).", None, codes
        ),
        Fortune.MISSED: translate("Coach", "It had a 1 in %Ln chance, and missed.", None, codes),
        Fortune.PLAIN: translate("Coach", "Its reply left {after} of %Ln code(s).", None, codes),
    }[judged.fortune]


def account(verdicts: Sequence[Verdict], won: bool) -> str:
    """How skill and luck add up to the guesses taken."""
    added, luck = sum(each.cost for each in verdicts), sum(each.luck for each in verdicts)
    said = [
        #: All the figures are numbers of guesses.
        translate("Coach", "Perfect play averages {par}."),
        translate("Coach", "Your choices added {cost}, and luck added {luck}.")
        if luck > 0
        else translate("Coach", "Your choices added {cost}, and luck saved {luck}."),
    ]
    if won:
        said.append(translate("Coach", "That makes %n.", None, len(verdicts)))
    if not all(each.exact for each in verdicts):
        said.append(translate("Coach", "Figures marked ≈ are estimates."))
    par = decimal(verdicts[0].par) if verdicts[0].exact else f"≈{decimal(verdicts[0].par)}"
    return " ".join(said).format(par=par, cost=decimal(added), luck=decimal(abs(luck)))
