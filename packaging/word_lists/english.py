"""Derives the English lists from Debian's `scowl` package."""

import re
import shutil
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from mastermind_qt.engine.alphabets import ENGLISH, WordList
from word_lists.files import choices, write_daily, write_parts

SCOWL = Path("/usr/share/dict/scowl")
COPYRIGHT = Path("/usr/share/doc/scowl/copyright")
COMMON, EVERYDAY, KNOWN, RARE = 20, 35, 50, 80  # SCOWL's levels
# Where the secrets start from. Most six-letter words beyond it are inflected or bookish.
SECRET_LEVELS = {4: EVERYDAY, 5: EVERYDAY, 6: COMMON}
DAILY_CYCLE = 1900  # days; over five years


def scowl(spellings: str, level: int, kind: str = "words") -> set[str]:
    files = (file for file in SCOWL.glob(f"{spellings}-{kind}.*") if int(file.suffix[1:]) <= level)
    return {word for file in files for word in file.read_text(encoding="utf-8").split()}


def without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))


def of_length(length: int, words: Iterable[str]) -> set[str]:
    return {word for word in words if len(word) == length and re.fullmatch("[a-z]+", word)}


def is_inflected(word: str, known: set[str]) -> bool:
    """A plural or a past tense of a shorter word."""
    stems = []
    if word.endswith(("ed", "s")) and not word.endswith("ss"):
        stems = [word[:-1]] + [word[:-2]] * word.endswith(("es", "ed"))
        stems += [word[:-3] + "y"] * word.endswith(("ies", "ied"))
    return any(stem in known for stem in stems)


def make(words: WordList) -> None:
    chosen, length = choices(words), words.length
    known = scowl("english", KNOWN) | scowl("american", KNOWN) | scowl("british", KNOWN)
    # "english" holds the words that are spelled alike everywhere.
    everyday = of_length(length, scowl("english", SECRET_LEVELS[length]))
    everyday = {word for word in everyday if not is_inflected(word, known)}
    secrets = (everyday | chosen["more_secrets"]) - chosen["not_secrets"] - chosen["offensive"]
    guesses = of_length(length, map(without_accents, scowl("*", RARE)))
    guesses |= scowl("*", RARE, "abbreviations") & chosen["not_abbreviations"]
    guesses |= chosen["more_guesses"] | secrets
    common = of_length(length, scowl("english", COMMON))
    common -= chosen["not_familiar"] | chosen["offensive"]
    write_parts(words, secrets=secrets, familiar=common, guesses=guesses, never=chosen["offensive"])
    if words is ENGLISH:
        write_daily(words, secrets, DAILY_CYCLE)
    shutil.copyfile(COPYRIGHT, words.folder / "COPYRIGHT")
