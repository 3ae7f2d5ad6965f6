"""Puzzles, the rules' average and the computer as breaker, in other words than English."""

import pytest

from mastermind_qt.engine import score
from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.solver import Position
from tests import puzzling
from tests.journeys.test_computer_breaks import reply
from tests.solving import slow_but_for


@pytest.mark.parametrize("words", slow_but_for("ru"))
def test_puzzles_are_in_the_players_words(player, words):
    player.start("word", "puzzle", words=words)
    first = puzzling.on_board(player)
    assert first.rules == WORD_GAMES[words]
    player.guess_on_tray(words, puzzling.answer(player))
    assert player.ending == "Solved!"
    player.click("play-again")
    following = puzzling.on_board(player)
    assert (following.rules, following.clues != first.clues) == (first.rules, True)


def test_a_word_puzzle_is_practised_in_the_players_words_and_can_be_tried_again(player):
    player.start("word", words="de")
    puzzling.choose(player, "practice")
    player.click("choose-word")
    puzzling.press(player, "practise-puzzles")
    missed = puzzling.on_board(player)
    assert missed.rules.alphabet == WORD_LISTS["de"]
    player.give_up()
    puzzling.choose(player, "again")
    puzzling.press(player, "try-again-1")
    again = puzzling.on_board(player)
    assert (again.rules, again.clues, again.over) == (missed.rules, missed.clues, False)


@pytest.mark.parametrize(("words", "hard"), [("en", False), ("en-4", True)])
def test_the_rules_quote_the_average_of_the_game_in_play(player, words, hard):
    player.start("word", words=words, hard=hard)
    average = Position(puzzling.on_board(player).rules).evaluate().guesses
    player.choose("rules")
    player.find("rules-tabs").setCurrentIndex(2)
    assert any(f"the computer averages {average:.2f}." in text for text in player.texts())


@pytest.mark.parametrize(
    ("words", "word"), [("ru", "книги"), pytest.param("en-6", "houses", marks=pytest.mark.slow)]
)
def test_the_computer_finds_a_word_that_is_never_a_secret(player, words, word):
    assert word not in WORD_LISTS[words].secrets()
    player.start("word", "making", words=words)
    player.click("keep-in-head")
    player.wait_for_coach()
    while player.sees("check"):
        guess = [player.name(f"slot-{slot + 1}")[-1].lower() for slot in range(len(word))]
        reply(player, "{}{}".format(*score(word, guess)))
    assert player.name("result-word") == word.upper()
