"""A game whose code was seen cannot be won afresh for a record, here or after a move."""

import pytest

from tests.archives import DATABASE, sql
from tests.faults import no_room


def todays_code(player):
    return sql(player.folder, "SELECT secret FROM games")[0][0]


@pytest.fixture
def secret(launch, tmp_path):
    """Today's, which was given up and deleted before the export to all.json."""
    player = launch(folder=tmp_path / "first")
    player.play_daily()
    player.guess("1122")
    player.give_up()
    secret = todays_code(player)
    player.delete_newest()
    player.pick_file("export", tmp_path / "all.json")
    player.quit()
    return secret


@pytest.mark.parametrize("begun", [None, [], ["1122"], ["3344", "5566", "1111", "2222"]], ids=str)
def test_a_daily_that_was_given_up_and_deleted_is_practice_elsewhere(
    launch, secret, tmp_path, begun
):
    player = launch()
    if begun is not None:
        player.play_daily()
        player.guess(*begun)
    player.pick_file("import", tmp_path / "all.json")
    if begun is None:
        player.play_daily()
    player.click("nav-play")
    player.guess(secret)
    assert [(game[1], game[-1]) for game in player.history()] == [("Won", "Practice")]


def test_a_game_that_was_deleted_before_it_could_be_saved_leaves_its_mark(player):
    with no_room(player.folder):
        player.play_daily()
        player.guess("1122")
        player.give_up()
        player.open_history()
    player.click("delete-games", "confirm")
    assert sql(player.folder, "SELECT count(*) FROM spoiled") == [(2,)]


def test_marks_are_rescued_from_a_damaged_database(launch, secret, tmp_path):
    sql(tmp_path / "first", "DROP TABLE on_board")
    player = launch(folder=tmp_path / "first")
    assert DATABASE.replace(".", "-damaged-1.") in player.name("notice")
    player.play_daily()
    player.guess(secret)
    assert player.history()[0][-1] == "Practice"
