"""The Analyse screen."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mastermind_qt.controllers.paste import PasteController
from mastermind_qt.engine import score
from mastermind_qt.engine.notation.writing import write_heading
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.analysis.findings import Tab
from tests import analyse_scenes as scenes
from tests.analyse_scenes import KNUTH, LOCK, copied, paste, show_the_answer, turn_to

SPOKEN = Qt.ItemDataRole.AccessibleTextRole


def cells(player, table="guesses"):
    player.wait_for_coach()
    model = player.find(table).model()
    rows = range(model.rowCount())
    return [[model.index(row, column).data(SPOKEN) for column in range(5)] for row in rows]


def click_cell(player, identifier, index):
    view = player.find(identifier)
    player.click(view.viewport().mapTo(player.window, view.visualRect(index).center()))


def test_rows_are_entered_by_mouse_and_leave_the_game_alone(player):
    player.type("45")
    player.click("nav-analyse", "tray-1", "tray-1", "tray-2", "tray-2", "exact-1", "check")
    assert player.settled("codes-left") == "Codes left: 256"
    assert "Good: A sound opening" in player.find("row-1").accessibleDescription()
    player.click("nav-play")
    assert (player.draft, player.name("row-1")) == ("45..", "Guess 1: not played")
    player.press("Ctrl+Backspace")
    player.guess("3632")
    assert [game[-1] for game in player.history()] == ["No help"]


def test_any_row_is_changed_deleted_and_brought_back(player):
    paste(player, KNUTH[:27])
    player.click("row-2", "slot-1", "tray-5", "misplaced-2", "check")
    assert copied(player) == "1122 1 0\n5344 0 2\n3526 1 2\n"
    player.press("Up", "Up", "Up", "Return", "Ctrl+Del")
    assert copied(player) == "5344 0 2\n3526 1 2\n"
    player.click("clear-rows")
    assert copied(player) == ""
    player.press(*["Ctrl+Z"] * 3)
    assert copied(player) == KNUTH[:27]
    player.press("Ctrl+Y")
    assert copied(player).startswith("1122 1 0\n5344")


def test_backspace_takes_back_the_reply_and_then_the_pegs(player):
    player.press("Ctrl+4", *"112221", *["Backspace"] * 3)
    assert player.draft == "112."
    player.guess("331")
    assert "nowhere else to go" in player.message
    player.guess("01")
    assert copied(player) == "1123 0 1\n"


def test_a_known_code_scores_new_rows_and_finds_a_slip(player):
    scenes.slip(player)
    assert player.name("conflict").startswith("The code would give row 3 another reply")
    player.click("correct-replies")
    player.guess("1462", "3632")
    assert copied(player) == KNUTH
    player.click("set-code", "forget-code")
    assert player.name("code") == "Code: hidden"


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (
            "1122 1 0\n1344 0 1\n3526 0 0",
            "Rows 2 and 3 cannot both be right. Take any code that fits row 2. It gives row 3 at "
            "least 1 small peg, and not 0.",
        ),
        ("1122 0 0\n1212 1 0", "It gives row 2 no small pegs, and not 1."),
        ("1234 0 4\n1243 3 0", "It gives row 2 at least 4 small pegs, and not 3."),
        ("1234 0 2\n1234 1 1", "It gives row 2 no peg in place, and not 1."),
    ],
)
def test_rows_that_conflict_are_named_with_the_reason(player, rows, reason):
    paste(player, write_heading(Rules()) + rows)
    assert player.settled("conflict").endswith(reason)
    player.click("open-row-2", "delete-row")
    player.wait_for_coach()
    assert not player.sees("conflict")


def test_the_board_is_there_after_a_restart_and_a_change_of_text_size(player, launch):
    scenes.lines(player)
    player.type("36")
    before = copied(player)
    player.prefer(text_size=130)
    assert (copied(player), player.draft) == (before, "36..")
    player.type("3")
    player.quit()
    again = launch()
    again.click("nav-analyse")
    assert (copied(again), again.draft, again.name("lines")) == (before, "363.", "Lines (2)")


def test_guesses_are_compared_and_sorted_and_ones_own_is_always_there(player):
    scenes.guesses(player)
    listed = cells(player)
    assert listed[0][1:] == ["2.68", "8", "13", "Yes"]
    assert [row[1] for row in listed] == sorted(row[1] for row in listed)
    own = [["purple, purple, orange, orange", "2.98", "17", "9", "No"]]
    assert cells(player, "own-guess") == own
    table = player.find("guesses")
    table.setFocus()
    player.press("Right", "Right", "Space")
    assert [row[2] for row in cells(player)] == sorted((row[2] for row in listed), key=int)
    assert cells(player, "own-guess") == own
    click_cell(player, "guesses", table.model().index(1, 0))
    assert cells(player, "own-guess") == [cells(player)[1]]


def test_a_reply_is_followed_and_back_returns_and_the_lines_are_kept(player):
    paste(player, KNUTH)
    player.click("row-3", "slot-1")
    player.type("5566")
    player.wait_for_coach()
    player.click("follow-1-1")
    assert copied(player) == f"{KNUTH[:18]}5566 1 1\n"
    player.press("Alt+Left")
    assert (copied(player), player.draft) == (KNUTH, "5566")
    player.click("close-row")
    player.find("lines").menu().aboutToShow.emit()
    assert player.action("line-2").text() == "From row 3: 5566 1 1"
    player.choose("line-2")
    assert player.settled("codes-left") == "Codes left: 17"


def test_a_late_answer_never_lands_on_another_position(player, qtbot):
    paste(player, "11223 1 0")
    for text in ("112233 1 1", "1111 0 0", KNUTH[:18]):
        QApplication.clipboard().setText(text)
        with qtbot.waitSignal(player.window.findChild(PasteController).loaded):
            player.press("Ctrl+V")
        assert not player.find("guesses").model().rowCount()
    assert cells(player)[0][1:] == ["2.68", "8", "13", "Yes"]


def test_a_large_board_marks_its_estimates(player):
    paste(player, "11223 1 0")
    assert all(row[1].startswith("≈") for row in cells(player))
    assert player.name("accuracy") == "Estimates"


def test_the_codes_are_listed_and_one_fills_the_row(player):
    paste(player, KNUTH[:27])
    turn_to(player, Tab.CODES)
    codes = player.find("code-list").model()
    assert codes.rowCount() == 7
    click_cell(player, "code-list", codes.index(0))
    assert score(player.draft, "3526") == (1, 2)


def test_the_tree_is_lazy_and_shows_knuths_example_and_total(player):
    player.click("nav-analyse")
    turn_to(player, Tab.TREE)
    assert player.name("tree-line").endswith("1122, 1344, 3526, 1462, 3632.")
    assert "5,801 guesses in all: 4.476" in player.name("tree-total")
    nodes = player.find("strategy-tree").model()
    first = nodes.index(0, 0, nodes.index(0, 0))
    assert first.data(SPOKEN).endswith("256 codes. Guess 2: green, green, yellow, purple.")
    assert nodes.node(nodes.index(0, 0, first)).choice is None
    player.click("tree-show-line", "tree-follow")
    assert (copied(player), player.draft) == (KNUTH[:36], "3632")
    player.click("go-back")
    player.select("tree-method", "Perfect play")
    assert "5,625 guesses" in player.settled("tree-total")


def test_the_lock_puzzle_is_typed_and_solved_with_steps(player):
    player.click("nav-analyse")
    player.choose("board-number-lock")
    player.guess(*LOCK.replace(" ", "").split())
    assert player.settled("only-code") == "0, 4, 2"
    player.click("why")
    assert player.settled("step-1").startswith("Row 4 earned no small pegs.")
    assert not player.sees("steps-end")


def test_any_custom_board_can_have_digits(player, launch):
    player.activate(scenes.custom(player))
    for name, value in {"face": "Digits", "pegs": "5", "symbols": "4"}.items():
        player.select(f"board-{name}", value)
    player.click("use-board")
    player.activate(player.window)
    player.guess("0012310")
    player.quit()
    again = launch()
    again.click("nav-analyse")
    assert again.name("row-1") == "Guess 1: 0, 0, 1, 2, 3. 1 in place, 0 misplaced."


def test_a_finished_game_opens_from_its_review_and_from_history(player):
    player.guess("1122", "1344", "3526", "1462", "3632")
    player.wait_for_coach()
    review = player.name("review-4")
    player.click("analyse-game")
    assert (player.settled("review-4"), copied(player)) == (review, KNUTH)
    player.click("clear-rows")
    player.open_history()
    player.click("analyse-listed")
    assert (player.name("code"), copied(player)) == ("Code: green, orange, green, blue", KNUTH)


def test_an_unfinished_game_is_analysed_only_after_asking_and_counts_as_helped(player):
    scenes.guarded(player)
    player.wait_for_coach()
    assert not player.sees("codes-left")
    assert player.name("code") == "Code: hidden"
    player.click("decline-help")
    assert player.history()[0][-1] == "No help"
    player.click("nav-analyse", "take-help")
    assert player.settled("codes-left") == "Codes left: 44"
    player.click("nav-play")
    player.guess("3632")
    assert "With help" in player.badges


def test_typing_in_the_rows_of_a_game_that_was_left_counts_too(player):
    player.play_daily("classic")
    player.guess("1122", "3344")
    rows = [re.findall(r"(\d) (?:in place|misplaced)", player.name(f"row-{n}")) for n in (1, 2)]
    player.press("Ctrl+N", "Ctrl+4")
    player.guess([*"3344", *rows[1]])
    assert not player.sees("take-help")
    player.guess([*"1122", *rows[0]])
    player.click("take-help")
    assert [game[-1] for game in player.history()] == ["With help"]


def test_findings_are_spoken(player, announcements):
    paste(player, LOCK)
    assert "Read 5 rows." in announcements
    show_the_answer(player)
    assert announcements.count("Only one code fits: 0, 4, 2.") == 1
