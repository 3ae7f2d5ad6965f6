"""A hint in sentences, and what the coach says when it has no more."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import (
    AT_A_GLANCE,
    Argument,
    Deduction,
    Ending,
    Fact,
    Hint,
    Solution,
)
from mastermind_qt.text import facts, inline
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import code_in_prose
from mastermind_qt.text.numbers import all_of
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph

translate = QCoreApplication.translate
WORDS_NAMED = 8


def where_to_look(hint: Hint, snapshot: Snapshot, *, can_build: bool = True) -> Sentence:
    """The first rung, which gives nothing away. If the hints have run out, it says so at once."""
    if hint.wrong:
        return _where_the_mistake_is(hint)
    if not hint.facts:
        return _run_out(hint.ending, snapshot, can_build)
    last = hint.steps[-1]
    if last.argument is Argument.EVERY_WORD:
        return _where_in_the_words(hint.facts[0], snapshot.rules)
    earlier = [
        step for step in hint.steps if step.argument not in (last.argument, Argument.UNCOVERED)
    ]
    if len(earlier) > 1:
        lead = translate("Hint", "This one takes several steps. Start here:")
        return paragraph([lead, _pointer(earlier[0], earlier[0].rows, snapshot.rules)])
    rows = hint.rows if last.argument in AT_A_GLANCE else last.rows
    others = sorted(set(hint.rows).difference(rows))
    too = translate("Hint", "You will need row(s) {rows} too.", None, facts.one_or_several(others))
    also = fill(too, rows=inline.row(*others)) if others else ""
    return paragraph([_pointer(last, rows, snapshot.rules), also])


def hint_in_words(hint: Hint, snapshot: Snapshot, *, can_build: bool = True) -> Sentence:
    """The second rung. Where a guess cannot be built, as in a puzzle, none is offered."""
    rules = snapshot.rules
    if not hint.facts and not hint.wrong:
        return _run_out(hint.ending, snapshot, can_build)
    by_words = any(step.argument is Argument.EVERY_WORD for step in hint.steps)
    #: A whole sentence follows each of the texts that end with a colon.
    of_words = translate("Hint", "This is true of every everyday word that fits:")
    told = facts.statements(hint.facts, rules)
    if not hint.wrong:
        return paragraph([of_words if by_words else "", told])
    lead, doubt = translate("Hint", "You marked this, and it cannot be right:"), ""
    if hint.clash:
        lead = translate("Hint", "You marked these, and they cannot all be right:")
        doubt = translate(
            "Hint", "The rows do not say which is wrong, so do not trust any of them."
        )
    marked = paragraph([lead, *(facts.statements([mark], rules) for mark in hint.wrong)])
    but = of_words if by_words else translate("Hint", "But this is certain:")
    return paragraph([marked, told and paragraph([but, told]), doubt], "\n")


def _where_the_mistake_is(hint: Hint) -> Sentence:
    count = facts.one_or_several(hint.rows)
    check = translate("Hint", "Check your marks against row(s) {rows}.", None, count)
    if any(step.argument is Argument.EVERY_WORD for step in hint.steps):
        check = translate("Hint", "Can you think of a word that fits both the rows and your marks?")
    elif not hint.rows:
        check = translate("Hint", "Check your marks against each other, and against the board.")
    lead = translate("Hint", "Something in your notebook cannot be right.")
    return paragraph([lead, fill(check, rows=inline.row(*hint.rows) if hint.rows else "")])


def _where_in_the_words(fact: Fact, rules: Rules) -> Sentence:
    if len(fact.slots) == 1 == fact.least:
        ask = translate("Hint", "What can they have in slot {slot}?")
    elif len(fact.slots) < rules.length:
        ask = translate("Hint", "Where can they have {peg}?")
    elif fact.least:
        ask = translate("Hint", "Which letters do they need?")
    else:
        ask = translate("Hint", "Which letters can they do without?")
    question = fill(ask, slot=fact.slots[0] + 1, peg=inline.peg(fact.symbols[0], rules))
    return paragraph([translate("Hint", "Think of words that fit every row."), question])


def _pointer(step: Deduction, rows: tuple[int, ...], rules: Rules) -> Sentence:
    peg = inline.pegs((fact.symbols[0] for fact in step.supposed), rules)
    texts = _technique(step.argument, facts.one_or_several(rows))
    return paragraph(fill(text, rows=inline.row(*rows) if rows else "", peg=peg) for text in texts)


def _technique(argument: Argument, rows: int) -> tuple[str, str]:
    """Where to look, and what to ask there. `rows` is 0, 1, or 2 for several."""
    #: In all of these, {rows} is a number or a list of them, and the plural form follows it.
    look = translate("Hint", "Look at row(s) {rows}.", None, rows)
    match argument, argument.technique:
        case Argument.NO_PEGS, _:
            ask = translate("Hint", "What does a reply with no small pegs tell you?")
        case Argument.NONE_IN_PLACE, _:
            ask = translate("Hint", "What does “none in place” tell you?")
        case Argument.NONE_MISPLACED | Argument.NOT_MISPLACED | Argument.SPARE_PEG, _:
            ask = translate("Hint", "What does “none misplaced” tell you?")
        case (Argument.PLACE_FOR_EITHER, _) | (_, "place"):
            ask = translate("Hint", "Which of its pegs can be in place?")
        case _, "only-choice":
            look, ask = translate("Hint", "Look at your notebook."), _only_choice(argument)
        case _, "compare":
            look = translate("Hint", "Compare rows {rows}.")
            ask = translate("Hint", "What has one got that the other lacks?")
            if argument is Argument.COMPARE_PLACES:
                ask = translate("Hint", "In which slots do they differ?")
        case _, "add-up":
            look = translate("Hint", "Add up the small pegs of row(s) {rows}.", None, rows)
            ask = translate("Hint", "What can the rest of the code be?")
        case _, "suppose":
            look = translate("Hint", "Suppose something about {peg}, and see what follows.")
            ask = translate("Hint", "Does it fit row(s) {rows}?", None, rows)
            ask = ask if rows else translate("Hint", "Does it fit your notebook?")
        case _:
            look = translate("Hint", "Count the small pegs of row {rows}.")
            ask = translate("Hint", "What could have earned them?")
    return look, ask


def _only_choice(argument: Argument) -> str:
    match argument:
        case Argument.ONE_SYMBOL_LEFT:
            return translate("Hint", "Is there a slot with only one choice left?")
        case Argument.JUST_ENOUGH_SLOTS:
            return translate("Hint", "What must be in the code, and where can it still go?")
        case Argument.COPIES_USED_UP:
            return translate("Hint", "What have you placed already? Can it be anywhere else?")
    return translate("Hint", "How many of each does it take to fill the code?")


def _run_out(ending: Ending, snapshot: Snapshot, can_build: bool) -> Sentence:
    if ending is Ending.SOLVED:
        return paragraph([translate("Hint", "Your notebook has the whole code. Play it!")])
    if not snapshot.clues:
        return paragraph(
            [translate("Hint", "There is nothing to work out yet. Make any guess, and see.")]
        )
    why = {
        Ending.NOTHING_NEW: translate("Hint", "I can find no new fact in these rows."),
        Ending.STOPS_SHORT: wording(snapshot.alphabet).steps_end,
        Ending.ONLY_FILLER: translate(
            "Hint",
            "I can find no fact that rules out even a tenth of the words that your notebook "
            "allows.",
        ),
    }[ending]
    build = translate("Hint", "Shall we build a guess that fits?")
    alone = translate(
        "Hint", "Pick something that your notebook allows, and check it against each row."
    )
    return paragraph([why, build if can_build else alone])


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
