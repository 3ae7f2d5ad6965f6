"""The word that a game hid, as it is properly written, with its meaning."""

from typing import NamedTuple

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.meanings import meaning
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import translate
from mastermind_qt.text.board import code_in_prose, sentence


class Answer(NamedTuple):
    word: str
    meaning: str  # empty where there is none
    language: str  # of both, whatever the game speaks

    @property
    def spoken(self) -> str:
        said = translate("Result", "The word was {word}.").format(word=self.word)
        if not self.meaning:
            return said
        #: {meaning} is in English. In any other language, say so.
        means = translate("Result", "Meaning: {meaning}").format(meaning=self.meaning.rstrip("."))
        return f"{said} {sentence(means)}"


def answer_of(snapshot: Snapshot) -> Answer | None:
    """Only a word game that is over has one. A code for a friend is on show before that."""
    code, words = snapshot.code, snapshot.alphabet
    if code is None or not snapshot.over or not isinstance(words, WordList):
        return None
    # The computer may be set any word, but only the spelling of secrets is known.
    word = words.spelling(code) if words.is_secret(code) else code_in_prose(code, words)
    return Answer(word, meaning(code, words), words.language)
