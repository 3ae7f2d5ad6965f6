import shutil

from PySide6.QtWidgets import QWidget

from tests.archives import DATABASE, sql, store_in

FIRST_ROW = "Guess 1: red, red, blue, blue. 1 in place, 0 misplaced."


def test_the_next_launch_shows_the_same_board(launch):
    first = launch("3632")
    first.guess("1122")
    first.type("3h5")
    first.right_click("tray-1", "tray-3", "tray-3")
    first.quit()
    second = launch()
    assert (second.name("row-1"), second.draft) == (FIRST_ROW, "35..")
    assert second.find("hold-1").isChecked()
    assert "ruled out" in second.find("tray-1").accessibleDescription()
    assert "certain" in second.find("tray-3").accessibleDescription()
    second.press("Backspace")
    second.guess("632")
    second.quit()
    assert launch().ending == "Cracked in 2!"


def test_a_guess_is_on_the_disk_before_its_reply_is_shown(player, monkeypatch):
    stored_when_shown = []
    row = player.find("row-1")
    monkeypatch.setattr(
        row,
        "setAccessibleName",
        lambda name: stored_when_shown.append(sql(player.folder, "SELECT guesses FROM games")),
    )
    player.guess("1122")
    assert stored_when_shown == [[("1122",)]]


def test_the_draft_is_saved_without_a_quit(launch, player, tmp_path):
    player.type("46")
    player.wait_until(lambda: sql(player.folder, "SELECT draft FROM games") == [("46..",)])
    (tmp_path / "crashed").mkdir()
    shutil.copy(player.folder / DATABASE, tmp_path / "crashed")
    assert launch(folder=tmp_path / "crashed").draft == "46.."


def test_new_game_keeps_the_unfinished_one_to_be_taken_up(launch):
    first = launch("3632")
    first.guess("1122")
    first.press("Ctrl+N")
    first.quit()
    second = launch()
    assert second.name("row-1") == "Guess 1: not played"
    second.open_history()
    assert second.listed() == [("Classic", "Unfinished", "1", "0:00", "No help")]
    assert second.name("preview") == f"Code: hidden. {FIRST_ROW}"
    assert not second.find("replay-game").isEnabled()
    second.click("open-game")
    second.activate(second.window)
    second.guess("3632")
    assert second.history() == [("Classic", "Won", "2", "0:00", "No help")]


def test_untouched_games_are_not_kept(player):
    player.press("Ctrl+N", "Ctrl+N", "1")
    assert len(player.history()) == 1
    player.press("Backspace", "Ctrl+N")
    assert player.history() == []
    assert store_in(player.folder).rows() == []


def test_time_counts_only_while_the_game_is_on_screen_and_active(launch, qtbot):
    player = launch("3632")
    assert not player.sees("clock")
    player.clock.pass_seconds(500)
    player.type("1")
    player.clock.pass_seconds(20)
    elsewhere = QWidget()
    qtbot.addWidget(elsewhere)
    elsewhere.show()
    player.activate(elsewhere)
    player.clock.pass_seconds(500)
    player.activate(player.window)
    player.clock.pass_seconds(30)
    player.window.showMinimized()
    player.clock.pass_seconds(500)
    player.quit()
    player = launch()
    player.prefer(clock=True)
    assert player.name("clock") == "Time: 0:50"
    player.clock.pass_seconds(15)
    player.guess("122", "3632")
    player.clock.pass_seconds(500)
    assert player.name("clock") == "Time: 1:05"
    assert player.history() == [("Classic", "Won", "2", "1:05", "No help")]


def test_two_copies_play_side_by_side(launch):
    first = launch("3632")
    first.guess("1122")
    second = launch("5555")
    assert "another Mastermind window" in second.name("notice")
    second.guess("4444")
    first.activate(first.window)
    first.guess("1344")
    second.activate(second.window)
    second.guess("5555")
    stored = sql(first.folder, "SELECT secret, guesses, practice FROM games ORDER BY secret")
    assert stored == [("3632", "1122 1344", 0), ("5555", "4444 5555", 0)]


def test_the_notice_of_a_game_in_another_window_goes_when_it_is_opened_here(launch):
    first = launch("3632")
    first.guess("1122")
    second = launch("5555")
    assert "another Mastermind window" in second.name("notice")
    first.quit()
    second.open_history()
    second.click("open-game")
    assert second.name("row-1").startswith("Guess 1: red, red, blue, blue.")
    assert not second.sees("notice")


def test_a_game_that_went_on_elsewhere_is_not_overwritten(player):
    player.guess("1122")
    sql(player.folder, "UPDATE games SET guesses = '1122 6666'")
    player.guess("1344", "3526")
    assert "Both are kept" in player.name("notice")
    stored = sql(player.folder, "SELECT guesses, practice FROM games ORDER BY guesses")
    assert stored == [("1122 1344 3526", 1), ("1122 6666", 0)]
