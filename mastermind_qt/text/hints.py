"""A hint in sentences, and what the coach says when it has no more."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import Hint, Solution
from mastermind_qt.text import facts, inline
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import code_in_prose
from mastermind_qt.text.numbers import all_of
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph

translate = QCoreApplication.translate
WORDS_NAMED = 8


def hint_in_words(hint: Hint, snapshot: Snapshot) -> str:
    rules = snapshot.rules
    if hint.steps:
        return facts.statements(hint.facts, rules).spoken
    if hint.facts:
        [(symbol,), (slot,), *_] = hint.facts[0]
        text = translate(
            "Hint",
            "Among the game’s everyday words, only those with {peg} in slot {slot} still fit.",
        )
        return text.format(peg=inline.peg(symbol, rules).spoken, slot=slot + 1)
    if not snapshot.clues:
        return translate("Hint", "There is nothing to work out yet. Make any guess, and see.")
    if hint.stops_short:
        return wording(rules.alphabet).steps_end
    return translate("Hint", "I can find no new fact in these rows. Another guess will help.")


def solution_ending(solution: Solution | None, rules: Rules) -> Words:
    """What follows the last step, if that is not the code."""
    if solution is None or solution.complete:
        return ""
    lead = wording(rules.alphabet).steps_end
    if solution.words_left and not solution.steps:
        lead = translate("Hint", "The way here is to try words against each row in turn.")
    rows = (_words_left(row, words, rules) for row, words in enumerate(solution.words_left))
    return paragraph([lead, *rows], "\n")


def _words_left(row: int, words: tuple[Code, ...], rules: Rules) -> Sentence:
    if len(words) > WORDS_NAMED:
        text = translate("Hint", "Row {row} leaves %Ln everyday word(s).", None, len(words))
        return fill(text, row=inline.row(row))
    text = translate("Hint", "Row {row} leaves only {words}.")
    if len(words) > 1:
        text = translate("Hint", "Row {row} leaves these everyday words: {words}.")
    named = all_of(code_in_prose(word, rules.alphabet) for word in words)
    return fill(text, row=inline.row(row), words=named)
