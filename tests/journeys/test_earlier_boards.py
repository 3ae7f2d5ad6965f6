"""No analysis board is lost: to another board, a quit, another copy or an upgrade."""

import json
import re
import shutil

import pytest
from PySide6.QtCore import Qt

from mastermind_qt.modes.analysis import mode
from tests import analyse_scenes as scenes
from tests.analyse_scenes import KNUTH, LOCK, paste
from tests.archives import DATABASE, sql
from tests.faults import no_room, read_only
from tests.storage.test_released_formats import FROZEN


def rows(player):
    """The rows of the analysis board, as they are spoken."""
    player.activate(player.window)
    player.click("nav-analyse")
    names = (player.name(f"row-{row}") for row in range(1, 7) if player.sees(f"row-{row}"))
    return [name for name in names if "in place" in name]


def open_list(player):
    player.activate(player.window)
    player.click("nav-analyse", "earlier-boards")
    player.activate(player.find("boards-dialog"))


def earlier(player):
    open_list(player)
    spoken = []
    if player.sees("boards"):
        model, role = player.find("boards").model(), Qt.ItemDataRole.AccessibleTextRole
        spoken = [model.index(row).data(role) for row in range(model.rowCount())]
    player.press("Esc")
    player.activate(player.window)
    return spoken


def counts(player):
    """How many rows each earlier board has."""
    return [board.count("in place") for board in earlier(player)]


def reopen(player, place=0):
    open_list(player)
    player.press(*["Down"] * place, "Return")
    player.activate(player.window)


def analyse_a_game(player):
    player.click("nav-play")
    player.guess("3632")
    player.choose("analyse-game")


@pytest.mark.parametrize(
    "replace",
    [
        analyse_a_game,
        lambda player: paste(player, KNUTH),
        lambda player: player.choose("board-number-lock"),
        lambda player: player.click("clear-rows"),
    ],
    ids=["a game", "paste", "another variant", "clear"],
)
def test_a_board_that_is_replaced_is_there_whole_after_a_quit(player, launch, replace):
    scenes.lines(player)
    player.type("36")
    player.right_click("tray-5")
    before = rows(player)
    replace(player)
    after = rows(player)
    player.quit()
    again = launch()
    assert rows(again) == after != before
    [board] = earlier(again)
    assert re.match(r"Classic\. 3 guess\S+ 2 line\S+ \d+/\d+/26 ", board)
    assert board.endswith(f"{before[-1]} Slot 1: green. Slot 2: orange.")
    reopen(again)
    assert (rows(again), again.draft, again.name("lines")) == (before, "36..", "Lines (2)")
    assert "ruled out" in again.find("tray-5").accessibleDescription()
    assert counts(again) == [len(after)] * bool(after)


def test_blank_and_equal_boards_and_the_steps_of_one_board_are_not_listed(player):
    player.click("nav-analyse")
    player.choose("board-number-lock", "board-word", "board-classic")
    player.guess("112210", "134401")
    assert earlier(player) == []
    for text in (KNUTH, KNUTH[:18], KNUTH, KNUTH):
        paste(player, text)
    player.click("clear-rows")
    assert counts(player) == [5, 2]
    assert sql(player.folder, "SELECT count(*) FROM boards") == [(2,)]


def test_changing_a_text_that_is_pasted_again_leaves_the_first_board_alone(player):
    for text in (KNUTH, KNUTH[:9], KNUTH):
        paste(player, text)
    player.click("delete-row")
    assert (len(rows(player)), counts(player)) == (4, [5, 1])


def test_undo_goes_back_to_the_board_before_and_keeps_the_one_that_it_leaves(player):
    paste(player, KNUTH[:18])
    player.right_click("tray-5")
    paste(player, KNUTH)
    player.press("Ctrl+Z")
    assert "ruled out" in player.find("tray-5").accessibleDescription()
    player.guess("555500")
    assert (len(rows(player)), counts(player)) == (3, [5])


def test_a_board_is_deleted_only_after_asking(player):
    for text in (KNUTH, KNUTH[:18], KNUTH[:9]):
        paste(player, text)
    open_list(player)
    player.press("Del", "Return", "Down")
    with read_only(player.folder):
        player.click("delete-board", "confirm")
        assert player.name("boards-notice").endswith("It is read-only.")
    player.click("delete-board", "confirm", "close")
    assert counts(player) == [2]


def test_no_line_is_dropped_however_many_are_tried(player, monkeypatch):
    monkeypatch.setattr(mode, "MOST_LINES", 2)
    scenes.lines(player)
    scenes.turn_to(player, 0)
    player.click("go-back")
    player.wait_for_coach()
    player.click("follow-1-1")
    assert player.name("lines") == "Lines (1)"
    assert "2 line" in earlier(player)[0]


