"""The one path of puzzles, through the real window."""

import shutil
from datetime import date, datetime, time
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from mastermind_qt.modes.puzzle import stock
from tests import puzzling
from tests.analyse_scenes import LOCK, copied, paste
from tests.archives import sql
from tests.printing import page_sizes, print_to
from tests.puzzling import miss, next_puzzle, numbered, on_board, press, rating, solve

FROZEN = Path(__file__).parents[1] / "storage" / "frozen"
DAY = 86_400


def take_a_hint(player):
    player.click("hint")
    assert player.settled("where-to-look")


def analyse(player):
    player.choose("analyse-game")
    player.click("take-help", "nav-play")


def rated(player):
    return int(player.name("subtitle").split("rated ")[1].replace(",", ""))


def to_try_again(player):
    puzzling.choose(player, "again")
    buttons = (b for n in range(1, 9) for b in player.all(f"try-again-{n}"))
    said = [button.accessibleDescription() for button in buttons]
    puzzling.close_chooser(player)
    player.click("nav-play")
    return said


def test_a_first_answer_raises_the_rating_and_the_next_puzzle_is_harder(player):
    assert rating(player) == 1200
    next_puzzle(player)
    first = rated(player)
    assert player.name("help-note") == "A hint counts as a miss."
    for _ in range(3):
        assert not player.sees("slot-5")  # the first few are on boards that the course has shown
        before = rating(player)
        solve(player)
        assert (player.ending, player.name("play-again")) == ("Solved!", "Next puzzle")
        [badge], now = player.badges, rating(player)
        assert badge == f"Your rating: {now:,} (+{now - before})"
        player.click("play-again")
    assert rated(player) > first


def test_a_wrong_answer_names_its_row_and_the_player_goes_on_unrated(launch, announcements):
    player = launch()
    next_puzzle(player)
    last = len(on_board(player).clues)
    miss(player)
    lead, reason = f"Your answer does not fit row {last}.", player.name("wrong-answer")
    assert (player.name("status"), player.ending) == (lead, None)
    assert player.name("code") == "Code: hidden"
    assert player.name("help-note") == "Hints cost nothing now."
    assert any(lead in said and reason in said for said in announcements)
    lowered = rating(player)
    miss(player)
    player.quit()
    player = launch()
    assert player.name("wrong-answer") == reason
    solve(player)
    assert player.badges == ["After a miss", f"Your rating: {lowered:,} (−{1200 - lowered})"]


@pytest.mark.parametrize("lapse", [take_a_hint, miss, analyse, lambda player: player.give_up()])
def test_neither_deleting_a_miss_nor_solving_it_again_undoes_it(player, lapse):
    numbered(player, 21)
    lapse(player)
    lowered = rating(player)
    assert lowered < 1200
    player.start("classic", "breaking")
    player.delete_newest()
    numbered(player, 21)
    assert player.name("subtitle").endswith("not rated")
    solve(player)
    assert (rating(player), player.badges) == (lowered, [])
    puzzling.choose(player, "numbered")
    assert player.name("puzzle-21") == "Puzzle 21: solved with help"


@pytest.mark.slow
def test_a_success_counts_once_and_outlasts_its_game(player):
    numbered(player, 1)
    solve(player)
    raised = rating(player)
    numbered(player, 1)
    solve(player)
    player.start("classic", "breaking")
    for _ in range(2):
        player.delete_newest()
    assert (rating(player), player.history()) == (raised, [])
    assert raised > 1200


@pytest.mark.slow
def test_a_puzzle_waits_with_its_notebook_through_other_games_and_a_restart(launch):
    player = launch()
    next_puzzle(player)
    rows = on_board(player).clues
    player.click("note-1-1")
    player.start("classic", "breaking")
    player.quit()
    player = launch()
    player.click("nav-learn")
    assert player.name("puzzle-line") == "One is waiting for your answer."
    next_puzzle(player)
    assert (on_board(player).clues, player.name("note-1-1")) == (rows, "red, slot 1: ruled out")
    assert rating(player) == 1200


@pytest.mark.parametrize("deleted", [False, True])
def test_skipping_is_a_miss_until_the_puzzle_is_taken_up_again(player, deleted):
    next_puzzle(player)
    rows = on_board(player).clues
    if deleted:
        player.delete_newest()
    else:
        player.click("new-game")
    assert on_board(player).clues != rows
    lowered = rating(player)
    assert lowered < 1200
    [entry] = to_try_again(player)
    assert entry.endswith("still counts.") != deleted
    puzzling.choose(player, "again")
    press(player, "try-again-1")
    assert on_board(player).clues == rows
    solve(player)
    assert rating(player) == lowered if deleted else rating(player) > 1200
    assert to_try_again(player) == []


