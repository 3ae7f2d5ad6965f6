"""The coach and Analyse on the largest board, where counts run to nine digits."""

from mastermind_qt.modes.analysis.findings import Tab
from tests.analyse_scenes import turn_to

BOARD = {"pegs": 8, "colours": 10, "rows": 20}


def asking(command):
    def scene(player):
        player.start("custom", **BOARD)
        player.guess("11223344")
        player.choose(command)
        return player.window

    return scene


def review(player):
    player.start("custom", **BOARD)
    player.guess("11111111", "12345678")
    player.give_up()
    player.wait_for_coach()
    player.choose("numbers")
    return player.window


def puzzle(player):
    player.start("custom", "puzzle", **BOARD)
    player.wait_for_coach()
    player.unfold()
    return player.window


def solution(player):
    puzzle(player)
    player.give_up()
    return player.window


def replying(player):
    player.start("custom", "making", **BOARD)
    player.choose("keep-in-head")
    player.unfold()
    return player.window


def dodger(player):
    player.start("custom", "dodger", **BOARD)
    player.unfold()
    return player.window


def choosing_the_dodger(player):
    dodger(player)
    player.choose("choose-game")
    return player.find("chooser")


def analysing(page):
    def scene(player):
        player.click("nav-analyse")
        turn_to(player, Tab.CODES)
        player.choose("board-custom")
        for name, size in (("pegs", 8), ("symbols", 10), ("rows", 20)):
            player.select(f"board-{name}", size)
        player.click("use-board")
        player.activate(player.window)
        player.guess("1122334411")
        turn_to(player, page)
        return player.window

    return scene


LARGE_SCENES = {
    "large-guess": asking("best-guess"),
    "large-list": asking("show-codes"),
    "large-build": asking("build"),
    "large-review": review,
    "large-puzzle": puzzle,
    "large-solution": solution,
    "large-reply": replying,
    "large-dodger": dodger,
    "large-dodger-chooser": choosing_the_dodger,
    "large-analyse-guesses": analysing(Tab.GUESSES),
    "large-analyse-tree": analysing(Tab.TREE),
}
