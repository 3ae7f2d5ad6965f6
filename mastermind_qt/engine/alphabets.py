"""What codes are made of: colours, perhaps with a hole, digits, or the letters of a word list."""

import math
import random
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import ClassVar

from mastermind_qt.assets import resource
from mastermind_qt.engine.daily import daily_number, digest

Code = tuple[int, ...]

LIGATURES = {"œ": "oe", "æ": "ae"}  # Unicode does not take these apart


@dataclass(frozen=True)
class Alphabet:
    """Symbols of which any row is a code. A board with fewer symbols takes the first ones.

    The `name` is stored, and tells alphabets apart. Each symbol is typed and stored as its
    character in `keys`, and drawn as a tile with that character unless it is `coloured`.
    With `keyboards`, the tray is a keyboard: they give the three lines of each layout.
    The `hole`, if there is one, is the symbol for a slot that is left empty on purpose.

    >>> COLOURS.read("1120"), DIGITS.read("1120"), ENGLISH.write((2, 0, 1))
    ((0, 0, 1, 9), (1, 1, 2, 0), 'cab')
    """

    name: str
    keys: str = field(repr=False)
    _: KW_ONLY
    coloured: bool = field(default=False, repr=False)
    keyboards: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False, hash=False)
    hole: int | None = field(default=None, repr=False)

    # A code is still a code when its symbols or its slots are swapped around.
    symmetric: ClassVar[bool] = True

    def write(self, code: Iterable[int]) -> str:
        return "".join(self.keys[symbol] for symbol in code)

    def read(self, keys: str) -> Code:
        """Raises ValueError for a character that is not one of the keys."""
        return tuple(map(self.keys.index, keys))

    def keyboard(self, layout: str) -> tuple[str, ...]:
        """Returns the lines of that layout, or else of the first, or else none."""
        return self.keyboards.get(layout) or next(iter(self.keyboards.values()), ())

    @property
    def family(self) -> str:
        """Alphabets of one family have the same codes, and only show them differently."""
        return "any row"

    def for_board(self, symbols: int) -> "Alphabet":
        """Returns the alphabet as a board of so many symbols has it."""
        return self

    def check_board(self, length: int, symbols: int, repeats: bool) -> None:
        """Raises ValueError if the alphabet has no codes for such a board."""
        if not repeats and symbols < length:
            raise ValueError(
                f"without repeats, length {length} needs at least {length} symbols, not {symbols}"
            )

    def secret_count(self, length: int, symbols: int, repeats: bool) -> int:
        return int(symbols**length) if repeats else math.perm(symbols, length)

    def draw_secret(self, length: int, symbols: int, repeats: bool, rng: random.Random) -> Code:
        if repeats:
            return tuple(rng.randrange(symbols) for _ in range(length))
        return tuple(rng.sample(range(symbols), length))

    def daily_secret(self, length: int, symbols: int, day: date) -> Code:
        number = digest("classic", day)
        return tuple(number // symbols**slot % symbols for slot in range(length))

    def is_guess(self, code: Code) -> bool:
        return True

    def is_secret(self, code: Code) -> bool:
        return True

    def is_suggestible(self, code: Code) -> bool:
        """Tells whether the computer could ever guess this code."""
        return True


class ColoursAndHole(Alphabet):
    """The hole is the last symbol of its board, so each colour keeps its number and its key.

    >>> WITH_HOLE.for_board(5).read("1400"), WITH_HOLE.for_board(7).read("1400")
    ((0, 3, 4, 4), (0, 3, 6, 6))
    """

    def for_board(self, symbols: int) -> Alphabet:
        if symbols not in HOLE_ALPHABETS:
            raise ValueError(
                f"a board with holes has from {min(HOLE_ALPHABETS)} to {max(HOLE_ALPHABETS)} "
                f"symbols, the hole among them, and not {symbols}"
            )
        return HOLE_ALPHABETS[symbols]


@dataclass(frozen=True, kw_only=True)
class WordList(Alphabet):
    """Letters whose codes are the words of one `length` that are listed in a `folder`.

    The player chooses a list by its `code`. Its first keyboard is the usual one of its `language`.
    A list is read when it is first needed, and the guesses are in the order of the `keys`.
    packaging/make_words.py writes the lists.
    """

    code: str = field(repr=False)
    language: str = field(repr=False)
    length: int = field(repr=False)
    folder: Path = field(repr=False, compare=False)

    symmetric: ClassVar[bool] = False

    def fold(self, text: str) -> str:
        """Writes text in the keys, as this language's word games do. What has no key is kept.

        >>> WORD_LISTS["de"].fold("Größe"), WORD_LISTS["es"].fold("CAÑÓN"), ENGLISH.fold("Café!")
        ('grösse', 'cañon', 'cafe!')
        """
        return "".join(map(self._fold_letter, unicodedata.normalize("NFC", text.casefold())))

    def _fold_letter(self, letter: str) -> str:
        if letter in self.keys:
            return letter
        parts = unicodedata.normalize("NFKD", LIGATURES.get(letter, letter))
        bare = "".join(part for part in parts if not unicodedata.combining(part))
        return bare if all(part in self.keys for part in bare) else letter

    def spelling(self, code: Code) -> str:
        """Returns a secret as it is properly written, and any other word in its keys."""
        word = self.write(code)
        return _spellings(self).get(word, word)

    def secrets(self) -> tuple[str, ...]:
        return _listed(self.folder, "secrets")

    def guesses(self) -> tuple[str, ...]:
        return _listed(self.folder, "guesses")

    def familiar(self) -> tuple[str, ...]:
        """Hints are drawn from these: the secrets, and the commonest of the other guesses."""
        return _listed(self.folder, "familiar")

    def suggestible(self) -> list[str]:
        """The computer can crack these: every guess that is not offensive."""
        never = set(_listed(self.folder, "never-suggested"))
        return [word for word in self.guesses() if word not in never]

    def daily_cycle(self) -> tuple[str, ...]:
        return _listed(self.folder, "daily")

    @property
    def family(self) -> str:
        return self.name

    def check_board(self, length: int, symbols: int, repeats: bool) -> None:
        if (length, symbols, repeats) != (self.length, len(self.keys), True):
            raise ValueError(
                f"words have length {self.length}, {len(self.keys)} symbols and repeats"
            )

    def secret_count(self, length: int, symbols: int, repeats: bool) -> int:
        return len(self.secrets())

    def draw_secret(self, length: int, symbols: int, repeats: bool, rng: random.Random) -> Code:
        return self.read(rng.choice(self.secrets()))

    def daily_secret(self, length: int, symbols: int, day: date) -> Code:
        cycle, secrets = self.daily_cycle(), set(self.secrets())
        word = cycle[(daily_number(day) - 1) % len(cycle)]
        if word not in secrets:
            word = min(secrets - set(cycle), key=lambda spare: digest(word, spare))
        return self.read(word)

    def is_guess(self, code: Code) -> bool:
        return self.write(code) in self.guesses()

    def is_secret(self, code: Code) -> bool:
        return self.write(code) in self.secrets()

    def is_suggestible(self, code: Code) -> bool:
        return self.write(code) in self.suggestible()


@cache
def _listed(folder: Path, name: str) -> tuple[str, ...]:
    return tuple((folder / f"{name}.txt").read_text(encoding="utf-8").split())


@cache
def _spellings(words: WordList) -> dict[str, str]:
    """The English lists have no such file, since their keys spell every secret."""
    if not (words.folder / "spellings.txt").exists():
        return {}
    return {words.fold(proper): proper for proper in _listed(words.folder, "spellings")}


COLOURS = Alphabet("colours", "1234567890", coloured=True)
DIGITS = Alphabet("digits", "0123456789")
HOLE_KEY = COLOURS.keys[-1]  # it takes the place of the tenth colour
HOLE_ALPHABETS = {
    colours + 1: ColoursAndHole(
        "colours-and-hole",
        COLOURS.keys[:colours] + HOLE_KEY + COLOURS.keys[colours:-1],
        coloured=True,
        hole=colours,
    )
    for colours in range(1, len(COLOURS.keys))
}
WITH_HOLE = HOLE_ALPHABETS[7]  # as in the box; `Rules` fits it to any other board

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_LATIN_KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
}


