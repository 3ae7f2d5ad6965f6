"""Boards with holes, with digits and with eight pegs, from the chooser to a friend."""

import json

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from mastermind_qt.ui.widgets.cards import Scroller
from tests import analyse_scenes
from tests.hole_scenes import deal, holes_chooser

# The dealer counts symbols from 1, so on the board of the box its 7 is the hole.
SECRET = "3752"


def tab_to(player, identifier):
    for _ in range(20):
        if player.focus != identifier:
            player.press("Tab")
    assert player.focus == identifier


def test_a_game_with_holes_by_keyboard_alone(launch):
    player = launch("1111", SECRET)
    player.press("Ctrl+Shift+N")
    player.activate(player.find("chooser"))
    player.press(*["Down"] * 5)
    tab_to(player, "option-colours")
    player.press("6", "Tab", "Down")
    assert player.name("chooser-summary") == "2,401 possible codes."
    player.press("Return")
    player.activate(player.window)
    assert player.name("subtitle").startswith("4 pegs · 6 colours and a hole")

    player.guess("110")
    assert player.message == "Slot 4 is still empty. A hole is placed like a peg, with key 0."
    assert (player.name("slot-3"), player.name("slot-4")) == ("Slot 3: hole", "Slot 4: empty")
    player.press("7")
    assert player.message == "The colours and the hole are on keys 1 to 6 and 0."
    player.guess("0")
    assert player.name("row-1") == "Guess 1: red, red, hole, hole. 0 in place, 1 misplaced."
    player.press("F2")
    player.wait_for_coach()
    player.press("F2")
    assert "The hole is not in slot 3 or 4." in player.settled("fact")
    assert player.name("note-7-3") == "hole, slot 3: ruled out"

    player.press("0", "Shift+Right", "H", "Ctrl+Backspace")
    assert [player.name(f"slot-{slot}") for slot in (1, 2)] == ["Slot 1: empty", "Slot 2: hole"]
    player.guess("352")
    assert player.ending == "Cracked in 2!"
    assert player.name("code") == "Code: green, hole, purple, blue"


def test_a_hole_is_clicked_and_dragged_and_looks_like_nothing_else(player):
    player.prefer(motion="false", marks="none")
    deal(player)
    player.drag("tray-7", "slot-3")
    player.click("slot-1", "tray-7", "slot-4")
    names = [player.name(f"slot-{slot}").split(": ")[1] for slot in range(1, 5)]
    assert names == ["hole", "empty", "hole", "empty"]
    unfilled, hole = (player.find(f"slot-{slot}").grab().toImage() for slot in (2, 3))
    places = [(x, y) for x in range(hole.width()) for y in range(hole.height())]
    apart = [
        place
        for place in places
        if abs(hole.pixelColor(*place).lightness() - unfilled.pixelColor(*place).lightness()) > 100
    ]
    assert len(apart) > len(places) / 25


@pytest.mark.parametrize(
    ("options", "guess", "pegs", "name"),
    [
        (
            {"pegs": 8, "colours": 10, "alphabet": "colours-and-hole", "rows": 20},
            "00987654",
            "hole, hole, brown, pink",
            "Custom 8×9, 20 rows, with holes",
        ),
        (
            {"pegs": 7, "colours": 5, "alphabet": "digits"},
            "0012344",
            "0, 0, 1, 2",
            "Custom 7×5, 10 rows, digits",
        ),
    ],
    ids=["holes", "digits"],
)
def test_such_a_game_is_resumed_backed_up_and_shared(launch, tmp_path, options, guess, pegs, name):
    def window(folder):
        player = launch(folder=tmp_path / folder)
        player.prefer(coach=False)
        return player

    player = window("own")
    player.start("custom", **options)
    player.guess(guess)
    player.type("0")
    row, slot = player.name("row-1"), player.name("slot-1")
    assert row.startswith(f"Guess 1: {pegs}")
    player.quit()
    player = window("own")
    assert (player.name("row-1"), player.name("slot-1")) == (row, slot)
    player.give_up()
    secret, code = player.name("code"), player.game_code()
    assert code.startswith("MM2-")
    player.pick_file("export", tmp_path / "backup.json")
    [stored] = json.loads((tmp_path / "backup.json").read_text())["games"]
    assert (stored["rules"]["alphabet"], stored["guesses"]) == (options["alphabet"], guess)
    player.quit()

    friend = window("friend")
    friend.paste(code)
    friend.guess(stored["secret"])
    assert (friend.ending, friend.name("code")) == ("Cracked in 1!", secret)
    friend.pick_file("import", tmp_path / "backup.json")
    assert [game[0].removesuffix(", practice") for game in friend.history()] == [name] * 2


@pytest.mark.parametrize("mode", ["making", "match", "challenge", "dodger"])
def test_every_way_to_play_takes_holes(player, mode):
    player.start("custom", mode, pegs=3, colours=2, alphabet="colours-and-hole")
    player.guess("010")
    player.wait_for_coach()
    if mode == "challenge":
        player.paste(player.name("game-code"))
    if mode == "match":
        player.press("Return")
    if mode in ("challenge", "match"):
        player.guess("010")
    shown = player.name("row-1" if mode == "dodger" else "code")
    assert "hole, red, hole" in shown


def test_the_rules_tell_of_holes_and_of_the_digits_in_play(player):
    def rules_of(**options):
        player.start("custom", **options)
        player.choose("rules")
        dialog = player.find("rules-dialog")
        said = " ".join(label.text() for label in dialog.findChildren(QLabel))
        dialog.reject()
        return said

    said = rules_of(pegs=3, colours=2, alphabet="colours-and-hole", repeats=False)
    assert "A hole is placed and scored like a peg" in said
    assert "1 to 2 and 0" in said
    assert "a colour or the hole earns one small peg at most" in said
    said = rules_of(pegs=4, colours=6, alphabet="digits", repeats=True)
    assert "The digits run from 0 to 5." in said
    assert "colours" not in said


def test_analyse_takes_holes_and_reads_its_own_copy(player):
    player.activate(analyse_scenes.custom(player))
    player.select("board-face", "Colours and a hole")
    player.click("use-board")
    player.activate(player.window)
    player.guess("110001")
    assert player.settled("codes-left") == "Codes left: 500"
    player.click("copy-rows")
    assert "6 colours and a hole" in QApplication.clipboard().text()
    player.choose("board-classic")
    assert player.name("row-1") == "Guess 1: not played"
    player.click("paste-rows")
    assert player.settled("row-1") == "Guess 1: red, red, hole, hole. 0 in place, 1 misplaced."


def test_the_hole_leaves_room_for_nine_colours(player):
    holes_chooser(player)
    colours = player.find("option-colours")
    assert (colours.currentData(), colours.findData(10)) == (9, -1)
    assert player.name("chooser-summary").endswith("The hole takes the place of the tenth colour.")
    player.select("option-alphabet", "digits")
    player.select("option-colours", 10)
    assert player.name("chooser-summary") == "100,000,000 possible codes."


def test_the_fullest_chooser_needs_no_scrolling_in_the_smallest_window(launch):
    chooser = holes_chooser(launch(size=(640, 480), language="ru"))
    QApplication.processEvents()
    assert (chooser.width() <= 640, chooser.height() <= 480) == (True, True)
    assert chooser.findChild(Scroller).verticalScrollBar().maximum() == 0
