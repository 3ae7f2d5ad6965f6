"""The course and the drills, through the real window."""

import json
import re

from PySide6.QtWidgets import QTabWidget

from tests import puzzling, scenes
from tests.archives import sql
from tests.learn.answers import answer_rightly, open_exercises

DAY = 86_400


def test_one_key_leads_back_from_an_exercise(player):
    player.click("nav-learn", "lesson-3")
    assert not player.sees("lesson-1")
    player.press("Alt+Left")
    player.wait_until(lambda: player.sees("lesson-1"), seconds=5)


def test_the_game_in_play_is_left_alone(player):
    player.guess("1122")
    player.type("35")
    open_exercises(player, 10)
    player.guess("1344")
    player.click("nav-play")
    assert (player.draft, player.name("row-2")) == ("35..", "Guess 2: not played")


def test_the_review_and_the_rules_lead_to_the_lesson_that_fits(player):
    scenes.win(player)
    player.wait_for_coach()
    player.click("lesson")
    assert player.name("title") == "Keep, move, drop"
    player.choose("rules")
    dialog = player.find("rules-dialog")
    dialog.findChild(QTabWidget).setCurrentIndex(1)
    player.find("lesson").click()
    assert player.name("title") == "Repeated colours"


def test_a_turn_comes_back_after_growing_gaps_until_it_is_right_three_times(launch):
    player = launch("3632")
    scenes.win(player)
    player.click("nav-learn")
    player.wait_until(lambda: player.name("turns-due") == "1 turn to try again")
    player.click("drills")
    player.guess("1111")
    assert player.settled("task") == "Not quite. Try again!"
    player.click("back")
    player.delete_newest()
    shown = set()
    for days_to_wait in (1, 3, None):
        player.click("nav-learn")
        assert player.name("turns-due") == "1 turn to try again"
        player.click("drills")
        shown.add(player.name("row-1"))
        assert player.name("code") == "Code: hidden"
        answer_rightly(player)
        player.click("check", "nav-play")
        player.clock.pass_seconds(((days_to_wait or 99) - 1) * DAY)
        player.click("nav-learn")
        assert player.name("turns-due") == "Nothing to put right today"
        player.clock.pass_seconds(DAY)
    assert len(shown) > 1


def test_try_that_turn_again_is_a_drill_that_leads_back_to_the_review(player):
    scenes.win(player)
    player.wait_for_coach()
    player.click("retry")
    assert player.name("row-3").endswith("1 in place, 2 misplaced.")
    answer_rightly(player)
    player.click("check")
    assert player.ending == "Cracked in 5!"
    assert len(player.history()) == 1


def test_with_no_games_there_are_typical_turns(player):
    player.click("nav-learn", "drills")
    for _ in range(5):
        answer_rightly(player)
        player.click("check")
    assert player.sees("turns-due")


def test_progress_travels_in_the_backup_and_merges(launch, tmp_path):
    desk, laptop = launch(), launch(folder=tmp_path / "laptop")
    puzzling.numbered(laptop, 1)
    puzzling.solve(laptop)
    laptop.pick_file("export", tmp_path / "laptop.json")
    desk.activate(desk.window)
    puzzling.numbered(desk, 2)
    puzzling.solve(desk)
    assert "Learn" in desk.pick_file("import", tmp_path / "laptop.json")
    assert "Learn" not in desk.pick_file("import", tmp_path / "laptop.json")
    puzzling.choose(desk, "numbered")
    assert desk.name("puzzles-solved") == "2 of 120 solved, 2 without help"
    puzzling.close_chooser(desk)
    backup = json.loads((tmp_path / "laptop.json").read_text())
    backup["learning"].append({"id": "puzzle 3", "level": "2", "reached": 0})
    (tmp_path / "bad.json").write_text(json.dumps(backup))
    assert "Entry 3 of its “learning” list" in desk.pick_file("import", tmp_path / "bad.json")


def test_an_answer_is_on_the_disk_when_it_is_shown(player):
    open_exercises(player, 1)
    answer_rightly(player)
    [(name, level)] = sql(player.folder, "SELECT id, level FROM learning")
    assert re.fullmatch(r"round read-a-reply \d+ 1", name)
    assert level == 2


def test_the_dodger_is_cornered_in_five_by_knuths_rule_and_resumes(launch, announcements):
    player = launch()
    player.prefer(hints="knuth")
    player.click("nav-learn", "dodger")
    player.guess("1122")
    player.wait_for_coach()
    assert announcements[-1].startswith("Guess 1: red, red, blue, blue.")
    player.quit()
    player = launch()
    while player.sees("check"):
        player.choose("best-guess")
        player.wait_for_coach()
        player.choose("use-hint", "submit")
        player.wait_for_coach()
    assert (player.ending, player.name("result-line")) == (
        "Cornered in 5!",
        "A perfect game: nobody can do it in fewer.",
    )
    assert player.history()[0][:3] == ("Classic, Dodger", "Won", "5")
    player.open_history("statistics")
    assert player.sees("no-statistics")


def test_the_dodgers_review_says_where_five_slipped_away(player):
    player.start("classic", "dodger")
    player.guess("1111")
    player.wait_for_coach()
    player.give_up()
    assert (
        player.settled("result-line")
        == "A win in 5 slipped away at guess 1: after it, the Dodger could force 5 more."
    )
