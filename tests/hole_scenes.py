"""Boards with holes and with digits, and the places where they are chosen."""

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play.mode import Deal

BOX = Rules(4, 7, holes=True)


def deal(player, secret="3052", rules=BOX):
    game = Game(rules, rules.alphabet.read(secret))
    player.window.findChild(Session).play.take(Deal(Breaking.start(game)))


def holes(player):
    deal(player)
    player.guess("1100", "0344", "2066", "30")
    player.choose("hint")
    player.wait_for_coach()
    player.choose("why")
    return player.window


def holes_won(player):
    deal(player)
    player.guess("1100", "0344", "2066", "3052")
    return player.window


def holes_rules(player):
    deal(player, "302", Rules(3, 4, holes=True))
    player.choose("rules")
    return player.find("rules-dialog")


def holes_chooser(player):
    player.start("custom", "match", pegs=8, colours=10, alphabet="colours-and-hole", rows=20)
    player.choose("choose-game")
    return player.find("chooser")


def lock(player):
    player.start("number-lock")
    player.guess("682", "614")
    return player.window


HOLE_SCENES = {each.__name__: each for each in (holes, holes_won, holes_rules, holes_chooser, lock)}
