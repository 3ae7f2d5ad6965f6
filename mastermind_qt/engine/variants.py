"""The named variants."""

from dataclasses import replace
from enum import StrEnum

from mastermind_qt.engine.alphabets import (
    COLOURS,
    DIGITS,
    ENGLISH,
    WITH_HOLE,
    WORD_LISTS,
    Alphabet,
    WordList,
)
from mastermind_qt.engine.rules import Rules


class Variant(StrEnum):
    STARTER = "starter"
    CLASSIC = "classic"
    WORD = "word"
    SUPER = "super"
    BULLS_AND_COWS = "bulls-and-cows"
    NUMBER_LOCK = "number-lock"
    CUSTOM = "custom"


def word_rules(words: WordList | str, rows: int = 10, *, hard: bool = False) -> Rules:
    """Returns the word game of a list, which may be given by its code."""
    if isinstance(words, str):
        words = WORD_LISTS.get(words, words)
    if not isinstance(words, WordList):
        raise ValueError(f"the word lists are {', '.join(WORD_LISTS)}, and not {words!r}")
    return Rules(words.length, len(words.keys), rows, hard=hard, alphabet=words)


WORD_GAMES = {code: word_rules(code) for code in WORD_LISTS}
NUMBER_LOCK = Rules(3, 10, alphabet=DIGITS)
NAMED = {
    Variant.STARTER: Rules(3, 5, 8),
    Variant.CLASSIC: Rules(),
    Variant.WORD: word_rules(ENGLISH),
    Variant.SUPER: Rules(5, 8, 12),
    Variant.BULLS_AND_COWS: Rules(4, 10, 10, repeats=False, guess_repeats=False, alphabet=DIGITS),
    Variant.NUMBER_LOCK: NUMBER_LOCK,
}
CUSTOM_ALPHABETS = {each.name: each for each in (COLOURS, WITH_HOLE, DIGITS)}


def most_kinds(alphabet: Alphabet) -> int:
    """Returns how many kinds of peg a custom board can have. A hole takes the room of one."""
    return len(alphabet.keys) - (alphabet.hole is not None)


def custom_rules(length: int, kinds: int, rows: int, alphabet: Alphabet) -> Rules:
    """Returns a board as a player describes it, with no more kinds of peg than it has room for.

    >>> custom_rules(4, 6, 10, WITH_HOLE) == Rules(4, 7, holes=True)
    True
    """
    symbols = min(kinds, most_kinds(alphabet)) + (alphabet.hole is not None)
    return Rules(length, symbols, rows, alphabet=alphabet)


def in_words(rules: Rules, words: WordList) -> Rules:
    """Returns a word game's rules for another list, and any other rules as they are."""
    if isinstance(rules.alphabet, WordList):
        return word_rules(words, rules.rows, hard=rules.hard)
    return rules


def variant_of(rules: Rules) -> Variant:
    """Hard mode, whether colours repeat, and the word list make no difference to the variant."""
    plain = replace(in_words(rules, ENGLISH), hard=False, repeats=rules.guess_repeats)
    return next((variant for variant, named in NAMED.items() if named == plain), Variant.CUSTOM)
