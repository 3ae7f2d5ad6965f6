"""A player's name, which is only ever text."""

import unicodedata
from enum import Enum

LONGEST_NAME = 30
UNSEEN = ("Cf", "Mn", "Me", "Zs")  # categories of characters that show nothing by themselves


class NameFault(Enum):
    EMPTY = "a name needs at least one letter, digit or sign"
    TOO_LONG = f"a name has at most {LONGEST_NAME} characters"
    NOT_TEXT = "the name holds a character that cannot be shown"
    TAKEN = "another player has this name"


class BadNameError(ValueError):
    def __init__(self, fault: NameFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def tidy_name(text: str) -> str:
    """Returns the name with single spaces, or raises a BadNameError.

    >>> tidy_name("  Ada   <b>L</b> ")
    'Ada <b>L</b>'
    """
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > LONGEST_NAME:
        raise BadNameError(NameFault.TOO_LONG)
    categories = set(map(unicodedata.category, name))
    if categories & {"Cc", "Cs"}:
        raise BadNameError(NameFault.NOT_TEXT)
    if not categories.difference(UNSEEN):
        raise BadNameError(NameFault.EMPTY)
    return name


def same_name(first: str, second: str) -> bool:
    """Case makes no difference, and nor does the way in which a letter is encoded.

    >>> same_name("JÜRGEN WEISS", "Ju\\u0308rgen Weiß"), same_name("Jürgen", "Jurgen")
    (True, False)
    """

    def folded(name: str) -> str:
        return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())

    return folded(first) == folded(second)
