"""The notebook and the coach share one panel, and must not crowd each other out."""

import pytest
from PySide6.QtCore import QPoint

from mastermind_qt.languages import LANGUAGES
from mastermind_qt.ui.screens.play.side import SidePanel
from tests.lesson_scenes import example
from tests.scenes import SCENES, SECRET
from tests.ui.clipping import clipped, in_view

USUAL = (1080, 688)
SIZES = [(640, 480), USUAL, (1920, 1080)]
GAMES = [("1122", "1344"), ("1122", "1652", "3345"), ("1123", "1344", "5136")]


def scrolls(player):
    return player.window.findChild(SidePanel).verticalScrollBar().isVisible()


def place(player, identifier):
    widget = player.find(identifier)
    return widget.mapTo(player.window, QPoint()), widget.size()


def last_shown(player, kind):
    return player.find([name for n in range(1, 13) if player.sees(name := f"{kind}-{n}")][-1])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [USUAL, (1080, 760), (1920, 1030)])
@pytest.mark.parametrize("scene", ["new", "lists-past-daily"])
def test_the_panel_of_a_new_game_is_seen_whole(launch, scene, size, language):
    player = launch(SECRET, size=size, language=language)
    SCENES[scene](player)
    player.wait_for_coach()
    assert not scrolls(player)
    assert in_view(player.find("hint"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_question_beside_the_open_panel_leaves_the_board_most_of_its_room(launch, language):
    player = launch(SECRET, size=(640, 440), language=language)
    player.play_daily()
    player.unfold()
    before = player.find("board").height()
    player.choose("hint")
    assert player.sees("question")
    assert player.find("board").height() > 0.55 * before
    assert clipped(player.window) == []


@pytest.mark.parametrize("guesses", GAMES)
def test_a_classic_hint_scrolls_the_panel_only_to_show_a_long_supposition_whole(launch, guesses):
    player = launch(SECRET, size=USUAL)
    player.guess(*guesses)
    player.choose("hint")
    player.wait_for_coach()
    assert player.sees("tell")
    while player.sees("tell"):
        player.click("tell")
        player.wait_for_coach()
        assert not scrolls(player)
        assert in_view(player.find("count-6"))
        player.click("why")
        player.wait_for_coach()
        assert in_view(player.find("step-1"))
        lit = last_shown(player, "step")
        if not lit.chosen:
            lit.click()
            player.wait_for_coach()
        assert in_view(lit)
        assert in_view(player.find("fact"))
        assert not scrolls(player) or lit.accessibleName().startswith("Suppose")
        player.click("next-hint")
        player.wait_for_coach()


@pytest.mark.parametrize("size", SIZES)
def test_a_hint_keeps_its_buttons_under_the_pointer(launch, size):
    player = launch(SECRET, size=size)
    player.guess("1122", "1652", "3345")
    player.choose("hint")
    player.wait_for_coach()
    pressed = player.point("tell")[1]
    player.click("tell")
    player.wait_for_coach()
    assert player.window.childAt(pressed) is player.find("next-hint")
    before = place(player, "why")
    player.click("why")
    player.wait_for_coach()
    assert place(player, "why") == before
    assert in_view(player.find("step-1"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("scene", "language"), [("build", "de"), ("largest_build", "ru")])
def test_each_built_line_is_seen_whole_and_next_stays_put(launch, scene, language, size):
    player = launch(SECRET, size=size, language=language)
    SCENES[scene](player)
    player.wait_for_coach()
    first = place(player, "build-next")
    while player.sees("build-next"):
        assert place(player, "build-next") == first
        player.click("build-next")
        player.wait_for_coach()
        assert in_view(last_shown(player, "build"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scene", ["first_reply", "notebook"])
def test_no_click_in_the_notebook_moves_what_was_clicked(launch, scene, size):
    player = launch(SECRET, size=size)
    SCENES[scene](player)
    player.wait_for_coach()
    for control in (*["note-6-4"] * 3, "count-5", "undo-mark", "try-row", "try-row"):
        before = place(player, control)
        player.click(control)
        player.wait_for_coach()
        assert place(player, control) == before, control


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tabs_of_analyse_fit_the_narrowest_window_that_shows_them(launch, language):
    player = launch(SECRET, size=(960, 688), language=language)
    SCENES["analyse-notebook"](player)
    while not player.sees("analysis-tabs"):
        player.window.resize(player.window.width() + 4, 688)
        player.wait_for_coach()
    assert player.window.width() <= USUAL[0]
    assert clipped(player.window) == []


@pytest.mark.parametrize("size", SIZES)
def test_a_lessons_button_stays_put_as_the_notebook_comes_and_goes(launch, size):
    player = launch(size=size)
    example("count-the-colours", 5)(player)
    player.wait_for_coach()
    assert player.sees("notebook")
    pressed = player.point("onward")[1]
    for typed, notebook in (("5", False), ("6", False), ("", True)):
        player.type(typed)
        player.click("onward")
        player.wait_for_coach()
        assert player.window.childAt(pressed) is player.find("onward")
        assert player.sees("notebook") == notebook
