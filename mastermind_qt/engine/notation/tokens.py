"""Cuts a line into numbers, words and signs, and keeps the punctuation between them."""

import re
import unicodedata
from typing import NamedTuple

from mastermind_qt.engine.alphabets import LIGATURES

PLAIN_FORMS = str.maketrans(
    {"№": "#", "≠": "?"}
    | {form: pair for each, pair in LIGATURES.items() for form in (each, each.upper())}
    | dict.fromkeys("\u2010\u2011\u2012–—−", "-")
    | dict.fromkeys("‘’‚´", "'")  # noqa: RUF001
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("→⇒➡➔➜⟶", ">")
)
UNSEEN = ("Mn", "Me", "Cf")  # accents, emoji selectors, and marks with no width
PUNCTUATION = r"""\s,;:|/()\[\]{}"'`=<>&"""
# These part the pegs or end a sentence, but can also be the signs of a reply.
MARKS = r"\-.!*_•"
DATE_OR_TIME = r"\d{4}[-/.]\d\d[-/.]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d(?::\d\d)?"
TOKEN = re.compile(
    rf"([{PUNCTUATION}{MARKS}]*+)((?:{DATE_OR_TIME})(?!\d)|\d+|[^\W\d_]+|.)", re.DOTALL
)


class Token(NamedTuple):
    text: str
    gap: str  # what stands before it
    end: int


def fold(text: str, *, accents: bool = False) -> str:
    """The text in lower case, with plain digits, dashes and quotes.

    Accents are dropped, or else follow their letters.
    """
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.translate(PLAIN_FORMS)).casefold()
    unseen = UNSEEN[1:] if accents else UNSEEN
    seen = (each for each in apart if unicodedata.category(each) not in unseen)
    return "".join(str(int(each)) if each.isdecimal() else each for each in seen)


def split(folded: str) -> list[Token]:
    tokens: list[Token] = []
    while found := TOKEN.match(folded, tokens[-1].end if tokens else 0):
        gap = found[1].replace(" ", "") or found[1][:1]
        tokens.append(Token(found[2], gap, found.end()))
    return tokens


def is_blank(folded: str) -> bool:
    """Whether there is nothing but spaces and punctuation, as in the rule under a heading."""
    return not TOKEN.match(folded)