@pytest.mark.slow
def test_missed_puzzles_follow_each_other_and_leave_the_list_when_solved_unaided(player):
    for number in (1, 2):
        numbered(player, number)
        player.give_up()
    puzzling.choose(player, "again")
    press(player, "try-again-1")
    assert player.name("title") == "Puzzle 2"
    miss(player)
    solve(player)
    player.click("play-again")
    assert player.name("title") == "Puzzle 1"
    solve(player)
    assert [each.split(",")[0] for each in to_try_again(player)] == ["Puzzle 2"]


def test_the_numbered_ones_follow_each_other_and_are_chosen_by_keyboard(player):
    numbered(player, 1)
    solve(player)
    player.click("play-again")
    assert player.name("title") == "Puzzle 2"
    take_a_hint(player)
    solve(player)
    puzzling.choose(player, "numbered")
    assert player.name("puzzles-solved") == "2 of 120 solved, 1 without help"
    names = [player.name(f"puzzle-{number}") for number in (1, 2, 3)]
    assert names == ["Puzzle 1: solved", "Puzzle 2: solved with help", "Puzzle 3: not solved yet"]
    for _ in range(8):
        player.press(*["Tab"] * (player.focus != "puzzle-3"))
    player.press("Down", "Left", "Return")
    assert player.name("title") == "Puzzle 12"


@pytest.mark.slow
def test_practice_is_by_technique_and_board(player):
    puzzling.choose(player, "practice")
    player.click("choose-word")
    assert not player.find("choose-suppose").isEnabled()
    player.click("choose-number-lock", "choose-suppose")
    press(player, "practise-puzzles")
    assert player.name("title") == "Number lock puzzle"
    assert player.name("subtitle") == "3 digits · repeats allowed · not rated"
    player.give_up()
    player.wait_for_coach()
    steps = (player.name(f"step-{n}") for n in range(1, 30) if player.sees(f"step-{n}"))
    assert any("Suppose" in step for step in steps)
    player.click("play-again")
    assert (player.name("title"), rating(player)) == ("Number lock puzzle", 1200)
    player.choose("rules")
    assert any("A digit may repeat" in text for text in player.texts())


@pytest.mark.slow
def test_a_word_that_is_not_one_costs_nothing(player):
    player.start("word", "puzzle")
    player.guess("qqqqq")
    assert player.message
    solve(player)
    assert (player.ending, player.badges, rating(player)) == ("Solved!", [], 1200)


@pytest.mark.parametrize(("difficulty", "first"), [("easy", 1000), ("hard", 1400)])
@pytest.mark.slow
def test_the_old_preferences_lead_to_the_path_and_set_only_the_first_rating(
    launch, tmp_path, difficulty, first
):
    preferences = tmp_path / "preferences.ini"
    preferences.write_text(f"[General]\nway=puzzle\ndifficulty={difficulty}\n")
    player = launch(folder=tmp_path)
    assert (player.name("title"), rating(player)) == ("Classic puzzle", first)
    solve(player)
    earned = rating(player)
    player.quit()
    preferences.write_text("[General]\nway=puzzle\ndifficulty=medium\n")
    player = launch(folder=tmp_path)
    assert rating(player) == earned > first
    player.choose("choose-game")
    assert not player.sees("option-difficulty")


def test_the_rating_travels_in_the_backup_and_merges(launch, tmp_path):
    desk = launch()
    desk.start("classic", "puzzle", difficulty="Hard")
    solve(desk)
    alone = rating(desk)
    desk.pick_file("export", tmp_path / "desk.json")
    laptop = launch(folder=tmp_path / "laptop")
    laptop.pick_file("import", tmp_path / "desk.json")
    assert rating(laptop) == alone
    numbered(laptop, 60)
    solve(laptop)
    together = rating(laptop)
    laptop.pick_file("export", tmp_path / "laptop.json")
    desk.activate(desk.window)
    for _ in range(2):
        desk.pick_file("import", tmp_path / "laptop.json")
        assert rating(desk) == together > alone


@pytest.mark.slow
def test_an_earlier_backup_does_not_give_the_first_answer_back(player, tmp_path):
    next_puzzle(player)
    player.pick_file("export", tmp_path / "before.json")
    player.click("nav-play")
    player.give_up()
    lowered = rating(player)
    player.start("classic", "breaking")
    player.delete_newest()
    player.pick_file("import", tmp_path / "before.json")
    player.click("open-game")
    solve(player)
    assert (player.ending, rating(player)) == ("Solved!", lowered)


