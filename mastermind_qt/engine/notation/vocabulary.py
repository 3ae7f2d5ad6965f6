"""What words mean, in each of the game's languages. They are listed in vocabulary.toml."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache

from mastermind_qt.assets import resource
from mastermind_qt.engine.notation.tokens import fold
from mastermind_qt.engine.palette import PegColour

COLOURS = (*map(str, PegColour), "silver")
EMOJI = {
    emoji: colour
    for colour, listed in {
        "red": "🔴🟥❤",
        "blue": "🔵🟦💙",
        "green": "🟢🟩💚",
        "yellow": "🟡🟨💛",
        "purple": "🟣🟪💜",
        "orange": "🟠🟧🧡",
        "cyan": "🩵",
        "pink": "🩷",
        "brown": "🟤🟫🤎",
        "grey": "🩶",
        "black": "⚫⬛🖤",
        "white": "⚪⬜🤍",
    }.items()
    for emoji in listed
}
NUMBERS = "0123456789T"  # from zero to ten


class Meaning(StrEnum):
    """A meaning or a number is one character, so that a pattern can match a phrase."""

    ARTICLE = "a"
    NONE = "Z"
    ALL = "A"
    BOTH = "B"
    OTHER = "O"
    RIGHT = "R"
    WRONG = "W"
    PLACE = "P"
    NOT = "N"
    AMONG = "M"
    AND = ","
    AT = "I"
    IN_PLACE = "X"
    MISPLACED = "Y"
    DIGIT = "D"
    COLOUR = "C"
    PEG = "G"
    WIN = "V"
    ROW = "L"
    CODE = "K"
    REPLY = "F"
    REPEAT = "E"
    DIFFERENT = "U"
    HEDGE = "?"
    MEANS = "="
    IGNORED = " "
    UNKNOWN = "_"


@cache
def _languages() -> tuple[dict[str, str], ...]:
    listed = tomllib.loads(resource("vocabulary.toml").read_text(encoding="utf-8"))
    return tuple({key: fold(words) for key, words in each.items()} for each in listed.values())


def _pattern(groups: Iterable[str]) -> re.Pattern[str]:
    """The number of the group that matches tells which list a word is in."""
    return re.compile("|".join(f"({each.replace('*', '.*') or '(?!)'})" for each in groups))


@cache
def _dictionaries() -> list[tuple[re.Pattern[str], str]]:
    meanings = [each for each in Meaning if each is not Meaning.UNKNOWN]
    dictionaries = []
    for words in _languages():
        lists = [words[each.name.lower()].replace(" ", "|") for each in meanings]
        # The article comes first, as French "un" is also a number.
        groups = [lists[0], *words["numbers"].split(), *lists[1:]]
        dictionaries.append((_pattern(groups), meanings[0] + NUMBERS + "".join(meanings[1:])))
    return dictionaries


@lru_cache(maxsize=4096)
def meanings_of(word: str) -> str:
    """Returns the word's meaning in each language."""
    if word.isdecimal() and len(word) <= 2 and int(word) < len(NUMBERS):
        return NUMBERS[int(word)] * len(_languages())
    found = ((pattern.fullmatch(word), meanings) for pattern, meanings in _dictionaries())
    return "".join(
        meanings[match.lastindex - 1] if match and match.lastindex else Meaning.UNKNOWN
        for match, meanings in found
    )


def may_mean(word: str, *meanings: str) -> bool:
    return any(each in meanings_of(word) for each in meanings)


def phrase_of(words: Sequence[str]) -> str:
    """A character for each word, in the language that knows most of them."""
    phrases = map("".join, zip(*map(meanings_of, words), strict=True))
    return min(phrases, key=lambda phrase: phrase.count(Meaning.UNKNOWN), default="")


@cache
def hole_words() -> re.Pattern[str]:
    """Finds a word for a hole in a line, in any language."""
    words = "|".join(each["holes"] for each in _languages()).replace(" ", "|")
    letter = r"[^\W\d_]"
    return re.compile(rf"(?<!{letter})(?:{words.replace('*', letter + '*')})(?!{letter})")


@cache
def colour_names() -> tuple[tuple[str, ...], ...]:
    """For each language, the name or the stem of each of COLOURS."""
    return tuple(
        tuple(forms.split("|")[0].rstrip("*") for forms in words["colours"].split())
        for words in _languages()
    )


@cache
def _colour_pattern() -> re.Pattern[str]:
    by_colour = zip(*(words["colours"].split() for words in _languages()), strict=True)
    return _pattern(map("|".join, by_colour))


@lru_cache(maxsize=4096)
def colour_of(word: str) -> str | None:
    """The English name of a colour that is named in any language, or drawn as an emoji."""
    found = None if len(colours_run_together(word)) > 1 else _colour_pattern().fullmatch(word)
    return COLOURS[found.lastindex - 1] if found and found.lastindex else EMOJI.get(word)


@cache
def _any_colour() -> re.Pattern[str]:
    names = {name for names in colour_names() for name in names}
    return re.compile("|".join(sorted(names, key=len, reverse=True)))


def colours_run_together(word: str) -> list[str]:
    """The names in "redredblue", or none if the word holds anything else."""
    names = _any_colour().findall(word)
    return names if "".join(names) == word else []
