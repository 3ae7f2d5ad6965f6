"""Every list, in every language, is called what it is."""

import re

import pytest

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.scoring import score
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.text.alphabets import list_wording
from mastermind_qt.text.language import use_language
from mastermind_qt.text.variants import opening, variant_name
from tests.conftest import speak_english

# In each language, how the names of English, German, Spanish, French and Russian begin.
STEMS = {
    "en": "english german spanish french russian",
    "de": "englisch deutsch spanisch französisch russisch",
    "es": "ingl alem español franc rus",
    "fr": "anglais allemand espagnol français russe",
    "ru": "английск немецк испанск французск русск",
}
NUMBERS = {
    "en": "four five six",
    "de": "vier fünf sechs",
    "es": "cuatro cinco seis",
    "fr": "quatre cinq six",
    "ru": "четырёх пяти шести",
}


@pytest.fixture(params=STEMS)
def language(dressed_app, request):
    use_language(request.param)
    yield request.param
    speak_english()


@pytest.mark.parametrize("code", WORD_LISTS)
def test_each_sentence_names_the_true_language_and_length(language, code):
    words, rules = WORD_LISTS[code], WORD_GAMES[code]
    said = list_wording(words)
    stems = dict(zip(["en", "de", "es", "fr", "ru"], STEMS[language].split(), strict=True))
    numbers = dict(zip([4, 5, 6], NUMBERS[language].split(), strict=True))
    described = [said.one_word, said.first_move, *said.subtitle(rules), said.the_code(rules)]
    named = [*described, said.label, variant_name(rules)]
    if (language, words.language) != ("en", "en"):
        named += [said.task(rules), said.not_a_word, said.not_a_secret]
    for text in named:
        assert [each for each in stems if stems[each] in text.lower()] == [words.language], text
    for text in [*described, opening(rules)]:
        found = [n for n, name in numbers.items() if re.search(rf"\b{name}\b|\s{n}\s", text)]
        assert found == [words.length], text


def test_no_two_lists_have_one_name(language):
    assert len({variant_name(rules) for rules in WORD_GAMES.values()}) == len(WORD_LISTS)


@pytest.mark.parametrize("code", WORD_LISTS)
def test_the_examples_of_the_rules_are_words_that_earn_what_is_said(code):
    words = WORD_LISTS[code]
    said = list_wording(words)
    secret, near, far = said.example
    assert all(score(secret, near))
    assert not any(score(secret, far))
    assert {*said.example, *said.puzzling_example} <= set(words.guesses())
