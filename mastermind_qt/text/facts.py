"""Facts about the code, in sentences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Sized
from functools import reduce

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, Form, at, not_at
from mastermind_qt.text import inline
from mastermind_qt.text.numbers import either_of, numbers_from_one, times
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
    """Of any facts or marks, those of either-or too."""
    plain, others = list[Fact](), []
    for fact in facts:
        parts = fact.parts(rules.length)
        if not parts or len(fact.symbols) > 1:
            others.append(either_or(fact, rules))
        elif len(parts) > 1 and fact.least == fact.most:
            exactly = translate("Fact", "{peg} is in the code exactly {times}.")
            others.append(_fill(exactly, fact, rules))
        else:
            plain += parts
    stated = (_fill(_stated(fact, rules.length), fact, rules) for fact in _gathered(plain, rules))
    return paragraph([*stated, *others])


def conclusion(facts: Iterable[Fact], rules: Rules) -> Sentence:
    """Of plain facts, or of one either-or fact."""
    found = list(facts)
    if not found[0].parts(rules.length):
        return _fill_either(_either_concluded(found[0], rules.length), found[0], rules)
    first, *others = _gathered(found, rules)
    stated = (_fill(_stated(fact, rules.length), fact, rules) for fact in others)
    return paragraph([_fill(_concluded(first, rules.length), first, rules), *stated])


def either_or(fact: Fact, rules: Rules) -> Sentence:
    """A short line, such as "Exactly one peg is red or blue."."""
    text = _anywhere(fact) if len(fact.slots) == rules.length else _in_some_slots(fact)
    return paragraph([_fill_either(text, fact, rules)])


def either_peg(symbols: Iterable[int], rules: Rules) -> Sentence:
    return either_of(inline.peg(symbol, rules) for symbol in symbols)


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


def _anywhere(fact: Fact) -> str:
    _, slots, least, most = fact
    if not most:
        #: In all of these, {either} is one peg or a choice, such as "red, blue or green".
        return translate("Fact", "No peg is {either}.")
    if least == most:
        return translate("Fact", "Exactly %n peg(s) is/are {either}.", None, least)
    if not least:
        return translate("Fact", "At most %n peg(s) is/are {either}.", None, most)
    if most == len(slots):
        return translate("Fact", "At least %n peg(s) is/are {either}.", None, least)
    return translate("Fact", "From {least} to %n peg(s) is/are {either}.", None, most)


def _in_some_slots(fact: Fact) -> str:
    symbols, slots, least, most = fact
    if not most:
        return translate("Fact", "No peg in slot(s) {slots} is {either}.", None, len(slots))
    if len(slots) == 1 == least:
        return translate("Fact", "Slot {slots} holds {either}.")
    if len(symbols) == 1 == least and most == len(slots):
        #: {any_slot} is a choice of numbers, such as "1 or 2".
        return translate("Fact", "{either} is in slot {any_slot}.")
    if least == most:
        return translate("Fact", "In slots {slots}, exactly %n peg(s) is/are {either}.", None, most)
    if not least:
        return translate("Fact", "In slots {slots}, at most %n peg(s) is/are {either}.", None, most)
    if most == len(slots):
        return translate(
            "Fact", "In slots {slots}, at least %n peg(s) is/are {either}.", None, least
        )
    return translate(
        "Fact", "In slots {slots}, from {least} to %n peg(s) is/are {either}.", None, most
    )


def _either_concluded(fact: Fact, length: int) -> str:
    """Of the forms that a step can find."""
    if len(fact.slots) < length:
        return translate(
            "Fact", "So in slots {slots}, exactly %n peg(s) is/are {either}.", None, fact.least
        )
    if fact.least == fact.most:
        return translate(
            "Fact", "So exactly %n peg(s) of the code is/are {either}.", None, fact.least
        )
    return translate("Fact", "So at least %n peg(s) of the code is/are {either}.", None, fact.least)


def _fill_either(text: str, fact: Fact, rules: Rules) -> Sentence:
    either, any_slot = either_peg(fact.symbols, rules), either_of(str(s + 1) for s in fact.slots)
    slots = numbers_from_one(fact.slots)
    return fill(text, either=either, any_slot=any_slot, slots=slots, least=fact.least)


def _fill(text: str, fact: Fact, rules: Rules) -> Sentence:
    numbers, pegs = [str(slot + 1) for slot in fact.slots], inline.pegs(fact.symbols, rules)
    #: Joins the slots in "not in slot 1, 2 or 4", such as "{others}, nor in slot {next}".
    in_none = denied(numbers, translate("Fact", "{others}, {next}")) if len(numbers) > 1 else {}
    slots, often = numbers_from_one(fact.slots), times(fact.least or fact.most)
    return fill(text, peg=pegs, pegs=pegs, slots=slots, times=often, **in_none)


def _gathered(facts: Iterable[Fact], rules: Rules) -> Sequence[Fact]:
    """One for each sentence: here a fact with several symbols holds for each of them."""
    alike: dict[tuple[tuple[int, ...], int, int], list[int]] = defaultdict(list)
    for fact in _by_symbol(facts, rules.length):
        alike[fact[1:]] += fact.symbols
    gathered = [Fact(tuple(symbols), *rest) for rest, symbols in alike.items()]
    return sorted(gathered, key=lambda fact: Form.of(fact, rules.length).value)


def _by_symbol(facts: Iterable[Fact], length: int) -> list[Fact]:
    """Joins the slots that one symbol is in, and those that it is not in."""
    joined: dict[tuple[int, Form], Fact] = {}
    for fact in facts:
        key = symbol, form = fact.symbols[0], Form.of(fact, length)
        old = joined.get(key, fact)
        if form in (Form.AT, Form.NOT_AT):
            joined[key] = (at if form is Form.AT else not_at)(symbol, {*old.slots, *fact.slots})
        else:
            joined[key] = fact._replace(
                least=max(old.least, fact.least), most=min(old.most, fact.most)
            )
    return list(joined.values())
