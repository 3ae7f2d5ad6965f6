"""The player's notebook, and the hints that read it and write in it. The secret is 3632."""

import json

import pytest
from PySide6.QtTest import QTest

from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.modes.analysis.findings import Tab

SIGNS = {"open": ".", "ruled out": "x", "certain": "O"}


def line(player, colour, slots=4):
    names = (player.name(f"note-{colour}-{slot + 1}") for slot in range(slots))
    return "".join(SIGNS[name.split(": ")[1]] for name in names)


def lines(player):
    return [line(player, colour) for colour in range(1, 7)]


def count(player, colour):
    return player.name(f"count-{colour}").split(": ")[1]


def described(player, identifier):
    return player.find(identifier).accessibleDescription()


@pytest.fixture
def noting(player):
    player.guess("1122", "1344")
    return player


def test_it_is_there_from_the_first_reply_to_the_end(player):
    assert not player.sees("notebook")
    player.guess("1122")
    assert player.name("note-1-3") == "red, slot 3: open"
    player.guess("3632")
    assert not player.sees("notebook")


def test_a_click_steps_through_and_taking_back_restores_the_slot(noting):
    noting.click("note-3-1", "note-2-1")
    assert [each[0] for each in lines(noting)] == [*".xx..."]
    noting.click("note-2-1")
    assert [each[0] for each in lines(noting)] == [*"xOxxxx"]
    assert count(noting, 2) == "at least 1"
    noting.click("note-2-1")
    assert [each[0] for each in lines(noting)] == [*"..x..."]


def test_the_count_steps_through_what_the_cells_allow(noting):
    seen = []
    for _ in range(9):
        noting.click("count-1")
        seen.append(count(noting, 1))
    assert seen == [
        *("0", "at least 1", "1", "at least 2", "2", "at least 3", "3", "4", "not known")
    ]
    noting.right_click("note-1-2")
    noting.click("count-1")
    assert (line(noting, 1), count(noting, 1)) == (".O..", "1")


def test_the_grid_the_tray_and_the_played_pegs_are_one_set_of_marks(noting):
    noting.right_click("tray-4", "peg-1-1")
    assert (line(noting, 4), count(noting, 4), line(noting, 1)) == ("xxxx", "0", "x...")
    assert described(noting, "peg-2-1") == "Your note: ruled out."
    noting.right_click("note-2-4")
    assert described(noting, "peg-1-4") == "Your note: certain."
    assert "Your note: certain." in described(noting, "tray-2")


def test_a_drag_crosses_out_the_open_cells_and_is_undone_at_once(noting):
    noting.right_click("note-3-2")
    noting.drag("note-3-1", "note-3-4")
    assert line(noting, 3) == "xOxx"
    noting.click("undo-mark")
    assert line(noting, 3) == ".O.."


def test_no_mark_moves_a_cell_from_under_the_pointer(noting):
    place = noting.point("note-6-4")
    for target in ("note-6-4", "note-6-4", "count-6", "suppose", "note-1-1"):
        noting.click(target)
        assert noting.point("note-6-4") == place


def test_by_keyboard_it_is_one_stop_and_then_arrows(noting):
    noting.type("12")
    noting.press("F6", "Right", "Down", "Space", "Right", "Space", "Space")
    assert (noting.focus, line(noting, 2)) == ("note-2-3", ".xO.")
    noting.press("Ctrl+Z")
    assert (line(noting, 2), noting.draft) == (".xx.", "12..")
    noting.press("Del", "Tab")
    assert (line(noting, 2), noting.focus) == (".x..", "notebook-note")
    noting.press("Shift+Tab", "Shift+Tab")
    assert noting.focus == "undo-mark"


def test_a_supposition_is_rubbed_out_and_its_first_mark_ruled_out(noting):
    noting.click("note-1-1", "suppose", "note-2-4", "note-5-2", "note-2-4")
    assert (line(noting, 2), described(noting, "note-2-4")) == ("...O", "In pencil")
    noting.click("note-1-1")
    assert noting.message == "That mark is in ink. Stop supposing to change it."
    noting.click("rub-out")
    assert lines(noting) == ["x...", *["...."] * 5]
    assert noting.name("offer").endswith("Blue is not in slot 4.")
    noting.click("take-offer")
    assert (line(noting, 2), described(noting, "note-2-4")) == ("...x", "")


