"""Word games that are over, with the word and its meaning."""


def long_meaning(player):
    player.start("word", "match", words="en-6")
    player.guess("meadow", "", "planet", "window", "meadow")
    return player.window


def meaning(player):
    player.start("word", words="en")
    player.guess("crane", "moist", "slant", "plant")
    return player.window


def spelling(player):
    player.start("word", words="fr")
    player.guess("table")
    player.give_up()
    return player.window


def puzzle_meaning(player):
    player.start("word", "puzzle", words="en")
    player.wait_for_coach()
    player.give_up()
    return player.window


ANSWER_SCENES = {each.__name__: each for each in (long_meaning, meaning, spelling, puzzle_meaning)}
