import re

import pytest

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.meanings import FOLDER, meaning

ENGLISH_LISTS = [words for words in WORD_LISTS.values() if words.language == "en"]


def means(word, code="en"):
    return meaning(WORD_LISTS[code].read(word), WORD_LISTS[code])


@pytest.mark.parametrize("words", ENGLISH_LISTS, ids=lambda words: words.code)
def test_nearly_every_english_secret_has_a_short_and_clean_meaning(words):
    found = {word: text for word in words.secrets() if (text := means(word, words.code))}
    assert len(found) > 0.95 * len(words.secrets())
    coarse = {
        word for each in ENGLISH_LISTS for word in set(each.guesses()) - {*each.suggestible()}
    }
    for word, text in found.items():
        definition = re.sub(r"^\(\w+\) ", "", text)
        assert re.fullmatch(r"\w[^()\"`]{2,78}[\w.]", definition), word
        assert not coarse & set(re.findall("[a-z]+", text.lower())), word
        assert not re.search("intercourse|disparaging|derogatory|obscene", text), word


def test_only_secrets_have_meanings():
    lines = (FOLDER / "en.txt").read_text(encoding="utf-8").splitlines()
    secrets = {secret for words in ENGLISH_LISTS for secret in words.secrets()}
    assert {line.partition("\t")[0] for line in lines} <= secrets


@pytest.mark.parametrize(
    ("word", "code", "part"),
    [
        ("chess", "en", "board game"),
        ("screw", "en", "fastener"),
        ("tiger", "en", "feline"),
        ("kite", "en-4", "plaything"),
        ("donkey", "en-6", "beast of burden"),
        ("wrote", "en", "(write) "),
    ],
)
def test_the_sense_is_the_everyday_one_where_wordnet_puts_another_first(word, code, part):
    assert part in means(word, code)


def test_a_french_word_does_not_borrow_an_english_meaning():
    assert means("table")
    assert not means("table", "fr")


def test_the_notice_ships_with_the_meanings():
    notice = (FOLDER / "COPYRIGHT").read_text(encoding="utf-8")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in notice
