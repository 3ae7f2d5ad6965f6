"""The level and the next step, in Learn and in Progress."""

import json
from datetime import date

import pytest
from PySide6.QtWidgets import QScrollBar

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.engine import Rules
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.storage.rows import to_row
from tests import pupils
from tests.archives import fill, record, sql, store_in
from tests.learn.answers import answer_rightly, open_exercises, solve_exercises
from tests.level_scenes import LEVEL_SCENES, earn_stars, store_games, wait_for_grading
from tests.player import misses
from tests.ui.clipping import clipped
from tests.ui.reading import assert_every_text_is_reached_and_read, tab_stops

WORKED_CASE = ["1122", "1344", "5566", "3526", "3632"]  # it costs 0.87
NOT_YET = "Level: not known yet. Play {} of standard Classic without help to see it"


def store(player, *games):
    store_in(player.folder).merge(map(to_row, games))


def level(player, screen="nav-learn"):
    player.click(screen)
    wait_for_grading(player)
    return player.name("level")


def reason(player):
    return player.find("next-step").accessibleDescription()


def finish_the_round(player):
    while not player.sees("next-step"):
        answer_rightly(player)
        player.press("Return")
        player.wait_for_coach()
    wait_for_grading(player)


def test_it_says_what_is_needed_until_the_third_game(launch, announcements):
    player = launch(*["3632"] * 3)
    for needed in ("3 games", "2 more games", "1 more game"):
        assert level(player) == level(player, "nav-progress") == NOT_YET.format(needed)
        assert player.name("next-step").startswith("Next: ")
        player.click("nav-play")
        player.guess(*WORKED_CASE)
        player.press("Ctrl+N")
    player.click("nav-learn")
    assert player.name("level") == "Level: not known yet. Looking at your games…"
    assert level(player) == announcements[-1] == "Level: 5.2 guesses a game"
    assert "last 3 games" in player.name("level-basis")
    assert reason(player) == "Guesses that went against an earlier row cost you most: 0.8 a game."


def test_only_finished_unaided_games_of_standard_classic_count(player):
    day = {"day": date(2026, 3, 1).isoformat()}
    counted = [{}, {"details": day}, {"details": {"friend": 4}}]
    others = [
        {"practice": True},
        {"help": frozenset(["hint"])},
        {"rules": Rules(hard=True)},
        {"rules": Rules(repeats=False)},
        {"rules": Rules(rows=12)},
        {"mode": "puzzle"},
        {"mode": "match"},
        {"mode": "dodger"},
    ]
    store(
        player,
        *(record(n, "3632", WORKED_CASE, **facts) for n, facts in enumerate(counted)),
        *(record(9 + n, "1234", ["1111", "1234"], **facts) for n, facts in enumerate(others)),
        record(30, "3632", misses(6)),
    )
    # Rules may be written with their defaults left out.
    sql(player.folder, "UPDATE games SET rules = ? WHERE id = ?", json.dumps({}), "0" * 32)
    assert level(player) == "Level: 5.2 guesses a game"
    assert "last 3 games" in player.name("level-basis")


@pytest.mark.parametrize("guesses", [[], ["1123"]])
def test_giving_up_counts_as_eleven(player, guesses):
    store(player, *(record(n, "1123", ["1123"]) for n in range(2)))
    player.guess(*guesses)
    player.give_up()
    assert level(player) == "Level: 6.6 guesses a game"
    assert reason(player) == "Giving up or running out of rows cost you most: 2.2 a game."


def test_games_that_cannot_be_saved_count_too(launch):
    player = launch(*["1123"] * 3)
    sql(player.folder, "PRAGMA user_version = 99")
    for _ in range(3):
        player.guess("1123")
        player.press("Ctrl+N")
    assert level(player) == "Level: 4.34 guesses a game"


def test_of_many_games_only_a_few_are_graded_and_only_once(player):
    fill(player.folder, 600)
    player.click("nav-learn")
    waiting = {game for costs in player.window.findChildren(Costs) for game in costs.ungraded}
    assert 30 <= len(waiting) <= 50
    shown = level(player)
    sql(player.folder, "UPDATE costs SET slips = 'nan:MISFIT::1' WHERE id = ?", max(waiting))
    player.click("nav-play", "nav-learn")
    assert len({game for each in player.window.findChildren(Costs) for game in each.ungraded}) == 1
    assert level(player) == shown


