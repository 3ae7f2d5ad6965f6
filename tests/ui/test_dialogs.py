import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QTabWidget

from mastermind_qt import __version__


def open_rules(player, page):
    player.press("F1")
    dialog = player.find("rules-dialog")
    player.activate(dialog)
    dialog.findChild(QTabWidget).setCurrentIndex(page)
    QApplication.processEvents()
    return dialog


def words(dialog):
    QApplication.processEvents()
    return " ".join(label.text() for label in dialog.findChildren(QLabel) if label.isVisible())


def test_the_rules_can_stay_open_beside_a_game(player):
    player.click("rules")
    player.activate(player.window)
    player.guess("3632")
    assert player.sees("rules-dialog")
    assert player.name("title") == "Cracked in 1"


def test_the_rules_follow_the_game_and_the_reply_style(player):
    dialog = open_rules(player, 0)
    assert "1,296 possible codes" in words(dialog)
    assert "order of the small pegs means nothing" in words(dialog)
    player.choose("repeats", "reply-style-green-silver")
    assert "360 possible codes" in words(dialog)
    assert "silver peg" in words(dialog)
    assert "black" not in words(dialog)


def test_the_reader_can_change_the_scoring_example(player):
    open_rules(player, 1)
    secret = [player.name(f"example-code-{slot}").split(": ")[1] for slot in range(1, 5)]
    guess = [player.name(f"example-guess-{slot}").split(": ")[1] for slot in range(1, 5)]
    assert (secret, guess) == (["red", "red", "blue", "green"], ["red", "blue", "blue", "blue"])
    assert player.name("example-reply") == "2 exact, 0 misplaced"
    player.click("example-guess-2")
    assert player.name("example-reply") == "2 exact, 1 misplaced"
    assert "1 white, for green in slot 2" in player.name("example-passes")
    player.press("Right", "Right", "1")
    assert player.name("example-reply") == "2 exact, 2 misplaced"
    assert player.draft == "...."


@pytest.mark.parametrize("page", range(4))
def test_each_page_fits_a_small_screen_or_scrolls(launch, page):
    dialog = open_rules(launch(size=(640, 440)), page)
    assert dialog.width() <= 640
    assert dialog.height() <= 440
    scroller = dialog.findChild(QTabWidget).currentWidget()
    assert isinstance(scroller, QScrollArea)
    assert scroller.widget().width() <= scroller.viewport().width()


def test_about_gives_the_version_and_fits_a_small_screen(player):
    player.choose("about")
    dialog = player.find("about-dialog")
    assert __version__ in words(dialog)
    assert dialog.width() <= 640
    assert dialog.height() <= 440
    player.click("close")
    assert not player.sees("about-dialog")
