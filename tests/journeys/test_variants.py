from itertools import pairwise

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLabel, QTabWidget

from mastermind_qt.engine.alphabets import ENGLISH
from tests.archives import sql


@pytest.mark.parametrize(
    ("variant", "options", "name", "told"),
    [
        ("word", {}, "Word (English)", "Unlike Wordle"),
        ("starter", {}, "Starter", "125 possible codes"),
        ("super", {}, "Super", "32,768 possible codes"),
        ("bulls-and-cows", {}, "Bulls and Cows", "Small white peg, a cow"),
        ("number-lock", {}, "Number lock", "1,000 possible codes"),
        ("custom", {"pegs": 3, "colours": 9, "rows": 14}, "Custom 3×9, 14 rows", "729 possible"),
    ],
)
def test_a_whole_game_with_rules_coach_review_resume_and_statistics(
    launch, variant, options, name, told
):
    first = launch()
    first.start(variant, **options)
    first.choose("best-guess")
    first.wait_for_coach()
    first.choose("use-hint", "submit")
    row = first.name("row-1")
    first.quit()
    player = launch()
    assert player.name("row-1") == row
    player.choose("fill-notebook", "show-codes")
    player.follow_the_coach()
    assert player.ending.startswith("Cracked in")
    assert "Best" in player.name("review-2")
    assert player.history()[0][:2] == (name, "Won")
    player.open_history("statistics")
    assert (player.find("statistics-variant").currentText(), player.name("won")) == (
        name,
        "Wins: 1",
    )
    player.close_history()
    player.press("Ctrl+N", "F1")
    assert name.startswith(player.name("title"))
    dialog = player.find("rules-dialog")
    assert told in " ".join(label.text() for label in dialog.findChildren(QLabel))
    for page in range(4):
        dialog.findChild(QTabWidget).setCurrentIndex(page)
        assert not dialog.grab().isNull()


def test_words_are_typed_dragged_and_noted(player):
    player.start("word")
    player.guess("honxy")
    assert (player.message, player.name("row-1")) == (
        "I do not know the word HONXY. Try another.",
        "Guess 1: not played",
    )
    player.drag("tray-5", "slot-4")
    player.press("Return")
    assert player.name("row-1") == "Guess 1: H, O, N, E, Y. 0 in place, 1 misplaced."
    player.right_click("tray-8")
    assert (
        player.name("tray-8"),
        "ruled out" in player.find("tray-8").accessibleDescription(),
    ) == ("H", True)
    player.press("Shift+P", "l", "Ctrl+L", *"ant", "Return")
    assert player.name("code") == "Code: P, L, A, N, T"


def test_a_saved_game_outlives_the_removal_of_its_words(launch):
    first = launch()
    first.start("word")
    first.guess("crane")
    first.quit()
    assert not {"zzzzy", "qqqqq"} & set(ENGLISH.guesses())
    sql(first.folder, "UPDATE games SET secret = 'zzzzy', guesses = 'qqqqq'")
    player = launch()
    player.guess("zzzzy")
    player.choose("rival-knuth")
    player.wait_for_coach()
    assert player.ending == "Cracked in 2!"
    assert player.sees("coach-failed")


def test_bulls_and_cows(player):
    player.start("bulls-and-cows")
    player.guess("0012")
    assert player.message == "In this game a guess may not repeat a digit."
    player.click("slot-2", "tray-10", "check")
    assert player.name("row-1").startswith("Guess 1: 0, 9, 1, 2.")
    assert "bull" in player.name("status")


def test_the_chooser_prevents_impossible_settings_and_remembers(launch):
    player = launch()
    player.start(repeats=False)
    player.choose("choose-game")
    player.click("choose-custom")
    player.select("option-pegs", "6")
    assert player.name("chooser-summary") == "20,160 possible codes."
    player.select("option-colours", "3")
    assert player.name("chooser-summary").endswith("fewer colours than pegs, colours must repeat.")
    assert not player.find("option-repeats").isEnabled()
    player.click("start")
    player.quit()
    player = launch()
    assert player.name("subtitle").startswith("6 pegs · 3 colours")
    player.choose("choose-game")
    assert player.find("choose-custom").isChecked()


def test_the_largest_board_fits_the_smallest_window(launch):
    player = launch(size=(640, 480))
    player.start("custom", pegs=6, colours=10, rows=20)
    for identifier in ("row-1", "row-20", "tray-10", "slot-6", "check"):
        widget = player.find(identifier)
        place = QRect(widget.mapTo(player.window, widget.rect().topLeft()), widget.size())
        assert player.window.rect().contains(place)
    assert player.find("slot-6").height() >= 24
    player.choose("show-codes")
    player.wait_for_coach()
    assert player.find("code-list").model().rowCount() == 1_000_000


@pytest.mark.parametrize(("size", "roomy", "least"), [((1366, 700), 42, 26), ((640, 480), 26, 17)])
def test_rows_that_are_not_yet_played_shrink_before_the_pegs(launch, size, roomy, least):
    player = launch(size=size)
    player.start("custom", pegs=8, colours=3, rows=20)
    board, heights = player.find("board"), []
    for played in range(20):
        rows = [player.find(f"row-{row + 1}").geometry() for row in range(20)]
        assert all(above.bottom() < below.top() for above, below in pairwise(rows))
        assert board.rect().contains(rows[-1])
        assert not rows[-1].intersects(board.parts.tray.geometry())
        assert player.find("draft").geometry() == rows[played]
        heights.append(player.find("slot-8").height())
        player.guess(f"{played:08b}".replace("0", "2"))
    assert heights == sorted(heights, reverse=True)
    assert min(heights[:9]) == heights[0] >= roomy
    assert heights[-1] >= least


def test_the_chooser_by_keyboard_alone(player):
    player.start("classic", "match")
    player.press("Ctrl+Shift+N")
    player.activate(player.find("chooser"))
    player.press("Down", "Tab")
    assert player.focus == "choose-match"
    player.press("Up", "Return")
    assert (player.name("title"), player.name("tray-1")) == ("Your code", "A")
