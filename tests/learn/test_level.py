"""The level agrees with how simulated pupils really play, and claims no change by chance."""

import random
from statistics import fmean, stdev

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game
from mastermind_qt.learn.level import PERFECT, gain_in, level_after, levels_over_time
from mastermind_qt.ui.coach.level_scale import PLACES, place_of
from tests import pupils
from tests.player import code, misses

GAMES = 60


@pytest.fixture(scope="module")
def played():
    rng = random.Random(1)
    return {
        name: [pupils.play(pupil, rng) for _ in range(GAMES)]
        for name, pupil in pupils.PUPILS.items()
    }


@pytest.fixture(scope="module")
def pools(played):
    return {name: pupils.graded(games) for name, games in played.items()}


@pytest.mark.parametrize(
    ("name", "within"), list(zip(pupils.PUPILS, (0.08, 0.2, 0.35), strict=True))
)
def test_a_pupils_level_agrees_with_their_true_average(pools, name, within):
    """The tolerance is 2.5 standard errors, and less than half the way to the next pupil."""
    levels = [level_after(pools[name][:end]) for end in (20, 40, 60)]
    truth = pupils.true_average(pupils.PUPILS[name], len(pupils.CODES))
    assert fmean(levels) == pytest.approx(truth, abs=within)


def test_it_varies_far_less_than_the_guesses_taken(played, pools):
    figures = [game.figure for game in pools["fits every row"]]
    assert stdev(figures) < stdev(map(pupils.guesses_taken, played["fits every row"])) / 2


@pytest.mark.slow
def test_over_all_the_codes_it_is_exactly_knuths_average():
    knuth = pupils.following("knuth")
    games = pupils.graded(pupils.play(knuth, None, secret) for secret in pupils.CODES)
    assert fmean(game.figure for game in games) == pytest.approx(5801 / 1296, abs=1e-9)


def test_perfect_play_is_perfect_however_the_replies_fall():
    rng = random.Random(1)
    games = [pupils.play(pupils.following("perfect"), rng) for _ in range(8)]
    assert len({len(game.clues) for game in games}) > 1
    assert {game.figure for game in pupils.graded(games)} == {PERFECT}


def test_a_game_that_is_not_won_counts_as_eleven_or_worse():
    def played(guesses):
        game = Game(Rules(), code("3632"))
        for guess in guesses:
            game = game.play(code(guess))
        return game if game.over else game.give_up()

    early, lost, hopeless = pupils.graded(map(played, (["1123"], misses(10), ["1111"] * 10)))
    assert (early.figure, early.grading.cost) == (11, 0)
    assert lost.figure == max(11, PERFECT + lost.grading.cost)
    assert hopeless.figure == PERFECT + hopeless.grading.cost > 11


def test_it_rests_on_three_games_at_least_and_the_last_twenty_at_most(pools):
    games = pools["forgets half of the rows"]
    assert level_after(games[:2]) is None
    assert level_after(games[:3]) == fmean(game.figure for game in games[:3])
    assert level_after(games) == level_after(games[-20:]) != level_after(games[-19:])
    levels = [level_after(games[:end]) for end in range(3, GAMES + 1)]
    assert levels_over_time(games, from_the_first=True) == levels
    assert levels_over_time(games[5:], from_the_first=False) == levels[22:]


@pytest.mark.parametrize("name", pupils.PUPILS)
def test_a_pupil_who_does_not_change_is_seldom_told_of_a_change(pools, name):
    rng = random.Random(2)
    careers = [pupils.claims(rng.choices(pools[name], k=50)) for _ in range(150)]
    assert fmean(claim is not None for career in careers for claim in career) < 0.01
    assert fmean(map(any, careers)) < 0.08


def test_a_real_change_is_told_in_either_direction_and_matches_the_levels(pools):
    rng, poor, good = random.Random(3), pools["forgets half of the rows"], pools["fits every row"]
    careers = [rng.choices(poor, k=10) + rng.choices(good, k=30) for _ in range(100)]
    told = [career for career in careers if gain_in(career)]
    assert len(told) > 50
    for career in told:
        assert gain_in(career) == level_after(career[:10]) - level_after(career) > 0
        assert gain_in(career[:10] + career[-20:]) == gain_in(career)
    ruined = good[:10] + [game._replace(won=False) for game in good[10:30]]
    assert gain_in(ruined) < -6


def test_a_better_level_is_always_further_along_the_scale():
    places = [place_of(level / 100) for level in range(1100, 434, -1)]
    assert places == sorted(set(places))
    assert [place_of(level) for level in (14, 7, 4.476, PERFECT)] == pytest.approx(
        [0, PLACES[0], PLACES[3], PLACES[4]]
    )
