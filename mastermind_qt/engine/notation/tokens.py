"""Cuts a line into numbers, words and signs, and keeps the punctuation between them."""

import re
import unicodedata
from typing import NamedTuple

PLAIN_FORMS = str.maketrans(
    {"№": "#", "≠": "?"}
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


def fold(text: str) -> str:
    """The text in lower case, without accents, and with plain digits, dashes and quotes."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text.translate(PLAIN_FORMS)).casefold()
    seen = (each for each in apart if unicodedata.category(each) not in UNSEEN)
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