def test_a_puzzle_that_was_missed_in_version_1_opens_and_can_be_tried_again(launch, tmp_path):
    shutil.copy(FROZEN / "version-2.sqlite3", tmp_path / "games.sqlite3")
    player = launch(folder=tmp_path)
    [(game_id,)] = sql(tmp_path, "SELECT id FROM games WHERE mode = 'puzzle'")
    player.window.navigation.play.session.play.open(game_id)
    assert player.ending == "Not this time"
    assert player.name("result-line").startswith("Your answer does not fit row")
    puzzling.choose(player, "again")
    press(player, "try-again-1")
    player.guess("64372")
    assert (player.ending, rating(player), to_try_again(player)) == ("Solved!", 1200, [])


def test_the_daily_puzzle_has_a_streak_of_its_own_and_asks_before_a_hint(player):
    player.clock.set_to(datetime.combine(date(2026, 12, 27), time(12)))
    player.click("nav-daily")
    assert player.name("streak-puzzle") == "Solve today’s to start a streak."
    for title, hardness in (("Daily puzzle 361", "hard"), ("Daily puzzle 362", "easy")):
        player.click("nav-daily")
        assert player.name("title-puzzle") == f"Puzzle: {hardness}"
        player.click("daily-puzzle")
        assert player.name("title") == title
        assert on_board(player).clues == stock.of_the_day(player.clock.today()).clues
        player.click("hint", "cancel")
        solve(player)
        player.clock.pass_seconds(DAY)
    player.click("nav-daily")
    assert player.name("streak-puzzle") == "Streak: 2 days."
    assert player.name("streak-classic") == "Win today’s to start a streak."
    assert player.name("day-2026-12-28").endswith(
        "Classic: Not played yet. Word: Not played yet. Puzzle: Solved at the first try."
    )
    assert rating(player) > 1200


@pytest.mark.slow
def test_a_past_or_deleted_daily_puzzle_is_practice(player):
    player.play_daily("puzzle", "2026-12-01")
    solve(player)
    assert rating(player) == 1200
    player.play_daily("puzzle", player.clock.today())
    player.give_up()
    lowered = rating(player)
    player.start("classic", "breaking")
    player.delete_newest()
    player.play_daily("puzzle")
    solve(player)
    assert (rating(player), to_try_again(player)) == (lowered, [])
    player.click("nav-daily")
    assert player.name("result-puzzle") == "Solved, as practice"


def test_a_pasted_lock_keeps_its_answer_back_until_it_is_asked_for(launch, announcements):
    def gives_it_away():
        player.wait_for_coach()
        return any("0, 4, 2" in text for text in (*player.texts(), *announcements))

    player = launch()
    paste(player, LOCK)
    assert player.name("codes-left") == "Codes left: 1"
    assert any(said.endswith("Would you like to find it?") for said in announcements)
    assert not any((gives_it_away(), player.sees("analysis-tabs"), player.sees("step-1")))
    player.quit()
    player = launch()
    player.click("nav-analyse")
    assert not gives_it_away()
    player.click("let-me-solve")
    assert (player.name("title"), player.name("code")) == ("Your own puzzle", "Code: hidden")
    player.guess("062")
    assert player.name("status") == "Your answer does not fit row 1."
    player.click("nav-analyse")
    assert not gives_it_away()
    player.click("let-me-solve")
    solve(player)
    assert (player.ending, rating(player), len(player.history())) == ("Solved!", 1200, 1)
    player.click("nav-analyse")
    player.wait_for_coach()
    player.click("show-answer")
    assert player.settled("only-code") == "0, 4, 2"


@pytest.mark.slow
def test_the_games_own_copy_is_offered_too_and_a_full_board_gets_a_row_for_the_answer(player):
    paste(player, LOCK)
    player.click("copy-rows")
    text = QApplication.clipboard().text()
    assert "10 rows" in text
    paste(player, text.replace("10 rows", "5 rows"))
    assert copied(player) == LOCK
    player.click("let-me-solve")
    player.guess("042")
    assert player.ending == "Solved!"


@pytest.mark.parametrize("text", [LOCK[:16], f"{LOCK}042 3 0", f"{LOCK}Code: 042"])
@pytest.mark.slow
def test_other_rows_are_analysed_at_once(player, text):
    paste(player, text)
    assert (player.sees("analysis-tabs"), player.sees("let-me-solve")) == (True, False)


@pytest.mark.slow
def test_print_writes_a_worksheet_and_rates_nothing(player, tmp_path):
    player.click("nav-learn")
    player.find("print-puzzles").click()
    print_to(player, tmp_path / "sheet.pdf")
    assert len(page_sizes(tmp_path / "sheet.pdf")) >= 3
    assert (rating(player), player.history()) == (1200, [])
