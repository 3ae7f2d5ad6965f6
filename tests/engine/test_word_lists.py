"""What holds for every word list, and each language's habits."""

import hashlib
import subprocess
import sys
import unicodedata
from datetime import timedelta

import pytest

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.daily import FIRST_DAY

every_list = pytest.mark.parametrize("words", WORD_LISTS.values(), ids=WORD_LISTS)


def folded(words, text):
    return set(words.fold(text).split())


@every_list
def test_each_part_lies_within_the_next(words):
    secrets, familiar, guesses = set(words.secrets()), set(words.familiar()), words.guesses()
    assert len(secrets) >= 1000
    assert secrets < familiar < set(words.suggestible()) < set(guesses)
    assert {len(word) for word in guesses} == {words.length}
    assert list(guesses) == sorted(set(guesses), key=words.read)


@every_list
def test_each_keyboard_has_every_letter_once(words):
    assert {"".join(sorted("".join(lines))) for lines in words.keyboards.values()} == {
        "".join(sorted(words.keys))
    }


@pytest.mark.parametrize(
    ("code", "first_line"),
    [("de", "qwertzuiopü"), ("es", "qwertyuiop"), ("fr", "azertyuiop"), ("ru", "йцукенгшщзхъ")],
)
def test_a_languages_own_keyboard_comes_first(code, first_line):
    assert next(iter(WORD_LISTS[code].keyboards.values()))[0] == first_line


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("code", "typed", "keys"),
    [
        ("en", "Naïve señor", "naive senor"),
        ("de", "ÄÖÜ Gruß GRUẞ Café", "äöü gruss gruss cafe"),
        ("es", "Ñandú PINGÜINO", "ñandu pinguino"),
        ("fr", "ÉLÈVE maçon Cœur naïf æquo", "eleve macon coeur naif aequo"),
        ("ru", "ЁЛКА чайка за́мок", "елка чайка замок"),
        ("ru", "é 1?", "é 1?"),
        ("fr", "й", "й"),
    ],
)
def test_typing_folds_as_the_languages_word_games_do(code, typed, keys, form):
    assert WORD_LISTS[code].fold(unicodedata.normalize(form, typed)) == keys


@pytest.mark.parametrize(
    ("code", "proper"),
    [
        ("en", "plant"),
        ("de", "Apfel Gruß groß Möhre gehen"),
        ("es", "árbol cañón señal playa"),
        ("fr", "élève cœur maçon forêt plage"),
        ("ru", "актёр шёпот чайка"),
    ],
)
def test_a_secret_is_shown_in_its_proper_spelling(code, proper):
    words = WORD_LISTS[code]
    assert folded(words, proper) <= set(words.secrets())
    shown = [words.spelling(words.read(word)) for word in words.fold(proper).split()]
    assert shown == proper.split()


@every_list
def test_every_spelling_folds_back_to_its_secret(words):
    spelled = tuple(words.fold(words.spelling(words.read(word))) for word in words.secrets())
    assert spelled == words.secrets()


@pytest.mark.parametrize(
    ("code", "inflected", "names", "offensive"),
    [
        ("en-4", "cats went eyes used feet", "Mary Iran Ohio", "fuck slut coon"),
        (
            "en-6",
            "houses played taking bigger bought",
            "London Africa Robert",
            "nigger rapist wanker",
        ),
        ("de", "Bäume Autos liest wurde guten", "Peter Japan Mainz", "Arsch Neger Fotze"),
        ("es", "casas tengo dimos verlo niñas", "David López Miami", "putas joder cagar"),
        ("fr", "mains étais venez belle rêves", "Henri Maroc Lille", "merde nègre putes"),
        ("ru", "книги делал новая людей идёшь", "Игорь Париж Генри", "блядь говно хохол"),
    ],
)
def test_what_is_only_a_guess_and_what_is_not_even_that(code, inflected, names, offensive):
    words = WORD_LISTS[code]
    guesses, suggestible = set(words.guesses()), set(words.suggestible())
    assert folded(words, inflected) <= suggestible - set(words.secrets())
    assert not folded(words, names) & guesses
    assert folded(words, offensive) <= guesses - suggestible


@pytest.mark.parametrize(
    ("code", "digest"),
    [
        ("de", "5066138ec30e2e39"),
        ("es", "c8ca99cdd1df1224"),
        ("fr", "3a50dc3eb571f028"),
        ("ru", "31232039c5d7d950"),
    ],
)
def test_the_dailies_never_change(code, digest):
    words = WORD_LISTS[code]
    cycle = words.daily_cycle()
    assert hashlib.sha256(" ".join(cycle).encode()).hexdigest()[:16] == digest
    assert len(set(cycle)) == 1000
    assert set(cycle) < set(words.secrets())  # which leaves spares
    for day in (0, 999, 1000):
        secret = words.daily_secret(words.length, len(words.keys), FIRST_DAY + timedelta(day))
        assert words.write(secret) == cycle[day % 1000]


def test_a_list_is_read_only_when_it_is_played():
    program = """
import pathlib, random, sys
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".txt")
    and "words" in (path := pathlib.Path(args[0])).parts and print(path.parent.name))
import mastermind_qt.app
from mastermind_qt.engine.variants import WORD_GAMES
WORD_GAMES["fr"].draw_secret(random.Random(1))
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.split() == ["fr"], run.stderr
