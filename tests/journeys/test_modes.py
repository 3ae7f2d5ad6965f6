import time
from datetime import date, datetime
from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mastermind_qt.controllers.history import HistoryController
from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.share import Shared, encode
from tests.archives import sql

COLOURS = ["red", "blue", "green", "yellow", "purple", "orange"]


@pytest.fixture
def in_new_york(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("Windows has no time.tzset to change the time zone with")
    monkeypatch.setenv("TZ", "America/New_York")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def in_march(*moment):
    """In local time."""
    return datetime(2027, 3, *moment).astimezone()


def answer_on(day):
    return "".join(str(peg + 1) for peg in Rules().daily_secret(date(2027, 3, day)))


def test_dailies_across_a_change_of_the_clocks_make_a_streak(player, in_new_york):
    titles = []
    for day, hour in ((13, 23), (14, 23), (15, 0)):
        player.clock.set_to(in_march(day, hour, 30))
        player.play_daily("classic")
        titles.append(player.name("title"))
        player.guess(answer_on(day))
    assert titles == ["Daily Classic 437", "Daily Classic 438", "Daily Classic 439"]
    assert player.badges[0] == "Daily streak: 3"
    player.play_daily("classic")
    assert player.ending == "Cracked in 1!"
    player.clock.set_to(in_march(17, 12))
    player.click("nav-daily")
    assert player.name("streak-classic") == "Win today’s to start a streak. Your best: 3."


def test_a_daily_won_after_midnight_counts_for_the_day_it_was_begun(player):
    player.clock.set_to(in_march(1, 23, 59))
    player.play_daily("classic")
    player.type(answer_on(1))
    player.clock.pass_seconds(120)
    player.press("Return")
    assert player.badges[0] == "Daily streak: 1"
    player.play_daily("classic")
    player.guess(answer_on(2))
    assert player.badges[0] == "Daily streak: 2"


def test_deleting_a_daily_does_not_win_it_back(player):
    player.play_daily("classic")
    player.give_up()
    player.delete_newest()
    player.click("nav-daily")
    assert player.name("daily-classic") == "Play as practice"
    player.play_daily("classic")
    assert "practice" in player.name("title")


def test_a_past_daily_is_practice(player):
    player.clock.set_to(in_march(9, 12))
    player.play_daily("classic", "2027-03-08")
    player.guess(answer_on(8))
    assert player.ending == "Cracked in 1!"
    assert not any("streak" in badge for badge in player.badges)
    assert player.history() == [("Classic, daily", "Won", "1", "0:00", "Practice")]


def test_a_result_is_shared_without_a_spoiler_and_gives_a_friend_the_same_game(launch, tmp_path):
    player = launch("3632")
    player.guess("1122", "3526", "3632")
    assert player.settled("result") == "Cracked in 3! 3 of 3 stars."
    player.click("share")
    message = QApplication.clipboard().text()
    *lines, last = message.splitlines()
    assert lines == ["Mastermind, Classic: 3/10 ★★★", "⚫➖➖➖", "⚫⚪⚪➖", "⚫⚫⚫⚫"]  # noqa: RUF001
    assert last.endswith(f"paste it into Mastermind: {player.name('game-code')}")
    player.paste(message)
    assert (player.ending, player.badges) == (
        "Cracked in 3!",
        ["Classic: your first win without help"],
    )
    friend = launch(folder=tmp_path / "friend")
    friend.paste(message[:-1])
    assert "mistyped" in friend.name("code-fault")
    friend.click("cancel")
    friend.paste(message.lower())
    friend.guess("3632")
    assert friend.game_code() == last.split()[-1]


def test_the_complaint_about_a_game_code_goes_when_the_text_changes(player):
    player.paste("Hello")
    assert player.name("code-fault").startswith("There is no game code here.")
    QApplication.clipboard().setText(encode(Shared(Rules(), (0, 1, 2, 3), 0)))
    player.press("Ctrl+A", "Ctrl+V")
    assert player.name("code-fault") == ""


def test_a_secret_can_be_set_for_a_friend(player, launch, tmp_path):
    player.start("word", "challenge")
    player.guess("terms")
    assert "not one of the everyday words" in player.message
    player.press("Ctrl+Backspace")
    player.guess("otter")
    player.click("send")
    assert player.history() == []
    player.paste(QApplication.clipboard().text())
    assert player.name("title") == "Word practice"
    friend = launch(folder=tmp_path / "friend")
    friend.paste(QApplication.clipboard().text())
    friend.guess("otter")
    assert friend.ending == "Cracked in 1!"


def test_a_match_is_played_resumed_scored_and_reviewed(launch):
    player = launch()
    player.start("custom", "match", colours=6, rows=3, player_1="<b>{A}</b>", player_2="Blue, Ltd")
    player.guess("3632")
    assert (player.name("cover"), player.sees("code")) == ("Over to Blue, Ltd", False)
    player.quit()
    player = launch()
    player.click("ready")
    player.press("Ctrl+Z", "F2")
    assert (player.draft, player.name("code")) == ("....", "Code: hidden")
    assert not player.sees("codes-left")
    player.guess("1122", "3632")
    assert player.ending == "Blue, Ltd cracked it in 2!"
    assert player.name("result-line") == "<b>{A}</b> scores 2 points for the code."
    assert player.find("result-line").textFormat() is Qt.TextFormat.PlainText
    assert not player.sees("review-1")
    assert player.history()[0][1] == "Unfinished"
    player.click("next-round")
    player.guess("5555", "", "1111")
    player.quit()
    player = launch()
    player.guess("2222", "3333")
    assert player.name("result-line").endswith("Blue, Ltd wins the match, 4 to 2!")
    player.quit()
    stored, player = sql(player.folder, "SELECT * FROM games"), launch()
    player.click("round-1")
    player.wait_for_coach()
    assert player.name("review-1").startswith("Guess 1: ")
    assert "One thing for Blue, Ltd to take away" in player.texts()
    assert player.name("code") == "Code: green, orange, green, blue"
    assert player.history() == [
        ("<b>{A}</b> against Blue, Ltd · Custom 4×6, 3 rows", "Finished", "–", "0:00", "No help")
    ]
    assert sql(player.folder, "SELECT * FROM games") == stored


def solve_from_the_board(player):
    clues, row = [], 1
    while "not played" not in (name := player.name(f"row-{row}")):
        pegs, reply = name.split(": ")[1].split(". ")
        clues.append((pegs.split(", "), (int(reply[0]), int(reply[12]))))
        row += 1
    [answer] = (c for c in product(COLOURS, repeat=4) if all(score(c, g) == r for g, r in clues))
    return "".join(str(COLOURS.index(colour) + 1) for colour in answer), len(clues)


def test_a_puzzle_is_solved_and_accounted_for_and_the_next_is_missed(launch):
    player = launch()
    player.start("classic", "puzzle", difficulty="Hard")
    player.wait_for_coach()
    answer, _ = solve_from_the_board(player)
    player.type(answer[:2])
    player.quit()
    player = launch()
    player.guess(answer[2:])
    player.wait_for_coach()
    assert player.ending == "Solved!"
    assert player.name("known").count(" is in slot") >= 3
    player.click("play-again")
    player.wait_for_coach()
    player.guess("1111" if solve_from_the_board(player)[0] != "1111" else "2222")
    player.give_up()
    assert (player.ending, player.sees("check")) == ("Here is the code", False)
    assert [row[1] for row in player.history()] == ["Missed", "Won"]


@pytest.mark.parametrize("details", ["{}", '{"names": 1, "finished": [{}], "given": 99}'])
@pytest.mark.parametrize("mode", ["match", "puzzle", "unheard-of"])
def test_a_game_whose_details_make_no_sense_is_kept_and_not_opened(launch, mode, details):
    first = launch("3632")
    first.guess("1122")
    first.quit()
    sql(first.folder, "UPDATE games SET mode = ?, details = ?", mode, details)
    player = launch()
    assert "cannot be opened" in player.name("notice")
    assert len(player.history()) == 1


def test_an_unanswered_puzzle_and_the_game_before_it_can_both_be_returned_to(player):
    player.guess("1122")
    player.start("classic", "puzzle")
    player.wait_for_coach()
    first_row = player.name("row-1")
    player.click("previous-game")
    assert player.name("title") == "Classic"
    player.click("previous-game")
    assert (player.name("title"), player.name("row-1")) == ("Classic puzzle", first_row)


def test_a_placeholder_is_never_a_name(player):
    player.play_daily("classic")
    player.choose("choose-game")
    player.activate(player.find("chooser"))
    player.click("choose-match", "option-player-1")
    player.type("mum")
    player.click("start")
    assert player.name("status").lower() == "mum, set your code"
    assert player.name("status-detail") == "Player 2, look away."


def test_the_rail_stops_offering_a_daily_that_an_import_has_finished(launch, tmp_path):
    laptop = launch(folder=tmp_path / "laptop")
    laptop.play_daily()
    laptop.give_up()
    laptop.pick_file("export", tmp_path / "backup.json")
    laptop.quit()
    desk = launch()
    desk.open_history()
    desk.window.findChild(HistoryController).import_from(tmp_path / "backup.json")
    desk.wait_until(lambda: desk.listed())
    assert desk.name("nav-daily") == "Daily: 2 still to play today"