def _shipped(code: str, length: int, keys: str, **keyboards: tuple[str, ...]) -> WordList:
    return WordList(
        "letters" if code == "en" else f"words-{code}",  # the first list was stored by that name
        keys,
        code=code,
        language=code.partition("-")[0],
        length=length,
        folder=resource("words", code),
        keyboards=keyboards,
    )


# Game codes hold a letter as its place in the keys, so their order never changes.
WORD_LISTS = {
    words.code: words
    for words in (
        _shipped("en", 5, _LATIN, **_LATIN_KEYBOARDS),
        _shipped("en-4", 4, _LATIN, **_LATIN_KEYBOARDS),
        _shipped("en-6", 6, _LATIN, **_LATIN_KEYBOARDS),
        _shipped("de", 5, f"{_LATIN}äöü", qwertz=("qwertzuiopü", "asdfghjklöä", "yxcvbnm")),
        _shipped(
            "es", 5, "abcdefghijklmnñopqrstuvwxyz", qwerty=("qwertyuiop", "asdfghjklñ", "zxcvbnm")
        ),
        # AZERTY comes first. Canada types French on QWERTY, and Switzerland on QWERTZ.
        _shipped("fr", 5, _LATIN, **{"azerty": _LATIN_KEYBOARDS["azerty"]} | _LATIN_KEYBOARDS),
        _shipped(
            "ru",
            5,
            "абвгдежзийклмнопрстуфхцчшщъыьэюя",
            jcuken=("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
        ),
    )
}
ENGLISH = WORD_LISTS["en"]
ALPHABETS = {each.name: each for each in (COLOURS, WITH_HOLE, DIGITS, *WORD_LISTS.values())}
