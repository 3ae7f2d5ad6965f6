"""The spoken names of things on the board. Assistive tools rely on the English forms."""

from collections.abc import Iterable

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.play.notebook import Note
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import wording


def symbol_name(symbol: int, alphabet: Alphabet) -> str:
    return wording(alphabet).name(symbol)


def symbol_key(symbol: int, alphabet: Alphabet) -> str:
    """The key that places a symbol."""
    return alphabet.keys[symbol].upper()


def key_range(rules: Rules) -> dict[str, str]:
    return wording(rules.alphabet).key_range(rules)


def pegs_name(code: Code, alphabet: Alphabet) -> str:
    return in_a_list(symbol_name(symbol, alphabet) for symbol in code)


def code_in_prose(code: Code, alphabet: Alphabet) -> str:
    if alphabet.coloured:
        return pegs_name(code, alphabet)
    return "".join(symbol_key(symbol, alphabet) for symbol in code)


def slot_name(slot: int, peg: int | None, alphabet: Alphabet) -> str:
    content = translate("Board", "empty") if peg is None else symbol_name(peg, alphabet)
    return translate("Board", "Slot {number}: {peg}").format(number=slot + 1, peg=content)


def row_name(row: int, clue: Clue | None, alphabet: Alphabet) -> str:
    if clue is None:
        return translate("Board", "Guess {number}: not played").format(number=row + 1)
    return translate(
        "Board", "Guess {number}: {pegs}. {exact} in place, {misplaced} misplaced."
    ).format(number=row + 1, pegs=pegs_name(clue.guess, alphabet), **clue.feedback._asdict())


def code_name(code: Code | None, alphabet: Alphabet) -> str:
    if code is None:
        return translate("Board", "Code: hidden")
    return translate("Board", "Code: {pegs}").format(pegs=pegs_name(code, alphabet))


def note_name(note: Note) -> str:
    return {
        Note.OPEN: translate("Board", "open"),
        Note.RULED_OUT: translate("Board", "ruled out"),
        Note.CERTAIN: translate("Board", "certain"),
    }[note]


def in_a_list(parts: Iterable[str]) -> str:
    #: Between the items of a list.
    return translate("Board", ", ").join(parts)


def labelled(label: str, value: str) -> str:
    return translate("Board", "{label}: {value}").format(label=label, value=value)


def sentence(words: str) -> str:
    """A heading or a label with a full stop, at which a screen reader pauses."""
    if words.endswith(("!", "?", "…")):
        return words
    return translate("Board", "{words}.").format(words=words)
