"""A hint in sentences, and what the coach says when it has no more."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import Hint
from mastermind_qt.text import facts

translate = QCoreApplication.translate


def hint_in_words(hint: Hint, snapshot: Snapshot) -> str:
    rules = snapshot.rules
    if hint.steps:
        return " ".join(facts.statements(hint.facts, rules))
    if hint.facts:
        [(symbol,), (slot,), *_] = hint.facts[0]
        text = translate(
            "Hint",
            "Among the game’s everyday words, only those with {peg} in slot {slot} still fit.",
        )
        return text.format(peg=facts.peg(symbol, rules), slot=slot + 1)
    if not snapshot.clues:
        return translate("Hint", "There is nothing to work out yet. Make any guess, and see.")
    if hint.stops_short:
        return stopped_short(rules)
    return translate("Hint", "I can find no new fact in these rows. Another guess will help.")


def stopped_short(rules: Rules) -> str:
    if rules.words:
        return translate(
            "Hint", "The replies alone take me no further. The rest is a matter of which words fit."
        )
    return translate(
        "Hint",
        "My simple steps end here. More can be ruled out, but only by trying the codes one by one.",
    )
