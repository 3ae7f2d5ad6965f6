"""Loads every word list, with its licence, and the meanings."""

from mastermind_qt.engine import meanings
from mastermind_qt.engine.alphabets import ENGLISH, WORD_LISTS
from mastermind_qt.self_test.checks import require


def check_words() -> None:
    for folder in (meanings.FOLDER, *(words.folder for words in WORD_LISTS.values())):
        require((folder / "COPYRIGHT").read_bytes(), f"{folder.name} has its licence")
    require(meanings.meaning(ENGLISH.read("puppy"), ENGLISH), "the meanings load")
    for code, words in WORD_LISTS.items():
        require(words.secrets() and words.familiar() and words.suggestible(), f"{code} has words")
        if code == words.language:  # each language has one daily word
            require(words.daily_cycle(), f"{code} has its dailies")
        if words.language != ENGLISH.language:
            respelled = (words.spelling(words.read(word)) != word for word in words.secrets())
            require(any(respelled), f"{code} has its spellings")
