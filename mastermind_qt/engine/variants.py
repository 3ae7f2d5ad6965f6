"""The named variants."""

from dataclasses import replace
from enum import StrEnum

from mastermind_qt.engine.alphabets import DIGITS, WORD_LISTS
from mastermind_qt.engine.rules import Rules


class Variant(StrEnum):
    STARTER = "starter"
    CLASSIC = "classic"
    WORD = "word"
    SUPER = "super"
    BULLS_AND_COWS = "bulls-and-cows"
    CUSTOM = "custom"


WORD_GAMES = {
    code: Rules(words.length, len(words.keys), 10, alphabet=words)
    for code, words in WORD_LISTS.items()
}
NAMED = {
    Variant.STARTER: Rules(3, 5, 8),
    Variant.CLASSIC: Rules(),
    Variant.WORD: WORD_GAMES["en"],
    Variant.SUPER: Rules(5, 8, 12),
    Variant.BULLS_AND_COWS: Rules(4, 10, 10, repeats=False, guess_repeats=False, alphabet=DIGITS),
}
NUMBER_LOCK = Rules(3, 10, alphabet=DIGITS)


def variant_of(rules: Rules) -> Variant:
    """Hard mode, and whether colours repeat, make no difference to the variant."""
    plain = replace(rules, hard=False, repeats=rules.guess_repeats)
    return next((variant for variant, named in NAMED.items() if named == plain), Variant.CUSTOM)
