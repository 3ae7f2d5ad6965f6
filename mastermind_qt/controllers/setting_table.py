"""The settings that belong to no one mode. Keys and values are stored: add, but never rename."""

from dataclasses import replace
from enum import StrEnum

from mastermind_qt.engine import limits
from mastermind_qt.engine.alphabets import COLOURS, WORD_LISTS, WordList
from mastermind_qt.engine.palette import USUAL_PALETTE, Palette
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import CUSTOM_ALPHABETS, NAMED, Variant, custom_rules, in_words
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.modes import catalogue
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.setting import Choices, Setting, switch
from mastermind_qt.protocol.answers import PLAYERS, Strategy


class ThemeChoice(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Marks(StrEnum):
    SHAPES = "shapes"
    DIGITS = "digits"
    NONE = "none"


class ReplyStyle(StrEnum):
    BLACK_WHITE = "black-white"
    GREEN_SILVER = "green-silver"


class Motion(StrEnum):
    SYSTEM = "true"
    ALWAYS = "always"
    NEVER = "false"


class Contrast(StrEnum):
    SYSTEM = "system"
    NORMAL = "normal"
    HIGH = "high"


class Keyboard(StrEnum):
    USUAL = "usual"  # for the language
    QWERTY = "qwerty"
    QWERTZ = "qwertz"
    AZERTY = "azerty"


class PaletteSetting(Setting[Palette]):
    def read(self, stored: str) -> Palette:
        try:
            return Palette.read(stored)
        except ValueError:
            return self.default


LANGUAGE = Setting("language", "system", ("system", *LANGUAGES))
KEYBOARD = Setting("keyboard", Keyboard.USUAL, tuple(Keyboard))
THEME = Setting("theme", ThemeChoice.SYSTEM, tuple(ThemeChoice))
PALETTE = PaletteSetting("peg_colours", USUAL_PALETTE)
MARKS = Setting("marks", Marks.SHAPES, tuple(Marks))
REPLY_STYLE = Setting("reply_style", ReplyStyle.BLACK_WHITE, tuple(ReplyStyle))
MOTION = Setting("motion", Motion.SYSTEM, tuple(Motion))
CONTRAST = Setting("contrast", Contrast.SYSTEM, tuple(Contrast))
TEXT_SIZE = Setting("text_size", 100, (100, 115, 130, 150))  # in percent of the system's
SOUND = switch("sound", True)
CLOCK = switch("clock", False)

COACH = switch("coach", True)
HINTS_FROM = Setting("hints", Strategy.PERFECT, PLAYERS)
TRY_ROWS = switch("vet", False)
NUMBERS = switch("numbers", False)
POINTERS = switch("pointers", True)

MODE = Setting("way", catalogue.USUAL.spec.name, longest=32)
VARIANT = Setting("variant", Variant.CLASSIC, tuple(Variant))
AS_THE_LANGUAGE = "language"
WORDS = Setting("words", "unchosen", ("unchosen", AS_THE_LANGUAGE, *WORD_LISTS))  # see words.py
CUSTOM_PEGS = Setting("pegs", 4, limits.LENGTHS)
CUSTOM_ALPHABET = Setting("alphabet", COLOURS.name, tuple(CUSTOM_ALPHABETS))
CUSTOM_COLOURS = Setting("colours", 8, limits.SYMBOLS)  # or digits; a hole is not counted
CUSTOM_ROWS = Setting("rows", 10, limits.ROWS)
REPEATS = switch("repeats", True)
HARD = switch("hard", False)


def custom_board(choices: Choices) -> Rules:
    alphabet = CUSTOM_ALPHABETS[choices[CUSTOM_ALPHABET]]
    return custom_rules(
        choices[CUSTOM_PEGS], choices[CUSTOM_COLOURS], choices[CUSTOM_ROWS], alphabet
    )


def with_board(choices: Choices, board: Variant | Rules) -> Choices:
    """Chooses a variant, or the pegs of a custom board. Its rows stay as they were chosen."""
    if isinstance(board, Variant):
        return choices.having(VARIANT, board)
    return (
        choices.having(VARIANT, Variant.CUSTOM)
        .having(CUSTOM_PEGS, board.length)
        .having(CUSTOM_ALPHABET, board.alphabet.name)
        .having(CUSTOM_COLOURS, board.kinds_of_peg)
    )


def may_forbid_repeats(choices: Choices) -> bool:
    if choices[VARIANT] is Variant.CUSTOM:
        return custom_board(choices).symbols >= choices[CUSTOM_PEGS]
    return choices[VARIANT] in (Variant.STARTER, Variant.CLASSIC, Variant.SUPER)


def chosen_rules(choices: Choices, words: WordList) -> Rules:
    rules = in_words(NAMED.get(choices[VARIANT], custom_board(choices)), words)
    repeats = choices[REPEATS] if may_forbid_repeats(choices) else rules.repeats
    return replace(rules, repeats=repeats, hard=choices[HARD])


def chosen_mode(choices: Choices) -> type[Mode]:
    mode = catalogue.named(choices[MODE])
    return mode if choices[VARIANT] in mode.spec.variants else catalogue.USUAL
