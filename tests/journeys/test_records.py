"""What a game counts for follows from the game, whatever route it came by."""

from datetime import UTC, date, datetime

import pytest
from PySide6.QtWidgets import QApplication

from mastermind_qt.engine import Rules
from mastermind_qt.storage.rows import to_row
from tests.archives import record, sql, store_in


def daily_code(day=23):
    return "".join(str(peg + 1) for peg in Rules().daily_secret(date(2026, 12, day)))


def noon(day):
    return datetime(2026, 12, day, 12).astimezone()


@pytest.fixture
def friend(launch, tmp_path):
    friend = launch(folder=tmp_path / "friend")
    friend.clock.set_to(noon(23))
    return friend


def result_of_the_daily(friend, day=23):
    friend.clock.set_to(noon(day))
    friend.activate(friend.window)
    friend.play_daily("classic")
    friend.guess(daily_code(day))
    friend.choose("share")
    friend.clock.set_to(noon(23))
    return QApplication.clipboard().text()


def transfer(player, action, path):
    player.pick_file(action, path)
    player.close_history()


def test_a_daily_that_is_imported_as_won_outlives_the_untouched_one(friend, launch, tmp_path):
    result_of_the_daily(friend)
    transfer(friend, "export", tmp_path / "backup.json")
    player = launch()
    player.play_daily("classic")
    transfer(player, "import", tmp_path / "backup.json")
    assert player.ending == "Cracked in 1!"
    assert player.history() == [("Classic, daily", "Won", "1", "0:00", "No help")]


def test_taking_a_peg_back_does_not_delete_the_daily_that_another_copy_won(launch):
    first = launch()
    first.clock.set_to(noon(23))
    first.play_daily("classic")
    result_of_the_daily(launch())
    for key in ("1", "Backspace"):
        first.activate(first.window)
        first.press(key)
        history = first.history()  # which saves the row in play at once
    assert history == [("Classic, daily", "Won", "1", "0:00", "No help")]


def test_the_code_of_a_deleted_game_is_practice(player):
    player.give_up()
    player.choose("share")
    player.delete_newest()
    player.paste(QApplication.clipboard().text())
    player.guess("3632")
    assert player.history() == [("Classic", "Won", "1", "0:00", "Practice")]


def test_a_friends_daily_that_was_given_up_is_not_dealt_again(friend, player):
    player.paste(result_of_the_daily(friend))
    player.give_up()
    player.play_daily("classic")
    assert player.ending == "Here is the code"


@pytest.mark.parametrize("day", [23, 24])
def test_a_friends_daily_counts_for_the_streak_even_from_a_day_ahead(friend, player, day):
    player.paste(result_of_the_daily(friend, day))
    assert player.name("title") == f"Daily Classic {334 + day}"
    player.guess(daily_code(day))
    player.clock.set_to(noon(day))
    player.play_daily("classic")
    assert player.badges[0] == "Daily streak: 1"


def test_a_friends_daily_of_a_past_day_is_practice(friend, player):
    player.paste(result_of_the_daily(friend, 20))
    assert player.name("title") == "Daily Classic practice 354"


@pytest.mark.parametrize(("went_on", "kind"), [(True, "Practice"), (False, "No help")])
def test_a_deleted_game_comes_back_as_practice_only_if_it_had_gone_further(
    player, tmp_path, went_on, kind
):
    player.guess("1122")
    transfer(player, "export", tmp_path / "backup.json")
    if went_on:
        player.give_up()
    player.delete_newest()
    player.pick_file("import", tmp_path / "backup.json")
    player.click("open-game")
    player.activate(player.window)
    player.guess("3632")
    assert player.history() == [("Classic", "Won", "2", "0:00", kind)]


def test_a_finished_game_comes_back_from_a_backup_as_it_was(player, tmp_path):
    player.guess("3632")
    transfer(player, "export", tmp_path / "backup.json")
    player.delete_newest()
    transfer(player, "import", tmp_path / "backup.json")
    assert player.history() == [("Classic", "Won", "1", "0:00", "No help")]


def test_won_and_lost_are_the_players_own(player):
    player.start("custom", "match", colours=6, rows=1)
    player.guess("1111", "", "2222", "", "1111", "", "2222")
    for code in ("6666", "1123"):
        player.start("custom", "making", colours=6, rows=1)
        player.guess(code)
        player.wait_for_coach()
        player.press("Right", *"1123", "Return")
    player.open_history()
    assert [row[1] for row in player.listed()] == ["Cracked", "Held out", "Finished"]
    for wanted, found in (("Won", "Held out"), ("Lost", "Cracked")):
        player.select("filter-result", wanted)
        assert [row[1] for row in player.listed()] == [found]


def test_statistics_open_on_the_variant_in_play(player):
    for variant, name in (("classic", "Classic"), ("word", "Word (English)")):
        player.start(variant)
        player.give_up()
        player.open_history("statistics")
        assert player.find("statistics-variant").currentText() == name
        player.select("statistics-variant", "Classic")
        player.close_history()


def test_the_longest_time_that_can_be_stored_can_be_played_on(launch, tmp_path):
    game = record(1, "3632", ["1122"])._replace(played=32_503_679_999_999)
    store_in(tmp_path).save([game], game.id)
    player = launch(folder=tmp_path)
    player.clock.pass_seconds(5)
    player.guess("3632")
    assert player.history()[0][:3] == ("Classic", "Won", "2")


def test_a_clock_before_1970_saves_games_that_can_be_read(player):
    player.clock.set_to(datetime(1969, 1, 1, tzinfo=UTC))
    player.start()
    player.guess("1122")
    assert player.history()[0][:3] == ("Classic", "Unfinished", "1")


@pytest.mark.parametrize("lock", ["", "4242\nmastermind\nanother-machine\nabcdef\n012345\n"])
def test_a_lock_that_no_running_copy_holds_is_taken_over(launch, tmp_path, lock):
    game = record(1, "3632", ["1122"])
    store_in(tmp_path).save([game], game.id)
    (tmp_path / f"{game.id}.lock").write_text(lock)
    player = launch(folder=tmp_path)
    assert not player.sees("notice")
    assert player.name("row-1").startswith("Guess 1: red, red, blue, blue.")


def test_a_stored_game_with_a_repeated_guess_still_opens(launch, tmp_path):
    game = record(1, "3632", ["1122", "1122"])
    store_in(tmp_path).merge([to_row(game)])
    sql(tmp_path, "INSERT INTO on_board VALUES (1, ?)", game.id)
    player = launch(folder=tmp_path)
    player.guess("3632")
    assert player.ending == "Cracked in 3!"
