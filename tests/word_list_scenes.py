"""The scenes of choosing a word list, and of what is said of one."""

from datetime import timedelta

from tests.player import SECRET_WORDS


def chooser(player):
    player.choose("choose-game")
    player.click("choose-word", "choose-match")
    player.select("option-words", "en-6")
    return player.find("chooser")


def daily(player):
    player.start("word", words="fr")
    player.click("nav-daily")
    return player.window


def daily_game(player):
    daily(player)
    player.click("daily-word")
    player.guess_on_tray("fr", "plage", "zzzzz")
    return player.window


def rules(player):
    player.start("word", words="ru")
    player.choose("rules")
    return player.find("rules-dialog")


def record(player):
    player.start("word", words="en-6")
    player.guess("public", SECRET_WORDS["en-6"])
    return player.window


def longest_title(player):
    player.guess("1122")
    record(player)
    player.open_history()
    player.click("replay-game")
    player.activate(player.window)
    return player.window


def challenge(player):
    player.start("word", "challenge", words="en-6")
    player.guess(SECRET_WORDS["en-6"])
    return player.window


def past_daily(player):
    player.start("word", words="fr")
    player.play_daily("word", player.clock.today() - timedelta(1))
    return player.window


def stored(page):
    def scene(player):
        record(player)
        player.open_history(page)
        return player.window

    return scene


WORD_LIST_SCENES = {
    "lists-chooser": chooser,
    "lists-daily": daily,
    "lists-daily-game": daily_game,
    "lists-rules": rules,
    "lists-record": record,
    "lists-longest-title": longest_title,
    "lists-challenge": challenge,
    "lists-past-daily": past_daily,
    "lists-history": stored("history"),
    "lists-statistics": stored("statistics"),
}