def test_a_peg_in_another_copy_erases_nothing(launch):
    first, second = launch(), launch()
    second.click("nav-analyse")
    first.activate(first.window)
    paste(first, KNUTH)
    first.quit()
    second.activate(second.window)
    second.type("1")
    second.quit()
    third = launch()
    assert (counts(third), third.draft) == ([5], "1...")


def test_two_copies_that_change_one_board_both_keep_their_work(launch):
    first = launch()
    paste(first, KNUTH[:9])
    second = launch()
    second.click("nav-analyse")
    for copy, guesses in ((first, ["134401"]), (second, ["555500", "666600"]), (first, ["352612"])):
        copy.activate(copy.window)
        copy.guess(*guesses)
    assert "purple, purple" in "".join(earlier(first))
    assert (counts(first), counts(second)) == ([3], [3])
    assert "yellow, yellow" in "".join(earlier(second))


def test_the_row_in_play_reaches_the_disk_by_itself(player):
    player.click("nav-analyse")
    player.type("12")
    player.wait_until(lambda: sql(player.folder, "SELECT 1 FROM boards WHERE board LIKE '%12..%'"))


def test_a_backup_moves_every_board_and_importing_again_doubles_none(player, launch, tmp_path):
    scenes.lines(player)
    paste(player, LOCK)
    player.type("7")
    assert player.pick_file("export", tmp_path / "all.json").endswith("Boards of Analyse: 2.")
    other = launch(folder=tmp_path / "other")
    other.click("nav-analyse")
    assert other.pick_file("import", tmp_path / "all.json").endswith("Boards of Analyse: 2.")
    assert (rows(other), other.name("slot-1")) == (rows(player), "Slot 1: 7")
    assert earlier(other) == earlier(player)
    other.guess("8901")
    assert "Boards" not in other.pick_file("import", tmp_path / "all.json")
    assert counts(other) == [3]
    other.pick_file("export", tmp_path / "further.json")
    player.activate(player.window)
    player.pick_file("import", tmp_path / "further.json")
    assert (len(rows(player)), counts(player)) == (6, [3])


@pytest.mark.parametrize("row", ["1122 3 1", "1111 0 2"])
def test_a_reply_that_no_code_gives_is_kept_and_pointed_out(player, launch, row):
    paste(player, KNUTH[:9])
    player.quit()
    sql(player.folder, "UPDATE boards SET board = replace(board, '1122 1 0', ?)", row)
    again = launch()
    again.click("nav-analyse")
    assert again.settled("conflict") == "No code gives the reply of row 1."


def test_a_damaged_board_hides_no_other_and_stays(player, launch):
    for text in (KNUTH, KNUTH[:18], KNUTH[:9]):
        paste(player, text)
    player.quit()
    sql(player.folder, "UPDATE boards SET board = x'ff7b' WHERE board LIKE '%3632%'")
    assert counts(launch()) == [2]
    assert sql(player.folder, "SELECT count(*) FROM boards") == [(3,)]


@pytest.fixture
def old_folder(tmp_path):
    """As version 1.0 left it."""
    shutil.copy(FROZEN / "analysis-1.json", tmp_path / "analysis.json")
    shutil.copy(FROZEN / "version-5.sqlite3", tmp_path / DATABASE)
    return tmp_path


def test_the_old_file_moves_into_a_backup_though_analyse_was_never_opened(launch, old_folder):
    launch(folder=old_folder).pick_file("export", old_folder / "all.json")
    [board] = json.loads((old_folder / "all.json").read_text())["boards"]
    old = json.loads((FROZEN / "analysis-1.json").read_text())
    assert old.pop("version") == 1
    assert board.items() >= old.items()
    assert not (old_folder / "analysis.json").exists()


def test_an_old_folder_that_cannot_be_written_opens_whole_and_stays_whole(launch, old_folder):
    with no_room(old_folder):
        player = launch(folder=old_folder)
        assert (len(rows(player)), len(player.history())) == (2, 1)
        assert player.window.close()
    assert (old_folder / "analysis.json").read_bytes() == (FROZEN / "analysis-1.json").read_bytes()
    assert len(rows(launch(folder=old_folder))) == 2


NEWER = json.dumps(json.loads((FROZEN / "analysis-1.json").read_text()) | {"version": 2}).encode()


@pytest.mark.parametrize("damage", [b"\xff{", b"[]", NEWER, b"[" * 100_000], ids=len)
def test_an_old_file_that_cannot_be_read_is_set_aside(player, damage):
    (player.folder / "analysis.json").write_bytes(damage)
    player.click("nav-analyse")
    assert "set aside" in player.name("notice")
    assert (player.folder / "analysis-damaged-1.json").read_bytes() == damage
