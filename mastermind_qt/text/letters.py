"""What is said of a typed letter that the words do not have."""

import unicodedata

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.text import translate


def is_latin(letter: str) -> bool:
    return unicodedata.name(letter, "").startswith("LATIN")


def no_such_letter(letter: str, alphabet: Alphabet) -> str:
    text = translate("Refusal", "These words have no letter {letter}.")
    if is_latin(letter) and not is_latin(alphabet.keys[0]):
        text = translate(
            "Refusal",
            "{letter} is a Latin letter, and these words are in Cyrillic. Switch your keyboard’s "
            "layout, or click the letters.",
        )
    return text.format(letter=letter.upper())
