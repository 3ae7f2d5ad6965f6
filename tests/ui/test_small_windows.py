import pytest
from PySide6.QtWidgets import QApplication, QMenu, QScrollBar

from mastermind_qt.controllers.solver_process import SolverProcess
from mastermind_qt.ui.screens.play.side import SidePanel
from tests.analyse_scenes import paste
from tests.scenes import SECRET, long_win
from tests.ui.clipping import in_view

SMALL, SHORT = (590, 440), (883, 497)


def test_a_short_window_shows_a_whole_hint_and_keeps_the_last_reply(launch):
    player = launch("3632", size=SHORT)
    player.guess("1122")
    player.choose("best-guess")
    player.wait_for_coach()
    assert in_view(player.find("hint-split"))
    assert player.name("status-line") == "1 in place, none in the wrong place"


def test_a_short_subtitle_keeps_the_row_in_play(launch):
    player = launch(size=SMALL)
    assert player.find("subtitle").shown_text().endswith("guess 1 of 10")
    assert "4 pegs" not in player.find("subtitle").shown_text()


def test_every_row_counts_its_codes_in_the_same_form(launch):
    player = launch("3632", size=SMALL)
    player.guess("1122", "1344", "3526")
    player.choose("hint")
    player.wait_for_coach()
    remarks = [player.find(f"row-{row}").written_remark for row in (1, 2, 3)]
    assert remarks in (["256", "44", "7"], ["256 codes", "44 codes", "7 codes"])


def test_a_narrow_history_has_room_for_the_variant(launch):
    player = launch(size=SMALL)
    player.start("bulls-and-cows")
    player.guess("0123")
    player.open_history()
    table = player.find("games")
    assert table.columnWidth(1) > table.fontMetrics().horizontalAdvance("Bulls and Cows, match")


def test_every_menu_fits_a_screen_of_480_pixels(player):
    assert max(menu.sizeHint().height() for menu in player.window.findChildren(QMenu)) < 480


def test_history_grows_again_with_the_window(launch):
    player = launch(size=SMALL)
    player.guess("1122")
    player.history()
    player.window.resize(1080, 740)
    player.open_history()
    assert not player.find("games").isColumnHidden(5)


@pytest.mark.parametrize("last", ["3632", "3631"], ids=["won", "lost"])
@pytest.mark.parametrize("misses", [0, 2, 3, 4, 6, 7, 9])
@pytest.mark.slow
def test_the_end_of_a_game_needs_no_scrolling_on_a_screen_of_1366_by_768(launch, misses, last):
    player = launch("3632", size=(1080, 688))
    guesses = ["1122", "1344", "5566", "3526", "2363", "6332", "3623", "3662", "3332"]
    player.guess(*guesses[:misses], last)
    if player.sees("check"):
        player.give_up()
    player.wait_for_coach()
    assert not [bar for bar in player.window.findChildren(QScrollBar) if bar.isVisible()]
    assert all(in_view(player.find(part)) for part in ("result", "takeaway", "numbers"))


def test_tabbing_into_a_scrolled_panel_brings_its_first_text_into_view(launch):
    player = launch("3632", size=SHORT)
    player.guess("1122", "1344", "5566", "3526", "2363", "6332", "3623", "3662", "3632")
    player.click("row-3")
    player.wait_for_coach()
    player.find("splits").setFocus()
    assert not in_view(player.find("verdict"))
    player.find("row-9").setFocus()
    player.press("Tab")
    assert player.focus == "verdict"
    assert in_view(player.find("verdict"))


@pytest.mark.parametrize("language", ["es", "ru"])
@pytest.mark.own_solver
def test_a_win_fits_the_panel_before_the_coach_has_said_anything(launch, monkeypatch, language):
    monkeypatch.setattr(SolverProcess, "ask", lambda process, question: None)
    player = launch("3632", size=(640, 480), language=language)
    player.guess("1122", "3632")
    panel = player.window.findChild(SidePanel)
    assert panel.widget().width() <= panel.viewport().width()


def test_the_takeaway_has_no_scroll_bar_of_its_own(launch):
    player = launch(SECRET, size=(640, 480), language="ru")
    long_win(player)
    player.wait_for_coach()
    assert sum(bar.isVisible() for bar in player.window.findChildren(QScrollBar)) == 1


def test_a_preview_opens_with_its_first_question_in_view(launch):
    player = launch(size=(640, 480), language="ru")
    player.prefer(text_size=150)
    paste(player, "My game\n1122 1 0 lucky\n1344 0 1 2\n3526 2 right\n1462 1 1\nCode: 3632")
    QApplication.processEvents()
    assert player.focus == "doubt-right-1"
    assert in_view(player.find(player.focus))
