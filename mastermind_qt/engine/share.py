"""Game codes, such as MM1-4F7KQ-9ZT2B-XW0HD. The format is in docs/developer/data.md."""

import re
import unicodedata
from enum import Enum
from typing import NamedTuple

from mastermind_qt.engine.daily import digest
from mastermind_qt.engine.encoding import FLAGS, SIZES, read_rules, write_rules
from mastermind_qt.engine.rules import Code, Rules

LONGEST_TEXT = 10_000
TAGS = 512
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
CHARACTERS = 15
PAYLOAD = 1 << 50
# A prime, so that no wrong character and no swap of neighbours keeps the remainder.
CHECK, CHECK_ROOM, REMAINDER = 33_554_393, 1 << 25, 1
SCRAMBLE = 0x278DDE6E5FD29
FIELDS = (8, 32, 32, 2, 2, 2, 2, TAGS)  # the room for the sizes, the flags and the tag
# Without a sound check, only its look tells a code from prose such as "hmm 3 guesses".
LIKE_A_CODE = re.compile(r"(?<![0-9A-Z])(MM1|M M 1|MM[IL]-)")
LIKE_A_NEWER_CODE = re.compile(r"(?<![0-9A-Z])MM[2-9]([^\w\s]?[0-9A-Z]{5}){2}")


class Shared(NamedTuple):
    """`tag` tells apart games that happen to have the same secret."""

    rules: Rules
    secret: Code
    tag: int

    @property
    def game_id(self) -> str:
        """It ends in the tag, so that sharing the game again gives the same game code."""
        return f"{(digest(encode(self)) >> 128) // TAGS * TAGS + self.tag:032x}"


def tag_of(game_id: str) -> int:
    return int(game_id, 16) % TAGS


class ShareCodeErrorKind(Enum):
    TOO_LONG = "the text is longer than 10,000 characters"
    NO_CODE = "there is no game code in it; one begins with MM1"
    MISTYPED = "the game code is mistyped or incomplete"
    NEWER = "the game code is mistyped, or from a newer version of Mastermind"


class ShareCodeError(ValueError):
    def __init__(self, kind: ShareCodeErrorKind) -> None:
        super().__init__(kind.value)
        self.kind = kind


def encode(shared: Shared) -> str:
    rules, number = shared.rules, 0
    for peg in shared.secret:
        number = number * rules.symbols + peg
    fields = write_rules(rules)
    values = (*(fields[name] for name in (*SIZES, *FLAGS)), shared.tag)
    for value, room in zip(reversed(values), reversed(FIELDS), strict=True):
        number = number * room + value
    # Mixed twice, so that every character depends on the whole secret.
    number = number * SCRAMBLE % PAYLOAD
    number = (number ^ number >> 25) * SCRAMBLE % PAYLOAD * CHECK_ROOM
    number += (REMAINDER - number) % CHECK
    text = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(CHARACTERS)))
    return f"MM1-{text[:5]}-{text[5:10]}-{text[10:]}"


def decode(text: str) -> Shared:
    """The first sound code in `text`, whatever its case, its spacing and the words around it."""
    if len(text) > LONGEST_TEXT:
        raise ShareCodeError(ShareCodeErrorKind.TOO_LONG)
    text = unicodedata.normalize("NFKC", text).upper()
    readable = re.sub("[^0-9A-Z]", "", text).translate(LOOKALIKES)
    for found in re.finditer(f"(?=MM1([{ALPHABET}]{{{CHARACTERS}}}))", readable):
        if (shared := _unpack(found[1])) is not None:
            return shared
    if LIKE_A_CODE.search(text):
        raise ShareCodeError(ShareCodeErrorKind.MISTYPED)
    raise ShareCodeError(
        ShareCodeErrorKind.NEWER if LIKE_A_NEWER_CODE.search(text) else ShareCodeErrorKind.NO_CODE
    )


def _unpack(characters: str) -> Shared | None:
    number = 0
    for character in characters:
        number = number * 32 + ALPHABET.index(character)
    if number % CHECK != REMAINDER:
        return None
    unscramble = pow(SCRAMBLE, -1, PAYLOAD)
    number = number // CHECK_ROOM * unscramble % PAYLOAD
    number = (number ^ number >> 25) * unscramble % PAYLOAD
    values = []
    for room in FIELDS:
        number, value = divmod(number, room)
        values.append(value)
    length, symbols, rows, *flags, tag = values
    fields = zip((*SIZES, *FLAGS), (length, symbols, rows, *map(bool, flags)), strict=True)
    try:
        rules = read_rules(dict(fields))
        secret = rules.check_secret(number // symbols**n % symbols for n in reversed(range(length)))
    except ValueError:
        return None
    return Shared(rules, secret, tag) if number < symbols**length else None
