import json
import os
import sys

import pytest

from mastermind_qt.storage import database
from tests.archives import DATABASE, fill, sql, store_in
from tests.faults import locked, no_room, overwrite, read_only


@pytest.fixture
def folder(tmp_path):
    """Holds 300 games."""
    fill(tmp_path / "data", 300)
    return tmp_path / "data"


def foreign(path):
    path.unlink()
    sql(path.parent, "CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("damage", "at_least_rescued"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), 0),
        (lambda path: overwrite(path, 0, b"\xff" * 200), 0),
        (foreign, 0),
        (lambda path: sql(path.parent, "DROP TABLE games"), 0),
        (lambda path: sql(path.parent, "DROP TABLE on_board"), 300),
        (lambda path: os.truncate(path, path.stat().st_size // 2), 50),
        (lambda path: overwrite(path, path.stat().st_size - 4096, b"\xff" * 4096), 250),
    ],
    ids=["junk", "header", "foreign", "no games", "no board", "cut off", "one page"],
)
def test_a_damaged_database_is_set_aside_whole(launch, folder, damage, at_least_rescued):
    damage(folder / DATABASE)
    damaged = (folder / DATABASE).read_bytes()
    player = launch("3632")
    assert len(player.history()) >= at_least_rescued
    aside = folder / "games-damaged-1.sqlite3"
    assert str(aside) in player.name("notice")
    assert aside.read_bytes() == damaged
    player.guess("3632")
    assert player.history()[0][:3] == ("Classic", "Won", "1")


@pytest.mark.parametrize("contents", [b"\xff\xfe\x00junk", b"\0" * 90, b"[General\ntheme"])
def test_damaged_preferences_are_set_aside_beside_any_earlier_ones(launch, folder, contents):
    (folder / "preferences-damaged-1.ini").write_text("earlier")
    (folder / "preferences.ini").write_bytes(contents)
    player = launch()
    assert str(folder / "preferences-damaged-2.ini") in player.name("notice")
    assert (folder / "preferences-damaged-2.ini").read_bytes() == contents
    player.click("dismiss-notice")
    player.prefer(theme="dark")
    assert not player.sees("notice")
    assert "theme=dark" in (folder / "preferences.ini").read_text()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("secret = '1237'", "“1237” in “secret” does not fit"),
        ("guesses = '" + " ".join(["1122"] * 11) + "'", "more guesses (11) than rows"),
        ("guesses = CAST(x'31ff3131' AS TEXT)", "does not fit"),
        ("rules = '{'", "“rules” cannot be"),
        ("played = 'long'", "“played” cannot be “long”"),
    ],
)
def test_an_impossible_game_is_reported_and_hides_no_other(launch, folder, change, cause):
    first = launch("3632")
    first.guess("1122")
    first.quit()
    sql(folder, f"UPDATE games SET {change} WHERE id = (SELECT id FROM on_board)")
    player = launch()
    assert cause in player.name("notice")
    player.open_history()
    assert len(player.listed()) == 300
    assert player.name("report").endswith("not shown: 1.")
    assert sql(folder, "SELECT count(*) FROM games") == [(301,)]


def test_a_newer_database_is_left_untouched(launch, folder, tmp_path):
    sql(folder, "PRAGMA user_version = 99")
    before = (folder / DATABASE).read_bytes()
    player = launch("3632")
    assert "newer version" in player.name("notice")
    player.guess("3632")
    assert player.history() == [("Classic", "Won", "1", "0:00", "No help")]
    player.pick_file("export", tmp_path / "rescue.json")
    assert json.loads((tmp_path / "rescue.json").read_text())["games"][0]["guesses"] == "3632"
    player.quit()
    assert (folder / DATABASE).read_bytes() == before


@pytest.mark.parametrize("fault", [read_only, no_room, locked])
def test_play_goes_on_when_saving_fails_and_nothing_is_lost(launch, folder, fault, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)
    player = launch("3632", "5555")
    with fault(folder) as cause:
        player.guess("1122", "3632")
        player.press("Ctrl+N")
        said, listed = player.name("notice"), player.history()
    assert cause in said
    assert len(listed) == 301
    player.guess("1111")
    assert not player.sees("notice")
    assert {"1122 3632", "1111"} <= {row.guesses for row in store_in(folder).rows()}


# On Windows, Qt warns of a lock file whose folder is missing.
@pytest.mark.qt_log_ignore("^Got unexpected locking error 3$", extend=True)
def test_a_folder_that_cannot_be_made_does_not_stop_the_game(launch, tmp_path):
    (tmp_path / "file").touch()
    player = launch("3632", folder=tmp_path / "file" / "data")
    player.prefer(theme="dark")
    assert "not being saved" in player.name("notice")
    assert "Preferences cannot be saved" in player.name("notice")
    player.click("dismiss-notice")
    player.guess("3632")
    assert player.ending == "Cracked in 1!"
    assert not player.sees("notice")


@pytest.mark.parametrize("name", ["my games #1", "100%20 sure", "игры 游戏 ألعاب", "what?mode=ro"])
def test_any_folder_name_works(launch, tmp_path, name):
    if "?" in name and sys.platform == "win32":
        pytest.skip("Windows allows no such name")
    first = launch("3632", folder=tmp_path / name)
    first.guess("1122")
    first.quit()
    assert {path.name for path in (tmp_path / name).iterdir()} == {DATABASE, "preferences.ini"}
    assert launch(folder=tmp_path / name).name("row-1").endswith("1 in place, 0 misplaced.")
