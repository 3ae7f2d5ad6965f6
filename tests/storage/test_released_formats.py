"""The files in frozen/ were written by released versions. Add to them, but never change one."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from mastermind_qt.engine import Feedback, Rules, word_rules
from mastermind_qt.engine.game import Clue, Game, Outcome
from mastermind_qt.modes.daily import daily_id
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.notebook import Notebook
from mastermind_qt.play.saved import Record, Saved
from mastermind_qt.protocol.deductions import Fact
from tests import puzzling
from tests.archives import DATABASE, sql, store_in

FROZEN = Path(__file__).with_name("frozen")
VERSION_1 = [
    ("Classic", "Unfinished", "2", "1:17", "No help"),
    ("Classic", "Won", "2", "0:41", "With help"),
    ("Classic", "Won", "1", "0:04", "Practice"),
    ("Classic", "Gave up", "1", "0:30", "No help"),
    ("Classic, no repeats", "Lost", "10", "10:00", "No help"),
    ("Classic", "Won", "5", "1:35", "No help"),
]
VERSION_2 = [
    ("Left against Right · Classic", "Unfinished", "–", "0:00", "No help"),
    ("Super, puzzle", "Missed", "–", "0:00", "No help"),
    ("Classic, computer", "Unfinished", "1", "0:00", "No help"),
    ("Bulls and Cows", "Gave up", "1", "0:00", "No help"),
    ("Word (English), daily", "Won", "2", "0:00", "No help"),
    ("Classic, hard", "Unfinished", "1", "0:00", "With help"),
]


def finish_the_unfinished_game(player):
    assert player.name("row-2") == "Guess 2: red, green, yellow, yellow. 0 in place, 2 misplaced."
    assert (player.draft, player.find("hold-1").isChecked()) == ("4.5.", True)
    assert "ruled out" in player.find("tray-3").accessibleDescription()
    player.guess("12")
    assert player.ending == "Cracked in 3!"


def test_a_version_1_database_opens_whole(launch, tmp_path):
    shutil.copy(FROZEN / "version-1.sqlite3", tmp_path / DATABASE)
    player = launch(folder=tmp_path)
    assert player.history() == VERSION_1
    finish_the_unfinished_game(player)


def test_a_version_1_export_opens_whole(player):
    player.pick_file("import", FROZEN / "version-1.json")
    assert player.listed() == VERSION_1
    player.click("open-game")
    player.activate(player.window)
    finish_the_unfinished_game(player)


@pytest.mark.parametrize("name", ["version-2.json", *(f"version-{n}.sqlite3" for n in (2, 3, 4))])
def test_later_versions_open_whole(launch, tmp_path, name):
    from_export = name.endswith(".json")
    shutil.copy(FROZEN / "version-2.ini", tmp_path / "preferences.ini")
    if not from_export:
        shutil.copy(FROZEN / name, tmp_path / DATABASE)
    player = launch(folder=tmp_path)
    assert player.preferred("theme") == "Dark"
    if from_export:
        player.pick_file("import", FROZEN / name)
    for row in reversed(range(len(VERSION_2))):
        player.open_history()
        assert sorted(player.listed()) == sorted(VERSION_2)
        player.find("games").selectRow(player.listed().index(VERSION_2[row]))
        player.click("open-game")
        assert player.name("row-1").endswith("misplaced.")
    player.activate(player.window)
    player.guess("6655")
    assert player.name("result-line").endswith("a draw, at 2 each.")


@pytest.mark.parametrize("name", ["version-4-words.json", "version-6-words.sqlite3"])
def test_games_on_every_word_list_open_whole(launch, tmp_path, name):
    if not name.endswith(".json"):
        shutil.copy(FROZEN / name, tmp_path / DATABASE)
    (tmp_path / "preferences.ini").write_text("[General]\ncoach=false\nwords=de\n")
    player = launch(folder=tmp_path)
    if name.endswith(".json"):
        player.pick_file("import", FROZEN / name)
    assert [row[:2] for row in player.history()] == [
        ("Word (Russian)", "Unfinished"),
        ("Word (German), daily", "Unfinished"),
        ("Word (French)", "Won"),
        ("Word (Spanish)", "Won"),
        ("Word (English, 6 letters)", "Won"),
        ("Word (English, 4 letters)", "Won"),
    ]
    store = store_in(tmp_path)
    assert store.load(daily_id(word_rules("de"), date(2026, 12, 23))).saved.game.clues
    notebook = store.load("a3f64d4052c449fda21957407a41c454").saved.notebook
    assert notebook.ink == (Fact((30,), (0,), 0, 0), Fact((31,), (0, 1, 2, 3, 4), 0, 0))
    assert notebook.pencil == (Fact((10,), (0,), 1, 1),)
    player.open_history()
    player.click("open-game")
    player.guess_on_tray("ru", "нига")
    assert player.ending == "Cracked in 2!"


@pytest.mark.parametrize("name", ["version-4-boards.json", "version-6-boards.sqlite3"])
def test_holes_digits_eight_pegs_and_a_handicap_open_whole(launch, tmp_path, name):
    if not name.endswith(".json"):
        shutil.copy(FROZEN / name, tmp_path / DATABASE)
    (tmp_path / "player.txt").write_text("Zoë", encoding="utf-8")
    player = launch(folder=tmp_path)
    if name.endswith(".json"):
        player.pick_file("import", FROZEN / name)
    games = {game.rules.length: game for game in store_in(tmp_path).listing().games}
    assert len(store_in(tmp_path).load(games[8].id).saved.notebook.ink) > 10
    assert [row[:2] for row in player.history()] == [
        ("Custom 8×10, 20 rows", "Unfinished"),
        ("Zoë against Bo · Classic", "Unfinished"),
        ("Custom 5×10, 10 rows, digits", "Unfinished"),
        ("Custom 4×6, 10 rows, with holes", "Won"),
    ]
    player.open_history()
    player.find("games").selectRow(1)
    player.click("open-game")
    assert any("Bo has a head start of 4 points." in text for text in player.texts())


def test_the_record_holds_other_sizes_given_replies_and_a_modes_own_details(tmp_path):
    game = Game(Rules(6, 10, 20), None, (Clue((9, 8, 7, 0, 0, 1), Feedback(6, 0)),))
    details = {"day": "2027-03-14", "players": ["Zoë", "李"]}
    saved = Saved("other", game, Draft.empty(6), Notebook(), details=details)
    record, store = Record("a" * 32, saved, 1, 2, 3), store_in(tmp_path)
    store.save([record], None)
    assert store.load(record.id) == record
    assert store.listing().games[0].outcome is Outcome.WON


@pytest.mark.parametrize("name", ["version-3.json", "version-5.sqlite3"])
def test_what_was_learnt_opens_whole(launch, tmp_path, name):
    if not name.endswith(".json"):
        shutil.copy(FROZEN / name, tmp_path / DATABASE)
    player = launch(folder=tmp_path)
    if name.endswith(".json"):
        player.pick_file("import", FROZEN / name)
    assert [row[:3] for row in player.history()] == [("Classic, Dodger", "Unfinished", "1")]
    player.clock.pass_seconds(86_400)
    player.click("nav-learn")
    assert player.name("lesson-1") == "Read a reply. 2 of 3 stars."
    assert player.name("turns-due") == "1 turn to try again"
    puzzling.choose(player, "numbered")
    assert player.name("puzzles-solved") == "2 of 120 solved, 1 without help"


def test_grades_that_were_cached_by_version_5_are_worked_out_again(tmp_path):
    shutil.copy(FROZEN / "version-5.sqlite3", tmp_path / DATABASE)
    sql(tmp_path, "INSERT INTO costs VALUES (?, 0.5, '')", "a" * 32)
    assert store_in(tmp_path).gradings(["a" * 32]) == {}
    store_in(tmp_path).save([], None)
    assert sql(tmp_path, "SELECT * FROM costs") == []


def test_an_analysis_board_opens_whole(launch, tmp_path):
    shutil.copy(FROZEN / "analysis-1.json", tmp_path / "analysis.json")
    player = launch(folder=tmp_path)
    player.click("nav-analyse")
    assert player.name("row-2") == "Guess 2: 6, 1, 4. 0 in place, 1 misplaced."
    assert [player.name(each) for each in ("code", "slot-1", "lines")] == [
        "Code: 0, 4, 2",
        "Slot 1: 7",
        "Lines (2)",
    ]


@pytest.mark.parametrize("name", ["version-4.json", "version-6.sqlite3"])
def test_boards_and_the_marks_of_deleted_games_open_whole(launch, tmp_path, name):
    if not name.endswith(".json"):
        shutil.copy(FROZEN / name, tmp_path / DATABASE)
    player = launch(folder=tmp_path)
    if name.endswith(".json"):
        player.pick_file("import", FROZEN / name)
    assert [row[:3] for row in player.history()] == [("Classic", "Won", "2")]
    assert [each.id for each in store_in(tmp_path).achievements()] == ["lesson read-a-reply 1"]
    assert store_in(tmp_path).is_spoiled(daily_id(Rules(), date(2026, 12, 23)))
    player.click("nav-analyse")
    assert [player.name(each) for each in ("code", "slot-1")] == ["Code: 0, 4, 2", "Slot 1: 7"]
    player.click("earlier-boards", "open-board")
    assert (player.draft, player.name("lines")) == ("36..", "Lines (2)")
    assert player.name("row-3").endswith("orange, orange. 0 in place, 1 misplaced.")
    assert "ruled out" in player.find("tray-5").accessibleDescription()
