"""What the English secrets mean, in WordNet's words. packaging/make_words.py chooses them."""

from functools import cache

from mastermind_qt.assets import resource
from mastermind_qt.engine.alphabets import Code, WordList

FOLDER = resource("words", "meanings")


def meaning(code: Code, words: WordList) -> str:
    """Returns one short line in the list's language, or nothing.

    >>> from mastermind_qt.engine.alphabets import ENGLISH
    >>> meaning(ENGLISH.read("puppy"), ENGLISH), meaning(ENGLISH.read("which"), ENGLISH)
    ('a young dog', '')
    """
    return _meanings(words.language).get(words.write(code), "")


@cache
def _meanings(language: str) -> dict[str, str]:
    file = FOLDER / f"{language}.txt"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return dict(line.split("\t") for line in lines)
