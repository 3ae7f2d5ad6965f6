import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea, QTabWidget

from mastermind_qt import __version__
from mastermind_qt.engine import Rules
from mastermind_qt.solver import Position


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
    assert player.ending == "Cracked in 1!"


def test_the_rules_follow_the_game_and_the_reply_style(player):
    dialog = open_rules(player, 0)
    assert "1,296 possible codes" in words(dialog)
    assert "order of the small pegs means nothing" in words(dialog)
    player.start(repeats=False)
    player.prefer(reply_style="green-silver")
    assert "360 possible codes" in words(dialog)
    assert "silver peg" in words(dialog)
    assert "black" not in words(dialog)


def test_the_reader_can_change_the_scoring_example(player):
    open_rules(player, 1)
    secret = [player.name(f"example-code-{slot}").split(": ")[1] for slot in range(1, 5)]
    guess = [player.name(f"example-guess-{slot}").split(": ")[1] for slot in range(1, 5)]
    assert (secret, guess) == (["red", "red", "blue", "green"], ["red", "blue", "blue", "blue"])
    assert player.name("example-reply") == "2 in place, 0 misplaced"
    player.click("example-guess-2")
    assert player.name("example-reply") == "2 in place, 1 misplaced"
    assert "another place: green in slot 2" in player.name("example-passes")
    player.press("Right", "Right", "1")
    assert player.name("example-reply") == "2 in place, 2 misplaced"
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


@pytest.mark.parametrize(
    ("game", "options", "said"),
    [
        (("classic", "breaking"), {}, "The computer has hidden a code. You have 10 guesses."),
        (("custom", "breaking"), {"rows": 1}, "You have one guess."),
        (("classic", "puzzle"), {}, "Try to name it with your first answer."),
        (("classic", "making"), {}, "You hide a code"),
        (("classic", "match"), {}, "One player hides a code"),
    ],
)
def test_the_rules_tell_of_the_game_in_play(player, game, options, said):
    player.start(*game, **options)
    text = words(open_rules(player, 0))
    assert said in text
    assert "10 guesses" in said or "10 guesses" not in text


@pytest.mark.parametrize("switches", [[], ["repeats"], ["hard"], ["repeats", "hard"]])
def test_the_opening_that_is_advised_is_the_best_for_the_rules(player, switches):
    rules = Rules(repeats="repeats" not in switches, hard="hard" in switches)
    player.start(repeats=rules.repeats, hard=rules.hard)
    pair = Position(rules).best_guess() == (0, 0, 1, 2)
    assert ("red, red, blue, green" in words(player.window)) == pair
    strategy = words(open_rules(player, 2))
    assert ("a pair and two singles" if pair else "as good as any other") in strategy
    assert ("Guess to learn" in strategy) != rules.hard


def test_the_chooser_keeps_its_width_from_one_way_to_play_to_another(launch):
    player = launch(size=(600, 440))
    player.choose("choose-game")
    width = player.find("chooser").width()
    for tile in ("custom", "match", "puzzle", "making", "word", "match"):
        player.find(f"choose-{tile}").click()
        assert player.find("chooser").width() == width
