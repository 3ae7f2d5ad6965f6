"""The names of the variants, and how to open in each."""

from mastermind_qt.engine.alphabets import COLOURS, DIGITS, WITH_HOLE, WordList
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import Variant, variant_of
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import list_wording, wording
from mastermind_qt.text.board import pegs_name
from mastermind_qt.text.language import language_in_use


def family_name(variant: Variant) -> str:
    return {
        #: The small board, for a first game.
        Variant.STARTER: translate("Variant", "Starter"),
        Variant.CLASSIC: translate("Variant", "Classic"),
        #: The word game, whatever its words.
        Variant.WORD: translate("Variant", "Word"),
        #: The larger board: Super Mastermind.
        Variant.SUPER: translate("Variant", "Super"),
        Variant.BULLS_AND_COWS: translate("Variant", "Bulls and Cows"),
        Variant.NUMBER_LOCK: translate("Variant", "Number lock"),
        Variant.CUSTOM: translate("Variant", "Custom"),
    }[variant]


def custom_alphabet_names() -> dict[str, str]:
    return {
        COLOURS.name: translate("Variant", "Colours"),
        WITH_HOLE.name: translate("Variant", "Colours and a hole"),
        DIGITS.name: translate("Variant", "Digits"),
    }


def short_name(rules: Rules) -> str:
    """For a title. It names the words, unless they are the usual ones of the game's language."""
    words = rules.alphabet
    if isinstance(words, WordList) and words.code != language_in_use():
        return list_wording(words).game
    return family_name(variant_of(rules))


def variant_name(rules: Rules) -> str:
    """All that sets these rules apart."""
    variant = variant_of(rules)
    name = family_name(variant)
    if isinstance(rules.alphabet, WordList):
        name = list_wording(rules.alphabet).game
        if variant is Variant.CUSTOM:
            #: {name} is that of a word game, such as "Word (German)".
            name = translate("Variant", "{name}, %n row(s)", None, rules.rows).format(name=name)
    elif variant is Variant.CUSTOM:
        sized = translate("Variant", "Custom {pegs}×{colours}, %n row(s)", None, rules.rows)
        name = sized.format(pegs=rules.length, colours=rules.kinds_of_peg)
        name = wording(rules.alphabet).custom.format(name=name)
    no_repeats = not rules.repeats and variant is not Variant.BULLS_AND_COWS
    return {
        (False, False): "{name}",
        #: {name} is that of a variant, such as Classic, here and in the next two.
        (True, False): translate("Variant", "{name}, no repeats"),
        (False, True): translate("Variant", "{name}, hard"),
        (True, True): translate("Variant", "{name}, no repeats, hard"),
    }[no_repeats, rules.hard].format(name=name)


def knows_best_opening(rules: Rules) -> bool:
    """The one known is 1123, on the classic board, wherever it may be played."""
    classic = (rules.length, rules.symbols) == (4, 6) and rules.alphabet.coloured
    return classic and rules.rows > 3 and _may_repeat(rules)


def opening(rules: Rules) -> str:
    if not _may_repeat(rules):
        return translate("Tip", "Every opening is as good as any other.")
    if knows_best_opening(rules):
        #: {guess} is such as "red, red, blue, green".
        text = translate("Tip", "The best opening is a pair and two singles: {guess}.")
        return text.format(guess=pegs_name((0, 0, 1, 2), rules.alphabet))
    return wording(rules.alphabet).opening


def _may_repeat(rules: Rules) -> bool:
    return rules.repeats or (rules.guess_repeats and not rules.hard)
