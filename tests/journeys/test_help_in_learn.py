"""Leaving an exercise and opening it again does not undo the help that it had."""

import pytest

from tests.learn.answers import answer_rightly, exercise_on_show, keys_for, right_answer

DAY = 86_400


def take_a_hint(player):
    player.click("hint")
    assert player.settled("where-to-look")


def answer_wrongly(player):
    exercise = exercise_on_show(player)
    taken = {right_answer(exercise), *(clue.guess for clue in exercise.clues)}
    plain = [(symbol,) * exercise.rules.length for symbol in range(exercise.rules.symbols)]
    player.guess(keys_for(next(guess for guess in plain if guess not in taken)))
    assert player.settled("task") == "Not quite. Try again!"
    player.press("Ctrl+Backspace")


@pytest.mark.parametrize("be_helped", [take_a_hint, answer_wrongly])
def test_a_puzzle_that_had_help_is_never_without_a_hint(launch, be_helped):
    player = launch()
    player.click("nav-learn", "solve")
    be_helped(player)
    player.click("back")
    assert player.name("puzzles-solved") == "0 of 120 solved, 0 without a hint"
    player.quit()
    player = launch()
    player.click("nav-learn", "puzzles")
    for _ in range(2):  # the second time, its solution has been shown
        player.click("puzzle-1")
        assert player.name("help-note") == "This one has had a hint."
        answer_rightly(player)
        player.click("back")
        assert player.name("puzzle-1") == "Puzzle 1: solved with a hint"


def test_an_explained_wrong_answer_counts_as_a_hint_and_the_puzzle_says_so(player):
    player.click("nav-learn", "solve")
    assert player.name("idea") == "A wrong answer is explained, and that counts as a hint."
    answer_wrongly(player)
    answer_rightly(player)
    player.click("check")
    answer_rightly(player)
    player.click("back")
    assert player.name("puzzles-solved") == "2 of 120 solved, 1 without a hint"


def test_a_missed_turn_that_cannot_be_shuffled_waits_until_the_next_day(player):
    player.guess("1111", "3632")
    player.click("nav-learn")
    player.wait_until(lambda: player.name("turns-due") == "1 turn to try again")
    player.click("drills")
    player.guess("2222")
    assert player.settled("task") == "Not quite. Try again!"
    player.click("back")
    assert player.name("turns-due") == "Nothing to put right today"
    player.clock.pass_seconds(DAY)
    player.click("nav-play", "nav-learn")
    assert player.name("turns-due") == "1 turn to try again"
