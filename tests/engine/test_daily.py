import hashlib
from datetime import date, timedelta

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.alphabets import ENGLISH, WordList
from mastermind_qt.engine.daily import FIRST_DAY, daily_number
from tests.player import code

WORD = Rules(5, 26, words=True)
FIVE_YEARS = [FIRST_DAY + timedelta(days) for days in range(1827)]


@pytest.mark.parametrize(
    ("day", "number", "classic", "word"),
    [
        ("2026-01-01", 1, "1224", "heard"),
        ("2026-12-25", 359, "2621", "dogma"),
        ("2027-03-14", 438, "6442", "disco"),
        ("2027-03-15", 439, "1436", "token"),
        ("2040-02-29", 5173, "1141", "cruel"),
    ],
)
def test_released_days_never_change(day, number, classic, word):
    day = date.fromisoformat(day)
    assert (daily_number(day), Rules().daily_secret(day)) == (number, code(classic))
    assert WORD.daily_secret(day) == ENGLISH.read(word)


def test_the_order_of_the_daily_words_never_changes():
    digest = hashlib.sha256(" ".join(ENGLISH.daily_cycle()).encode()).hexdigest()
    assert digest.startswith("98cc5bbbb83dc234")


def test_no_word_returns_within_five_years():
    assert len({WORD.daily_secret(day) for day in FIVE_YEARS}) == len(FIVE_YEARS)


def test_removing_a_word_changes_only_its_own_day(monkeypatch):
    before = [WORD.daily_secret(day) for day in FIVE_YEARS]
    remaining = tuple(word for word in ENGLISH.secrets() if word != ENGLISH.write(before[100]))
    monkeypatch.setattr(WordList, "secrets", lambda _: remaining)
    after = [WORD.daily_secret(day) for day in FIVE_YEARS]
    assert [day for day in range(len(before)) if before[day] != after[day]] == [100]
    assert after[100] not in before
