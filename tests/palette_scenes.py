"""Pegs in the colours of a real set, black and white among them."""

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.player import LEFT, PLAIN


def pick_colour(player, number, colour):
    """With the mouse, while Settings is open."""
    player.click(f"peg-colour-{number}")
    menu = player.find("colour-list")
    [action] = [each for each in menu.actions() if each.objectName() == f"pick-{colour}"]
    QTest.mouseClick(menu.windowHandle(), LEFT, PLAIN, menu.actionGeometry(action).center())
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def open_settings(player):
    player.choose("settings")
    dialog = player.find("settings-dialog")
    player.activate(dialog)
    return dialog


def choose_colours(player, **numbers):
    dialog = open_settings(player)
    for colour, number in numbers.items():
        pick_colour(player, number, colour)
    dialog.reject()
    player.activate(player.window)


def own_colours(player):
    choose_colours(player, black=5, white=6)
    player.guess("5566", "1536", "2365")
    player.type("65")
    player.choose("hint", "hint")
    return player.window


def choosing_colours(player):
    dialog = open_settings(player)
    pick_colour(player, 5, "black")
    pick_colour(player, 6, "white")
    return dialog


PALETTE_SCENES = {"own-colours": own_colours, "choosing-colours": choosing_colours}
