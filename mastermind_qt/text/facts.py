"""Facts about the code, in sentences, and the names of the pegs in them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence, Sized
from functools import reduce

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Fact, Form
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.numbers import all_of, numbers_from_one

translate = QCoreApplication.translate


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def peg(symbol: int, rules: Rules) -> str:
    """As the subject or the object of a sentence, where "7" or "A" alone would mislead."""
    return wording(rules.alphabet).name_in_sentence(symbol)


def one_or_several(items: Sized) -> int:
    """Chooses the plural form for a list. Its length will not do: 21 is singular in Russian."""
    return min(len(items), 2)


def pegs(symbols: Iterable[int], rules: Rules) -> str:
    """As in "red (twice) and blue", or "the letters A, B and C"."""
    counts, said = Counter(symbols), wording(rules.alphabet)
    if counts.total() == len(counts) > 2 and (several := said.several()):
        return several.format(names=all_of(map(said.name, counts)))
    #: {times} is "twice" or "3 times".
    again = translate("Fact", "{peg} ({times})")
    return all_of(
        (again if count > 1 else "{peg}").format(peg=peg(symbol, rules), times=times(count))
        for symbol, count in counts.items()
    )


def denied(parts: Sequence[str], comma: str) -> dict[str, str]:
    """The {others} and the {last} of a sentence that denies each of several things.

    Many languages repeat a word before each of them, so a translated `comma` joins the others.
    """
    others = reduce(lambda listed, part: comma.format(others=listed, next=part), parts[:-1])
    return {"others": others, "last": parts[-1]}


def pegs_in_slots(facts: Iterable[Fact], rules: Rules) -> list[str]:
    return [
        translate("Fact", "{peg} (slot(s) {slots})", None, len(fact.slots)).format(
            peg=peg(fact.symbols[0], rules), slots=numbers_from_one(fact.slots)
        )
        for fact in facts
    ]


def times(count: int) -> str:
    if count > 2:
        return translate("Fact", "%n time(s)", None, count)
    return translate("Fact", "once") if count == 1 else translate("Fact", "twice")


def statements(facts: Iterable[Fact], rules: Rules) -> list[str]:
    return [_fill(_stated(fact, rules.length), fact, rules) for fact in _gathered(facts, rules)]


def conclusion(facts: Iterable[Fact], rules: Rules) -> list[str]:
    first, *others = _gathered(facts, rules)
    stated = (_fill(_stated(fact, rules.length), fact, rules) for fact in others)
    return [_fill(_concluded(first, rules.length), first, rules), *stated]


def supposition(fact: Fact, rules: Rules) -> str:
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


def _fill(text: str, fact: Fact, rules: Rules) -> str:
    numbers = [str(slot + 1) for slot in fact.slots]
    values = {"slots": all_of(numbers), "times": times(fact.least or fact.most)}
    if len(numbers) > 1:
        #: Joins the slots in "not in slot 1, 2 or 4", such as "{others}, nor in slot {next}".
        values |= denied(numbers, translate("Fact", "{others}, {next}"))
    return capital(text.format(pegs=pegs(fact.symbols, rules), **values))


def _gathered(facts: Iterable[Fact], rules: Rules) -> Sequence[Fact]:
    """One for each sentence: here a fact with several symbols holds for each of them."""
    alike: dict[tuple[tuple[int, ...], int, int], list[int]] = defaultdict(list)
    for fact in facts:
        alike[fact[1:]] += fact.symbols
    gathered = [Fact(tuple(symbols), *rest) for rest, symbols in alike.items()]
    return sorted(gathered, key=lambda fact: Form.of(fact, rules.length).value)
