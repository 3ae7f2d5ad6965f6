"""The named variants, the limits of the others, and the ways to show a symbol."""

from dataclasses import replace
from enum import Enum, StrEnum

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.words import LETTERS

LENGTHS, SYMBOLS, ROWS = range(2, 7), range(2, 11), range(1, 21)


class Variant(StrEnum):
    STARTER = "starter"
    CLASSIC = "classic"
    WORD = "word"
    SUPER = "super"
    BULLS_AND_COWS = "bulls-and-cows"
    CUSTOM = "custom"


NAMED = {
    Variant.STARTER: Rules(3, 5, 8),
    Variant.CLASSIC: Rules(),
    Variant.WORD: Rules(5, 26, 10, words=True),
    Variant.SUPER: Rules(5, 8, 12),
    Variant.BULLS_AND_COWS: Rules(4, 10, 10, repeats=False, guess_repeats=False),
}


class Face(Enum):
    """Each with the characters that its symbols are typed and stored as."""

    COLOURS = "1234567890"
    DIGITS = "0123456789"
    LETTERS = LETTERS

    def write(self, code: Code) -> str:
        return "".join(self.value[peg] for peg in code)

    def read(self, keys: str) -> Code:
        """Or a ValueError."""
        return tuple(map(self.value.index, keys))


class DigitRules(Rules):
    """A custom board whose pegs are the digits from 0. Games and game codes cannot hold one."""

    __slots__ = ()


NUMBER_LOCK = DigitRules(3, 10)


def face_of(rules: Rules) -> Face:
    if isinstance(rules, DigitRules):
        return Face.DIGITS
    if rules.words:
        return Face.LETTERS
    return Face.DIGITS if rules.symbols == 10 and not rules.guess_repeats else Face.COLOURS


def variant_of(rules: Rules) -> Variant:
    """Leaving aside hard mode, and whether colours repeat."""
    plain = replace(rules, hard=False, repeats=rules.guess_repeats)
    return next((variant for variant, named in NAMED.items() if named == plain), Variant.CUSTOM)


def fits_the_board(rules: Rules) -> bool:
    sized = rules.length in LENGTHS and rules.rows in ROWS
    return sized and (rules.words or rules.symbols in SYMBOLS)
