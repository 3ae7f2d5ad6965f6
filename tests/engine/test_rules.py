import random
from collections import Counter

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game, Outcome


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"length": 0}, "length"),
        ({"symbols": -1}, "symbols"),
        ({"rows": 2.5}, "rows"),
        ({"length": True}, "length"),
        ({"repeats": "no"}, "repeats"),
        ({"length": 7, "repeats": False}, "at least 7 symbols"),
        ({"guess_repeats": False}, "could never be guessed"),
    ],
)
def test_impossible_rules_name_their_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Rules(**arguments)


@pytest.mark.parametrize("repeats", [True, False])
def test_secrets_are_drawn_uniformly(repeats):
    rules, rng = Rules(repeats=repeats), random.Random(1)
    drawn = Counter(rules.draw_secret(rng) for _ in range(rules.secret_count * 50))
    assert len(drawn) == rules.secret_count
    chi_squared = sum((count - 50) ** 2 / 50 for count in drawn.values())
    assert abs(chi_squared - len(drawn)) < 4 * (2 * len(drawn)) ** 0.5


def test_the_repeats_rule_governs_the_secret_alone():
    rules = Rules(repeats=False)
    assert Game(rules, (0, 1, 2, 3)).play((0, 0, 0, 0)).clues[0].feedback == (1, 0)
    with pytest.raises(ValueError, match="no repeats in a secret"):
        Game(rules, (0, 0, 1, 2))


@pytest.mark.parametrize("guess", [(0, 1, 2), (0, 1, 2, 6), (0, 1, 2, -1), "abcd", None])
def test_a_malformed_guess_is_refused(guess):
    with pytest.raises(ValueError, match=r"guess (is a sequence|has length|holds symbol)"):
        Game(Rules(), (0, 1, 2, 3)).play(guess)


def test_the_last_row_can_win_or_lose():
    game = Game(Rules(rows=2), (0, 1, 2, 3)).play((0, 0, 0, 0))
    assert game.outcome is Outcome.UNFINISHED
    assert game.play((0, 1, 2, 3)).outcome is Outcome.WON
    assert game.play((0, 1, 2, 4)).outcome is Outcome.LOST


def test_a_finished_game_takes_no_more_moves():
    game = Game(Rules(), (0, 1, 2, 3)).give_up()
    with pytest.raises(ValueError, match="the game was over"):
        game.play((0, 1, 2, 3))


def test_printing_a_game_does_not_give_its_secret_away():
    assert "5, 4, 3, 2" not in repr(Game(Rules(), (5, 4, 3, 2)))
