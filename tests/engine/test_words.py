import re

from mastermind_qt.engine import Rules, words
from mastermind_qt.solver import Position
from tests.solving import total_of, wins_by_row

WORD = Rules(5, 26, words=True)


def test_the_lists():
    secrets, guesses = set(words.secrets()), set(words.guesses())
    assert 1950 < len(secrets) < 2100
    assert len(guesses) > 11_000
    assert secrets <= set(words.suggestible())
    assert all(re.fullmatch("[a-z]{5}", word) for word in guesses)
    assert not secrets & {"gipsy", "gypsy", "kelly", "terms", "bitch", "women", "peter"}
    assert {"admin", "cyber", "fibre", "fiber", "terms"} <= guesses


def test_the_computer_averages_4_55_or_fewer_and_knows_no_offensive_word():
    start = Position(WORD)
    assert total_of(wins_by_row(start, Position.best_guess)) / start.count <= 4.55
    known = {words.to_word(start.space.code(number)) for number in start.space.guesses}
    assert not known & {"gipsy", "bitch", "whore"}
    assert start.after(words.to_code("bitch"), (0, 0)).count > 0