def test_a_supposition_that_is_kept_turns_to_ink(noting):
    noting.click("suppose", "note-2-4", "count-1", "keep-pencil")
    assert (line(noting, 1), line(noting, 2)) == ("xxxx", "...x")
    assert described(noting, "note-2-4") == ""


def test_it_is_saved_within_a_second_is_no_help_and_travels_in_a_backup(launch, tmp_path):
    player = launch("3632")
    player.guess("1122")
    player.click("count-1", "note-2-3", "suppose", "note-3-1", "note-3-1")
    marks = lines(player)
    QTest.qWait(1000)
    other = launch()  # while the first has not closed, and so has written nothing more
    other.pick_file("export", tmp_path / "backup.json")
    [game] = json.loads((tmp_path / "backup.json").read_text())["games"]
    assert (game["notes"], game.get("help", "")) == ("- 2:3:00 | 3:1:11", "")
    elsewhere = launch(folder=tmp_path / "elsewhere")
    elsewhere.pick_file("import", tmp_path / "backup.json")
    elsewhere.open_history()
    elsewhere.find("games").selectRow(0)
    elsewhere.click("open-game")
    assert (lines(elsewhere), described(elsewhere, "note-3-1")) == (marks, "In pencil")


def test_filling_it_in_is_help_and_can_be_undone(noting):
    noting.right_click("note-1-1")
    noting.choose("fill-notebook")
    noting.wait_for_coach()
    assert lines(noting) == ["x.xx", "xx..", ".x..", "..xx", "....", "...."]
    assert noting.name("help-note") == "This game has had help."
    noting.click("undo-mark")
    assert lines(noting) == ["O...", *["x..."] * 5]


def test_a_hint_says_where_to_look_before_it_tells_and_writes(announcements, noting):
    noting.click("hint")
    assert "row 2" in noting.settled("where-to-look").lower()
    assert announcements[-1] == noting.name("where-to-look")
    assert (noting.sees("fact"), lines(noting)) == (False, ["...."] * 6)
    noting.click("tell")
    told = noting.settled("fact")
    assert announcements[-1] == told
    assert lines(noting) == ["x...", "....", ".x..", "..xx", "....", "...."]
    noting.click("next-hint")
    noting.wait_for_coach()
    noting.click("why")
    assert noting.settled("fact") != told
    assert noting.sees("step-1")
    noting.guess("3526")
    assert line(noting, 4) == "..xx"


def test_hints_mend_a_wrong_mark_first_and_run_out_without_giving_a_guess(noting):
    noting.right_click("note-1-1")
    told = []
    for _ in range(30):
        noting.choose("hint")
        noting.wait_for_coach()
        if not noting.sees("tell"):
            break
        noting.choose("hint")
        told.append(noting.settled("fact"))
        assert line(noting, 1)[0] == "x"
    assert 2 < len(told) == len(set(told)) < 30
    assert "build a guess" in noting.name("where-to-look").lower()
    assert not noting.sees("hint-guess")


def test_in_words_it_lists_only_the_letters_in_question(launch):
    player = launch()
    player.paste(encode(Shared(NAMED[Variant.WORD], ENGLISH.read("plant"), 0)))
    player.guess("crane", "moody")
    listed = [n for n in range(1, 27) if player.sees(f"note-{n}-1")]
    assert "".join(chr(96 + n) for n in listed) == "acenr"
    assert described(player, "tray-3").endswith("You have tried it.")
    player.click("count-3")
    assert player.sees("note-3-1")
    player.guess("plait")
    assert not player.sees("note-3-1")


def test_analyse_keeps_a_notebook_with_its_board(launch):
    player = launch("3632")
    player.guess("1122", "3632")
    player.choose("analyse-game", "go-to-notebook")
    assert player.find("analysis-tabs").currentIndex() == Tab.NOTEBOOK
    player.click("note-1-3")
    player.quit()
    player = launch()
    player.choose("nav-analyse", "go-to-notebook")
    assert line(player, 1) == "..x."


def test_the_last_reply_and_the_legend_stand_above_it_only_in_the_first_games(launch):
    player, shown = launch(*["3632"] * 4), []
    for _ in range(4):
        player.guess("1122")
        shown.append(player.sees("status"))
        player.choose("new-game")
    assert shown == [True, True, True, False]
