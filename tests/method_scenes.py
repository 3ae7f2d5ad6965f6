"""The scenes of the method card, and of printing."""

from tests.printing import print_to


def beside_a_game(*guesses, words=None):
    def scene(player):
        if words is not None:
            player.start("word", words=words)
        player.choose("method-card")
        player.guess(*guesses)
        return player.window

    return scene


def with_the_list(player):
    beside_a_game("1123", "2345", "3612")(player)
    player.choose("show-codes")
    return player.window


def in_a_dialog(player):
    player.choose("nav-daily", "method-card")
    return player.find("method-dialog")


def not_printed(player):
    player.choose("print-card")
    print_to(player, player.folder / "games.sqlite3", close=False)
    return player.find("print-dialog")


METHOD_SCENES = {
    "card-opening": beside_a_game(),
    "card-second-guess": beside_a_game("1123"),
    "card-fit": beside_a_game("1123", "2345"),
    "card-few": with_the_list,
    "card-word": beside_a_game("least", words="en"),
    "card-dialog": in_a_dialog,
    "card-not-printed": not_printed,
}
