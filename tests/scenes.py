"""Each state of the interface worth looking at. A scene plays up to it, and returns its window."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QTabWidget

from tests.archives import fill

SECRET = "3632"


def new(player):
    return player.window


def drag(player):
    player.guess("1122", "1344")
    player.right_click("tray-1", "tray-3", "tray-3")
    player.type("3h5")
    player.pick_up("tray-2", player.point("slot-3")[1] + QPoint(12, 16))
    return player.window


def refusal(player):
    player.choose("reply-style-green-silver", "marks-digits")
    player.guess("1122", "1344", "3526", "14")
    return player.window


def win(player):
    player.guess("1122", "1344", "3526", "3612", SECRET)
    return player.window


def explained(player):
    win(player)
    player.choose(*["explain"] * 3)
    return player.window


def loss(player):
    player.choose("reply-style-green-silver")
    player.guess("1122", "1344", "5566", "3526", "2363", "6332", "3623", "3662", "3332", "3631")
    player.click("row-10")
    return player.window


def giving_up(player):
    player.start("classic", "daily")
    player.guess("1122")
    player.choose("give-up")
    return player.window


def rules(page):
    def scene(player):
        player.choose("rules")
        dialog = player.find("rules-dialog")
        dialog.findChild(QTabWidget).setCurrentIndex(page)
        return dialog

    return scene


def about(player):
    player.choose("about")
    return player.find("about-dialog")


def grid(player):
    player.choose("show-grid")
    return drag(player)


def fact(player):
    player.guess("1122", "1344")
    player.choose("hint", "vet")
    player.type("1256")
    return player.window


def why(player):
    player.guess("1122", "1144", "5526")
    player.choose("hint")
    player.wait_for_coach()
    player.choose("why")
    return player.window


def hard_refusal(player):
    player.choose("hard")
    player.guess("1122", "1344", "3612")
    return player.window


def word_why(player):
    player.start("word")
    player.guess("crane", "moist", "crate", "plait")
    player.choose("hint")
    player.wait_for_coach()
    player.choose("another-fact")
    player.wait_for_coach()
    player.choose("why")
    return player.window


def uneven(player):
    player.guess("3333", "1122", "1344", "3526", SECRET)
    player.choose("numbers")
    player.click("row-1")
    return player.window


def known(player):
    player.guess("1122", "1344", "3526", "1462", "3662", SECRET)
    player.click("row-5")
    player.wait_for_coach()
    player.choose("why")
    return player.window


def numbers(player):
    win(player)
    player.choose("numbers")
    return player.window


def overwritten(player):
    player.choose("make-a-code")
    player.guess(SECRET)
    for guess in ("", "1122", SECRET):
        player.wait_for_coach()
        if guess:
            player.click("slot-1")
        player.guess(guess)
    return player.window


def hint(player):
    player.guess("1122")
    player.choose("uncover", "hint", "hint")
    return player.window


def codes(player):
    player.guess("1122", "1344")
    player.choose("show-codes")
    return player.window


def review(player):
    player.guess("1122", "1344", "5566", "3526", SECRET)
    player.click("row-3")
    return player.window


def rival(player):
    win(player)
    player.choose("rival-perfect")
    return player.window


def setting(player):
    player.choose("make-a-code")
    player.type("36")
    return player.window


def replying(player, replies=("10",)):
    player.choose("make-a-code", "keep-in-head")
    for reply in replies:
        player.wait_for_coach()
        player.guess(reply)
    return player.window


def conflict(player):
    return replying(player, ("10", "01", "00", "00"))


def slip(player):
    conflict(player)
    player.choose("enter-code")
    player.guess(SECRET)
    return player.window


def chooser(player):
    player.choose("choose-game")
    player.click("choose-custom", "choose-match")
    return player.find("chooser")


def word(player):
    player.start("word")
    player.guess("crane", "slant")
    player.right_click("tray-3", "tray-18", "tray-20", "tray-20")
    player.guess("plaxx")
    return player.window


def bulls(player):
    player.start("bulls-and-cows")
    player.guess("0123", "4567")
    player.type("89")
    player.choose("show-grid")
    return player.window


def largest(player):
    player.start("custom", pegs=6, colours=10, rows=20)
    player.guess("112233", "445566", "778899", "001234")
    player.type("789")
    return player.window


def largest_hint(player):
    largest(player)
    player.choose("hint", "hint")
    return player.window


def largest_reply(player):
    player.guess("1122")
    player.start("custom", "making", pegs=6, colours=10, rows=20)
    player.choose("keep-in-head")
    if player.action("panel").isEnabled():
        player.choose("panel")
    return player.window


def daily(player):
    player.start("word", "daily")
    player.guess("crane", "moist")
    player.give_up()
    return player.window


def puzzle(player):
    player.start("super", "puzzle", difficulty="hard")
    player.wait_for_coach()
    player.guess("12345")
    return player.window


def cover(player):
    player.start("classic", "match", player_1="Red team", player_2="Blue team")
    player.guess("1234")
    return player.window


def match(player):
    cover(player)
    player.press("Return")
    player.guess("1122", "1234")
    return player.window


def challenge(player):
    player.start("super", "challenge")
    player.guess("12345")
    return player.window


def mistyped(player):
    player.paste("MM1-22222-22222-22222")
    return player.find("code-dialog")


def word_rules(player):
    player.start("word")
    return rules(0)(player)


def history(player, page="history"):
    fill(player.folder, 60)
    player.open_history(page)
    return player.find("history-dialog")


def statistics(player):
    return history(player, "statistics")


def deleting(player):
    history(player)
    player.click("delete-games")
    return player.find("confirm-dialog")


def no_statistics(player):
    player.open_history("statistics")
    return player.find("history-dialog")


def notice(player):
    (player.folder / "games.sqlite3").write_text("not a database")
    player.choose("show-clock")
    player.guess("1122")
    return player.window


SCENES = {
    scene.__name__: scene
    for scene in (
        *(new, drag, refusal, win, explained, loss, about, history, statistics, no_statistics),
        *(notice, grid, fact, hint, codes, review, rival, setting, replying, conflict, slip),
        *(chooser, word, word_rules, bulls, largest, daily, puzzle, cover, match, challenge),
        *(largest_hint, largest_reply, deleting, giving_up, mistyped),
        *(why, hard_refusal, word_why, uneven, known, numbers, overwritten),
    )
}
SCENES |= {f"rules-{page + 1}": rules(page) for page in range(4)}
MODE_SCENES = {
    "breaking": win,
    "daily": daily,
    "puzzle": puzzle,
    "making": replying,
    "match": match,
    "challenge": challenge,
}
