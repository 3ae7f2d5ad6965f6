"""What a sentence draws, each with the words that are spoken in its place."""

from collections import Counter
from collections.abc import Iterable

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import code_in_prose
from mastermind_qt.text.numbers import all_of, numbers_from_one, times
from mastermind_qt.text.sentences import Pegs, Reply, RowName, Sentence


def peg(symbol: int, rules: Rules) -> Sentence:
    return pegs([symbol], rules)


def pegs(symbols: Iterable[int], rules: Rules) -> Sentence:
    """Pegs in no order, spoken as "red (twice) and blue" or "the letters A, B and C"."""
    counts, said = Counter(symbols), wording(rules.alphabet)
    #: {times} is "twice" or "3 times".
    again = translate("Fact", "{peg} ({times})")
    spoken = all_of(
        (again if count > 1 else "{peg}").format(peg=said.name_in_sentence(s), times=times(count))
        for s, count in counts.items()
    ).spoken
    if counts.total() == len(counts) > 2 and (several := said.several):
        spoken = several.format(names=all_of(map(said.name, counts)).spoken)
    return Sentence((Pegs(spoken, tuple(counts.elements()), rules),) if counts else ())


def code(guess: Code, rules: Rules) -> Sentence:
    """A whole guess, spoken as "red, red, blue" or "CRANE"."""
    return Sentence((Pegs(code_in_prose(guess, rules.alphabet), guess, rules),))


def reply(feedback: Feedback, rules: Rules) -> Sentence:
    """The small pegs on their plate, spoken as "1 in place, 2 misplaced"."""
    spoken = wording(rules.alphabet).short_reply(feedback)
    return Sentence((Reply(spoken, feedback, rules.length),))


def row(*rows: int) -> Sentence:
    """The number of a row, or "1, 2 and 4". Rows count from 0, and the text has the noun."""
    return Sentence((RowName(numbers_from_one(rows)),))


def row_with_reply(index: int, feedback: Feedback, rules: Rules) -> Sentence:
    """A row's number, and its reply unspoken, for a sentence that tells of it in words."""
    return Sentence((*row(index).pieces, Reply("", feedback, rules.length)))
