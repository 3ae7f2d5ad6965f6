"""Facts about the code, in sentences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Sized
from functools import reduce

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, Form
from mastermind_qt.text import inline
from mastermind_qt.text.numbers import numbers_from_one, times
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph

translate = QCoreApplication.translate


def one_or_several(items: Sized) -> int:
    """Chooses the plural form for a list. Its length will not do: 21 is singular in Russian."""
    return min(len(items), 2)


def denied(parts: Sequence[Words], comma: str) -> dict[str, Words]:
    """The {others} and the {last} of a sentence that denies each of several things.

    Many languages repeat a word before each of them, so a translated `comma` joins the others.
    """
    others = reduce(lambda listed, part: fill(comma, others=listed, next=part), parts[:-1])
    return {"others": others, "last": parts[-1]}


def pegs_in_slots(facts: Iterable[Fact], rules: Rules) -> list[Sentence]:
    return [
        _fill(translate("Fact", "{peg} (slot(s) {slots})", None, len(fact.slots)), fact, rules)
        for fact in facts
    ]


def statements(facts: Iterable[Fact], rules: Rules) -> Sentence:
    return paragraph(_fill(_stated(f, rules.length), f, rules) for f in _gathered(facts, rules))


def conclusion(facts: Iterable[Fact], rules: Rules) -> Sentence:
    first, *others = _gathered(facts, rules)
    stated = (_fill(_stated(fact, rules.length), fact, rules) for fact in others)
    return paragraph([_fill(_concluded(first, rules.length), first, rules), *stated])


def supposition(fact: Fact, rules: Rules) -> Sentence:
    again = translate("Fact", "Suppose that {pegs} is in the code at least {times}.")
    text = {
        Form.AT: translate("Fact", "Suppose that {pegs} is in slot {slots}."),
        Form.ABSENT: translate("Fact", "Suppose that {pegs} is not in the code."),
        Form.AT_LEAST: again
        if fact.least > 1
        else translate("Fact", "Suppose that {pegs} is in the code."),
        Form.NOT_AT: translate("Fact", "Suppose that {pegs} is not in slot {slots}."),
        Form.AT_MOST: translate("Fact", "Suppose that {pegs} is in the code only {times}."),
    }[Form.of(fact, rules.length)]
    return _fill(text, fact, rules)


def _stated(fact: Fact, length: int) -> str:
    count = one_or_several(fact.symbols)
    #: In all of these, {pegs} lists colours, digits or letters, and the plural form follows how
    #: many it lists, or else the number of slots. {times} is "once", "twice" or "3 times".
    again = translate("Fact", "{pegs} is/are in the code at least {times}.", None, count)
    #: "Neither in slot 1 nor in slot 3". The plural form follows the pegs.
    in_none = translate("Fact", "{pegs} is/are not in slot {others} or {last}.", None, count)
    return {
        Form.AT: translate("Fact", "{pegs} is in slot(s) {slots}.", None, len(fact.slots)),
        Form.ABSENT: translate("Fact", "{pegs} is/are not in the code.", None, count),
        Form.AT_LEAST: again
        if fact.least > 1
        else translate("Fact", "{pegs} is/are in the code.", None, count),
        Form.NOT_AT: in_none
        if len(fact.slots) > 1
        else translate("Fact", "{pegs} is/are not in slot {slots}.", None, count),
        Form.AT_MOST: translate("Fact", "{pegs} is/are in the code {times} at most.", None, count),
    }[Form.of(fact, length)]


def _concluded(fact: Fact, length: int) -> str:
    count = one_or_several(fact.symbols)
    again = translate("Fact", "So {pegs} is/are in the code at least {times}.", None, count)
    in_none = translate("Fact", "So {pegs} is/are not in slot {others} or {last}.", None, count)
    return {
        Form.AT: translate("Fact", "So {pegs} is in slot(s) {slots}.", None, len(fact.slots)),
        Form.ABSENT: translate("Fact", "So {pegs} is/are not in the code.", None, count),
        Form.AT_LEAST: again
        if fact.least > 1
        else translate("Fact", "So {pegs} is/are in the code.", None, count),
        Form.NOT_AT: in_none
        if len(fact.slots) > 1
        else translate("Fact", "So {pegs} is/are not in slot {slots}.", None, count),
        Form.AT_MOST: translate(
            "Fact", "So {pegs} is/are in the code {times} at most.", None, count
        ),
    }[Form.of(fact, length)]


def _fill(text: str, fact: Fact, rules: Rules) -> Sentence:
    numbers, pegs = [str(slot + 1) for slot in fact.slots], inline.pegs(fact.symbols, rules)
    #: Joins the slots in "not in slot 1, 2 or 4", such as "{others}, nor in slot {next}".
    in_none = denied(numbers, translate("Fact", "{others}, {next}")) if len(numbers) > 1 else {}
    slots, often = numbers_from_one(fact.slots), times(fact.least or fact.most)
    return fill(text, peg=pegs, pegs=pegs, slots=slots, times=often, **in_none)


def _gathered(facts: Iterable[Fact], rules: Rules) -> Sequence[Fact]:
    """One for each sentence: here a fact with several symbols holds for each of them."""
    alike: dict[tuple[tuple[int, ...], int, int], list[int]] = defaultdict(list)
    for fact in facts:
        alike[fact[1:]] += fact.symbols
    gathered = [Fact(tuple(symbols), *rest) for rest, symbols in alike.items()]
    return sorted(gathered, key=lambda fact: Form.of(fact, rules.length).value)
