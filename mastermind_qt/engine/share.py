"""Game codes, such as MM1-4F7KQ-9ZT2B-XW0HD. The formats are in docs/developer/data.md."""

import re
import unicodedata
from collections.abc import Mapping
from enum import Enum
from typing import Any, NamedTuple

from mastermind_qt.engine.daily import digest
from mastermind_qt.engine.encoding import FLAGS, SIZES, read_rules, write_rules
from mastermind_qt.engine.rules import Code, Rules

LONGEST_TEXT = 10_000
TAGS = 512
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011")
GROUP = 5  # characters between hyphens
# A prime, so that no wrong character and no swap of two keeps the remainder.
CHECK, CHECK_BITS, REMAINDER = 33_554_393, 25, 1
# An MM2 code holds its alphabet as a place in this list, so add only to its end.
NUMBERED = (
    "colours",
    "digits",
    "letters",
    *(f"words-{code}" for code in ("en-4", "en-6", "de", "es", "fr", "ru")),
    "colours-and-hole",
)
# Without a sound check, only its look tells a code from prose such as "a 16 mm2 cable would do".
LIKE_A_CODE = re.compile(
    r"(?<![0-9A-Z])(MM1|M M [12]|MM[IL]-|MM2([^\w\s]?[0-9A-Z]{4}|(\s+[0-9A-Z]{5}){3}))"
)
LIKE_A_NEWER_CODE = re.compile(r"(?<![0-9A-Z])MM[3-9]([^\w\s]?[0-9A-Z]{5}){2}")


class Layout(NamedTuple):
    """One kind of game code. It turns a game's number into characters, and back."""

    prefix: str
    characters: int
    fields: Mapping[str, int]  # the bits of each, from the lowest; the secret takes the rest
    scramble: int  # odd, so that it can be undone

    @property
    def bits(self) -> int:
        return 5 * self.characters - CHECK_BITS

    def write(self, values: Mapping[str, int], secret: int) -> str:
        number = secret
        for name, bits in reversed(list(self.fields.items())):
            number = number << bits | values.get(name, 0)
        if number >> self.bits:
            raise ValueError("a game code has no room for this secret")
        number = self._mixed(number, self.scramble) << CHECK_BITS
        number += (REMAINDER - number) % CHECK
        places = reversed(range(self.characters))
        text = "".join(ALPHABET[number >> 5 * place & 31] for place in places)
        groups = (text[start : start + GROUP] for start in range(0, len(text), GROUP))
        return "-".join([self.prefix, *groups])

    def read(self, characters: str) -> tuple[dict[str, int], int] | None:
        """Returns the fields and the secret, or None if the check fails."""
        number = 0
        for character in characters:
            number = number * 32 + ALPHABET.index(character)
        if len(characters) != self.characters or number % CHECK != REMAINDER:
            return None
        number = self._mixed(number >> CHECK_BITS, pow(self.scramble, -1, 1 << self.bits))
        values = {}
        for name, bits in self.fields.items():
            number, values[name] = divmod(number, 1 << bits)
        return values, number

    def _mixed(self, number: int, factor: int) -> int:
        """Mixes twice, so that every character depends on the whole secret."""
        room = 1 << self.bits
        number = number * factor % room
        return (number ^ number >> (self.bits + 1) // 2) * factor % room


MM1 = Layout(
    "MM1",
    15,
    {"length": 3, "symbols": 5, "rows": 5, **dict.fromkeys(FLAGS, 1), "tag": 9},
    0x278DDE6E5FD29,
)
MM2 = Layout(
    "MM2",
    20,
    {
        "length": 4,
        "symbols": 6,
        "rows": 5,
        "repeats": 1,
        "guess_repeats": 1,
        "hard": 1,
        "later_rules": 3,
        "alphabet": 6,
        "tag": 9,
        "attempt": 2,
    },
    0x4F1BBCDCBFA53E0AF9D,
)
LAYOUTS = {layout.prefix: layout for layout in (MM1, MM2)}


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
    NO_CODE = "there is no game code in it; one begins with MM1 or MM2"
    MISTYPED = "the game code is mistyped or incomplete"
    NEWER = "the game code is mistyped, or from a newer version of Mastermind"


class ShareCodeError(ValueError):
    def __init__(self, kind: ShareCodeErrorKind) -> None:
        super().__init__(kind.value)
        self.kind = kind


def encode(shared: Shared) -> str:
    rules, secret = shared.rules, 0
    for peg in shared.secret:
        secret = secret * rules.symbols + peg
    fields = write_rules(rules) | {"tag": shared.tag}
    if _suits_version_1(fields):
        return MM1.write(fields, secret)
    fields["alphabet"] = NUMBERED.index(rules.alphabet.name)
    attempts = (MM2.write(fields | {"attempt": each}, secret) for each in range(4))
    return next(text for text in attempts if not _could_pass_for_mm1(text))


def _suits_version_1(fields: Mapping[str, Any]) -> bool:
    """These limits are those of version 1.0, and do not follow the present ones."""
    sized = fields["length"] <= 6 and fields["rows"] <= 20
    return sized and "alphabet" not in fields and (fields["words"] or fields["symbols"] <= 10)


def _could_pass_for_mm1(text: str) -> bool:
    """Version 1.0 would call it mistyped, or a 1 in place of its 2 would pass the check."""
    characters = text.removeprefix(MM2.prefix).replace("-", "")
    return MM1.prefix in characters or MM1.read(characters[: MM1.characters]) is not None


def decode(text: str) -> Shared:
    """The first sound code in `text`, whatever its case, its spacing and the words around it."""
    if len(text) > LONGEST_TEXT:
        raise ShareCodeError(ShareCodeErrorKind.TOO_LONG)
    text = unicodedata.normalize("NFKC", text).upper()
    readable = re.sub("[^0-9A-Z]", "", text).translate(LOOKALIKES)
    unknown = False  # whether a code passed its check, but holds no game that this version has
    for found in re.finditer(f"(?=(MM[12])([{ALPHABET}]{{,{MM2.characters}}}))", readable):
        layout = LAYOUTS[found[1]]
        if (contents := layout.read(found[2][: layout.characters])) is None:
            continue
        try:
            return _game(*contents)
        except (ValueError, IndexError):
            unknown |= layout is MM2
    if not unknown and LIKE_A_CODE.search(text):
        raise ShareCodeError(ShareCodeErrorKind.MISTYPED)
    newer = unknown or LIKE_A_NEWER_CODE.search(text)
    raise ShareCodeError(ShareCodeErrorKind.NEWER if newer else ShareCodeErrorKind.NO_CODE)


def holds_several_codes(text: str) -> bool:
    """Those that are mistyped or cut short count too."""
    return len(re.findall("(?<![0-9A-Z-])MM[12]", text.upper())) > 1


def _game(values: Mapping[str, int], number: int) -> Shared:
    fields: dict[str, Any] = {name: values[name] for name in SIZES}
    fields |= {name: bool(values[name]) for name in FLAGS if name in values}
    if "alphabet" in values:
        fields["alphabet"] = NUMBERED[values["alphabet"]]
    rules = read_rules(fields)
    if values.get("later_rules") or number >= rules.symbols**rules.length:
        raise ValueError("this version has no such game")
    pegs = (number // rules.symbols**n % rules.symbols for n in reversed(range(rules.length)))
    return Shared(rules, rules.check_secret(pegs), values["tag"])
