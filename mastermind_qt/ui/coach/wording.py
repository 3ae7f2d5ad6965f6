"""The coach's findings, in sentences."""

from collections.abc import Sequence
from typing import SupportsFloat

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.variants import Face
from mastermind_qt.models.names import number, symbol_name
from mastermind_qt.protocol.answers import (
    Claim,
    Fact,
    Fortune,
    Grade,
    Strategy,
    Suggestion,
    Verdict,
)

translate = QCoreApplication.translate


def strategy_name(strategy: Strategy) -> str:
    return {
        Strategy.PERFECT: translate("Coach", "Perfect play"),
        Strategy.KNUTH: translate("Coach", "Knuth"),
        Strategy.CASUAL: translate("Coach", "Casual"),
    }[strategy]


def fact(found: Fact, face: Face) -> str:
    text = (_word_facts() if face is Face.LETTERS else _peg_facts()).get(
        found.claim, translate("Coach", "There is nothing to deduce yet: guess to learn.")
    )
    text = text.format(peg=symbol_name(found.symbol, face), slot=found.slot + 1)
    return text[0].upper() + text[1:]


def _peg_facts() -> dict[Claim, str]:
    return {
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
    said = [translate("Coach", "Whatever the reply, at most {worst} of the {left} codes stay.")]
    if advice.strategy is Strategy.CASUAL:
        said.insert(0, translate("Coach", "It is simply one of the codes that fit."))
    elif advice.strategy is Strategy.KNUTH and advice.exact:
        said.append(translate("Coach", "No guess has a smaller worst case."))
    elif advice.winnable is not None:
        said.append(translate("Coach", "In the rows left it can crack {winnable} of them."))
    elif advice.average is not None and advice.exact:
        said.append(translate("Coach", "It needs {average:.2f} guesses on average, the fewest."))
    elif advice.average is not None:
        said.append(translate("Coach", "It needs about {average:.1f} guesses on average."))
    if not advice.can_win:
        said.append(translate("Coach", "It cannot be the code: it is played to learn."))
    if not advice.exact:
        said.append(translate("Coach", "On a board this large, this is an estimate."))
    return " ".join(said).format(
        worst=number(max(advice.split.values())),
        left=number(advice.left),
        winnable=advice.winnable,
        average=advice.average,
    )


def grade_name(grade: Grade) -> str:
    return {
        Grade.BEST: translate("Coach", "Best"),
        Grade.GOOD: translate("Coach", "Good"),
        Grade.INACCURACY: translate("Coach", "Inaccuracy"),
        Grade.MISTAKE: translate("Coach", "Mistake"),
        Grade.BLUNDER: translate("Coach", "Blunder"),
    }[grade]


def two_places(value: SupportsFloat) -> str:
    return f"{float(value):.2f}"


def cost(judged: Verdict) -> str:
    """A cost, however small, is never shown as 0.00."""
    return "<0.01" if 0 < judged.cost < 0.005 else two_places(judged.cost)


def verdict(row: int, judged: Verdict, won: bool) -> str:
    wins, most = judged.wins or (0, 0)
    return " ".join([*_skill(judged), _fortune(judged, won)]).format(
        row=row + 1,
        cost=cost(judged),
        before=number(judged.before),
        after=number(judged.after),
        wins=wins,
        most=most,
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
                "{wins} of the {before} codes, and the best guess could crack {most}.",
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


def _fortune(judged: Verdict, won: bool) -> str:
    if won and judged.before > 1:
        return translate("Coach", "It hit the code, a chance of 1 in {before}.")
    if won:
        return translate("Coach", "It was the only code left.")
    return {
        Fortune.LUCKY: translate(
            "Coach", "You were lucky: its reply left {after} of {before} codes."
        ),
        Fortune.UNLUCKY: translate(
            "Coach", "You were unlucky: its reply left {after} of {before} codes."
        ),
        Fortune.MISSED: translate("Coach", "It had a 1 in {before} chance, and missed."),
        Fortune.PLAIN: translate("Coach", "Its reply left {after} of {before} codes."),
    }[judged.fortune]


def account(verdicts: Sequence[Verdict], won: bool) -> str:
    """How skill and luck add up to the guesses taken."""
    added = sum(float(each.cost) for each in verdicts)
    luck = sum(float(each.luck) for each in verdicts)
    said = [
        translate("Coach", "Perfect play averages {par}. Your choices added {cost},"),
        translate("Coach", "and luck added {luck}.")
        if luck > 0
        else translate("Coach", "and luck saved {luck}."),
    ]
    if won:
        said.append(translate("Coach", "That makes {count}."))
    if not all(each.exact for each in verdicts):
        said.append(translate("Coach", "Figures marked ≈ are estimates."))
    par = "≈" * (not verdicts[0].exact) + two_places(verdicts[0].par)
    return " ".join(said).format(
        par=par, cost=two_places(added), luck=two_places(abs(luck)), count=len(verdicts)
    )
