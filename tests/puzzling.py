"""Solves the puzzle on the main board from its rows, as a player must."""

from functools import reduce

from mastermind_qt.engine.encoding import write_pegs
from mastermind_qt.solver import Position


def on_board(player):
    return player.window.navigation.play.session.board.snapshot


def fitting(rules, clues):
    return list(reduce(lambda position, clue: position.after(*clue), clues, Position(rules)).codes)


def answer(player):
    game = on_board(player)
    [only] = fitting(game.rules, game.clues)
    return write_pegs(only, game.rules)


def wrong_answer(player):
    """It fits every row but the last."""
    game = on_board(player)
    taken = {*fitting(game.rules, game.clues), *(clue.guess for clue in game.clues)}
    near = (code for code in fitting(game.rules, game.clues[:-1]) if code not in taken)
    anything = (code for code in Position(game.rules).codes if code not in taken)
    return write_pegs(next(near, None) or next(anything), game.rules)


def solve(player):
    player.press("Ctrl+Backspace")
    player.guess(answer(player))


def miss(player):
    player.press("Ctrl+Backspace")
    player.guess(wrong_answer(player))


def next_puzzle(player):
    player.click("nav-learn")
    press(player, "next-puzzle")


def press(player, identifier):
    """It may be scrolled out of sight."""
    player.find(identifier).click()
    player.activate(player.window)


def rating(player):
    player.click("nav-learn")
    shown = player.name("puzzle-rating")
    player.click("nav-play")
    return int(shown.removeprefix("Your rating: ").replace(",", ""))


def choose(player, page):
    """Opens Choose… at its page of practice, of numbered puzzles, or of those to try again."""
    player.click("nav-learn")
    player.find("puzzles").click()
    player.activate(player.find("puzzle-chooser"))
    player.find("puzzle-tabs").setCurrentIndex(("practice", "numbered", "again").index(page))


def close_chooser(player):
    press(player, "close")


def numbered(player, number):
    choose(player, "numbered")
    press(player, f"puzzle-{number}")
