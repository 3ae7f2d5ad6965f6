"""Play again and New game deal the kind of game that is on the board, however it came there."""

from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant


def test_after_the_dodger_of_learn_comes_another_dodger(launch):
    player = launch()
    player.start("super")
    player.click("nav-learn", "dodger")
    player.give_up()
    player.click("play-again")
    assert (player.name("title"), player.sees("check")) == ("The Dodger", True)
    assert player.name("subtitle").startswith("4 pegs · 6 colours")
    player.guess("1122")
    player.wait_for_coach()
    player.quit()
    player = launch()
    player.click("new-game")
    assert (player.name("title"), player.name("row-1")) == ("The Dodger", "Guess 1: not played")


def test_after_a_friends_code_comes_another_game_by_its_rules(player):
    player.paste(encode(Shared(NAMED[Variant.WORD], ENGLISH.read("crypt"), 0)))
    player.guess("crypt")
    player.click("play-again")
    player.guess("plant")
    assert (player.name("title"), player.ending) == ("Word", "Cracked in 1!")


def test_after_a_daily_comes_an_ordinary_game_of_its_variant(player):
    player.start("classic", "dodger")
    player.play_daily("word")
    player.give_up()
    player.click("play-again")
    assert player.name("title") == "Word"


def test_a_puzzle_from_before_keeps_its_board(player):
    player.start("super", "puzzle")
    player.start("starter", "puzzle")
    player.choose("previous-game", "new-game")
    assert player.name("title") == "Super puzzle"


def test_a_match_from_before_keeps_its_players_and_its_rounds(player):
    player.start("classic", "match", player_1="Ada", rounds=4)
    player.guess("3632")
    player.start("starter", "match", player_1="Bo", rounds=2)
    player.choose("previous-game", "new-game")
    assert (player.name("title"), player.name("status")) == ("Round 1 of 4", "Ada, set your code")
    assert player.sees("slot-4")


def test_the_computer_from_before_keeps_its_method(player):
    player.start("classic", "making", opponent="casual")
    player.guess("3632")
    player.start("classic", "breaking")
    player.start("classic", "making", opponent="knuth")
    player.choose("previous-game", "new-game")
    assert player.find("opponent").currentData() == "casual"
