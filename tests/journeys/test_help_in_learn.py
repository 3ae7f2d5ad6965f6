"""Leaving an exercise and opening it again does not undo the help that it had."""

DAY = 86_400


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