def test_progress_tells_of_a_change_only_if_it_is_clear(player):
    store_games(player, (pupils.forgetting(1), 10))
    level(player, "nav-progress")
    assert player.name("level-trend").startswith("Here it lies between")
    assert not player.sees("level-change")
    store_games(player, (pupils.forgetting(1), 10), (pupils.fitter, 20))
    began = float(player.name("level").split()[1])
    now = float(level(player, "nav-progress").split()[1])
    change, words = player.name("level-change").split(" ", 1)
    assert words == "better than when you began"
    assert float(change) == pytest.approx(began - now, abs=0.11)
    assert player.name("level-trend").endswith(f"ends at {now:.2f}.")


def test_the_step_leads_from_a_round_to_own_turns_and_on_to_a_game(player):
    earn_stars(player, [3] * 17)
    store(player, *(record(n, "3632", ["1123", "4455", "3632"]) for n in range(1, 4)))
    player.start("starter")
    level(player, "nav-progress")
    assert player.name("next-step") == "Next: Check before you guess. Do 5 exercises"
    player.click("next-step")
    assert player.settled("title") == "Check before you guess"
    finish_the_round(player)
    assert player.name("next-step") == "Next: Put your own turns right. Try 1 turn"
    player.press("Return")
    finish_the_round(player)
    assert player.name("next-step") == "Next: Try it in a game. Play Classic"
    player.press("Return")
    assert player.name("title") == "Classic"
    player.guess("1122")
    player.click("nav-learn", "next-step")
    assert player.name("row-1").startswith("Guess 1: red, red, blue, blue.")


def test_a_round_that_was_left_promises_only_what_remains(player):
    open_exercises(player, 1)
    solve_exercises(player, 2)
    player.click("back")
    assert player.name("next-step") == "Next: Read a reply. Do 3 exercises"
    assert reason(player) == "Lesson 1 of 17. Go on from where you stopped."
    player.click("next-step")
    solve_exercises(player, 3)
    player.press("Return")
    assert player.name("next-step") == "Next: Repeated colours. Take the lesson"


def test_progress_opens_on_the_overview_unless_a_game_was_opened_from_its_list(player):
    store(player, record(1, "3632", WORKED_CASE))
    player.open_history()
    player.click("open-game", "nav-progress")
    assert player.sees("games")
    player.click("nav-play", "nav-progress")
    assert player.sees("level")


@pytest.mark.parametrize("screen", ["nav-learn", "nav-progress"])
def test_it_stays_through_a_change_of_text_size_or_language(player, screen):
    store(player, *(record(n, "3632", WORKED_CASE) for n in range(3)))
    level(player, screen)
    player.prefer(text_size=130)
    player.speak("de")
    assert player.name("level").startswith("Niveau: 5")
    assert player.name("next-step").startswith("Als Nächstes: ")


def test_tab_visits_the_home_in_reading_order(player):
    level(player)
    order = ["next-step", "lesson-1", "lesson-12", "method-card", "lesson-13", "lesson-17"]
    order += ["next-puzzle", "drills", "dodger", "level", "level-scale"]
    visited = [stop.accessibleIdentifier() for stop in tab_stops(player, player.window)]
    assert [identifier for identifier in visited if identifier in order] == order
    assert_every_text_is_reached_and_read(player, player.window)


def test_the_last_chapter_offers_the_method_card(player):
    player.click("nav-learn", "method-card")
    assert player.sees("method-dialog")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_four_chapters_side_by_side_clip_nothing(launch, language):
    player = launch(size=(920, 720), language=language)
    LEVEL_SCENES["learn-perfect"](player)
    assert player.point("lesson-1")[1].x() < player.point("lesson-9")[1].x()
    assert clipped(player.window) == []


@pytest.mark.parametrize("scene", ["learn", "learn-two-games", "overview"])
def test_nothing_scrolls_in_the_usual_window(launch, scene):
    player = launch(size=(1080, 688))
    LEVEL_SCENES[scene](player)
    assert not any(bar.isVisible() for bar in player.window.findChildren(QScrollBar))
