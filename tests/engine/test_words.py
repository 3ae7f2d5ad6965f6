import hashlib
import re
from datetime import timedelta

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.daily import FIRST_DAY
from mastermind_qt.engine.share import Shared, decode, encode
from mastermind_qt.solver import Position
from tests.solving import total_of, wins_by_row

WORD = Rules(5, 26, words=True)


def test_the_lists():
    secrets, guesses = set(ENGLISH.secrets()), set(ENGLISH.guesses())
    assert 1950 < len(secrets) < 2100
    assert len(guesses) > 11_000
    assert secrets <= set(ENGLISH.suggestible())
    assert all(re.fullmatch("[a-z]{5}", word) for word in guesses)
    assert not secrets & {"gipsy", "gypsy", "kelly", "terms", "bitch", "women", "peter"}
    assert {"admin", "cyber", "fibre", "fiber", "terms"} <= guesses


@pytest.mark.parametrize(
    "kind",
    ["melee saute cafes adios voila", "morph maths vocab trans", "umami spork merch aioli unsee"],
    ids=["accented", "filed as abbreviations", "modern"],
)
def test_everyday_words_are_accepted(kind):
    assert set(kind.split()) <= set(ENGLISH.suggestible())


def test_abbreviations_names_and_misspellings_are_not():
    assert not {"assoc", "contd", "hdqrs", "david", "tokyo", "wierd", "didnt"} & set(
        ENGLISH.guesses()
    )


def test_coarse_modern_words_are_accepted_but_never_suggested():
    assert {"chavs", "paedo", "thots", "wanky"} <= set(ENGLISH.guesses()) - set(
        ENGLISH.suggestible()
    )


def fingerprint(lines):
    return hashlib.sha256(" ".join(lines).encode()).hexdigest()[:16]


def test_secrets_dailies_and_their_game_codes_are_as_released():
    days = [FIRST_DAY + timedelta(day) for day in range(2000)]
    games = [Shared(WORD, ENGLISH.read(word), 5) for word in ENGLISH.secrets()]
    assert fingerprint(ENGLISH.secrets()) == "e93ef16704d36c7e"
    assert fingerprint(ENGLISH.write(WORD.daily_secret(day)) for day in days) == "ec2980b395de1b9b"
    assert fingerprint(map(encode, games)) == "568ce4c4abcd3f5c"


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("admin", "MM1-JRG27-9PX33-6DNAX"),
        ("terms", "MM1-YKCRN-DJ0HD-PXJS1"),
        ("zymic", "MM1-ZTHBC-M9305-C8JJ4"),
    ],
)
def test_a_released_code_for_a_word_that_is_only_a_guess_still_opens(word, text):
    assert decode(text) == Shared(WORD, ENGLISH.read(word), 5)


def test_the_computer_averages_4_55_or_fewer_and_knows_no_offensive_word():
    start = Position(WORD)
    assert total_of(wins_by_row(start, Position.best_guess)) / start.count <= 4.55
    known = {ENGLISH.write(start.space.code(number)) for number in start.space.guesses}
    assert not known & {"gipsy", "bitch", "whore"}
    assert start.after(ENGLISH.read("bitch"), (0, 0)).count > 0
