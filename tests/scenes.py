"""Each state of the interface worth looking at. A scene plays up to it, and returns its window."""

from datetime import datetime, time, timedelta

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QTabWidget

from mastermind_qt.controllers.jobs import CRASHES_BORNE, Jobs
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.notebook import Notebook
from mastermind_qt.play.saved import Record, Saved
from tests.analyse_scenes import ANALYSE_SCENES
from tests.answer_scenes import ANSWER_SCENES
from tests.archives import fill, record, sql, store_in
from tests.hole_scenes import HOLE_SCENES
from tests.large_scenes import LARGE_SCENES
from tests.lesson_scenes import LESSON_SCENES
from tests.level_scenes import LEVEL_SCENES
from tests.method_scenes import METHOD_SCENES
from tests.palette_scenes import PALETTE_SCENES
from tests.player import code, misses
from tests.player_scenes import PLAYER_SCENES
from tests.puzzle_scenes import PUZZLE_SCENES
from tests.word_list_scenes import WORD_LIST_SCENES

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
    player.prefer(reply_style="green-silver", marks="digits")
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
    player.prefer(reply_style="green-silver")
    player.guess("1122", "1344", "5566", "3526", "2363", "6332", "3623", "3662", "3332", "3631")
    return player.window


def giving_up(player):
    player.play_daily("classic")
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


def notebook(player):
    player.guess("1122", "1133", "4425")
    player.unfold()
    player.choose("fill-notebook")
    player.wait_for_coach()
    player.choose("try-row")
    player.type("5542")
    return player.window


def first_reply(player):
    player.guess("1122")
    player.unfold()
    return player.window


def supposing(player):
    player.guess("1122", "1344")
    player.unfold()
    for control in ("note-1-1", "count-4", "suppose", "note-2-4", "note-2-4", "count-1"):
        player.find(control).click()  # in large text it may be scrolled out of sight
    return player.window


def offer(player):
    supposing(player)
    player.choose("rub-out")
    return player.window


def build(player):
    player.guess("1123", "1344", "5136")
    player.choose("build")
    player.wait_for_coach()
    player.choose("build-next")
    return player.window


def largest_build(player):
    largest(player)
    player.choose("build")
    player.wait_for_coach()
    return player.window


def show_me_how(player):
    review(player)
    player.wait_for_coach()
    player.choose("show-me-how")
    return player.window


def where_to_look(player):
    player.guess("1122", "1344")
    player.choose("hint")
    return player.window


def fact(player):
    where_to_look(player)
    for _ in range(5):
        player.wait_for_coach()
        player.choose("hint")
    return player.window


def why(player):
    player.guess("1122", "1652", "3345")
    player.choose("hint")
    player.wait_for_coach()
    player.choose("why")
    return player.window


def hard_refusal(player):
    player.start(hard=True)
    player.guess("1122", "1344", "3612")
    return player.window


def word_why(player):
    player.start("word", words="en")
    player.guess("crane", "moist", "crate", "plait")
    player.choose("hint")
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
    """As an older version stored it, with two of the computer's guesses replaced."""
    game = Game(Rules(), code(SECRET)).play(code("1123")).play(code("1122")).play(code(SECRET))
    saved = Saved("making", game, Draft.empty(4), Notebook(), details={"own": [2, 3]})
    player.window.findChild(GameRepository).save(Record("0" * 32, saved, 1, 2, 1))
    player.open_history()
    player.click("open-game")
    return player.window


def hint(player):
    player.guess("1122")
    player.choose("uncover", "best-guess")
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
    player.start("word", words="en")
    player.guess("crane", "slant")
    player.right_click("tray-3", "tray-18", "tray-20", "tray-20")
    player.guess("plaxx")
    return player.window


def bulls(player):
    player.start("bulls-and-cows")
    player.guess("0123", "4567")
    player.type("89")
    player.choose("fill-notebook")
    player.unfold()
    return player.window


def largest(player):
    player.start("custom", pegs=8, colours=10, rows=20)
    player.guess("11223344", "55667788", "99001234", "13579246")
    player.type("789")
    return player.window


def largest_notebook(player):
    largest(player)
    player.choose("fill-notebook")
    player.unfold()
    return player.window


def largest_hint(player):
    largest(player)
    player.choose("best-guess")
    return player.window


def largest_reply(player):
    player.guess("1122")
    player.start("custom", "making", pegs=8, colours=10, rows=20)
    player.choose("keep-in-head")
    player.unfold()
    return player.window


def daily(player):
    player.start("word", words="en")
    player.play_daily("word")
    player.guess("crane", "moist")
    player.give_up()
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
    player.start("word", words="en")
    return rules(0)(player)


def history(player, page="history"):
    fill(player.folder, 60)
    player.open_history(page)
    return player.window


def statistics(player):
    return history(player, "statistics")


def deleting(player):
    history(player)
    player.click("delete-games")
    return player.window


def no_statistics(player):
    player.open_history("statistics")
    return player.window


def notice(player):
    (player.folder / "games.sqlite3").write_text("not a database")
    player.prefer(clock=True)
    player.guess("1122")
    return player.window


def unsaved(player):
    sql(player.folder, "PRAGMA user_version = 99")
    player.guess("1122")
    player.window.close()
    return player.window


def solver_down(player):
    player.start("starter", "making")
    player.wait_for_coach()
    player.window.findChild(Jobs)._crashes = CRASHES_BORNE + 1
    player.click("keep-in-head")
    assert player.sees("try-again")
    return player.window


def pointing(typed):
    def scene(player):
        player.choose("pointers")
        player.press(*typed)
        return player.window

    return scene


def settings(page):
    def scene(player):
        player.choose("settings")
        dialog = player.find("settings-dialog")
        dialog.findChild(QTabWidget).setCurrentIndex(page)
        return dialog

    return scene


def dailies(player):
    today = player.clock.today()
    for back, won in ((5, True), (4, False), (2, True), (1, True), (0, True)):
        player.clock.set_to(datetime.combine(today - timedelta(back), time(9)))
        player.play_daily()
        secret = "".join(str(peg + 1) for peg in Rules().daily_secret(player.clock.today()))
        player.guess(*misses(back + 2), *[secret] * won)
        if not won:
            player.give_up()
    player.start("word", words="en")
    player.play_daily("word", today - timedelta(1))
    player.guess("crane")
    player.click("nav-daily")
    return player.window


def asking_for_help(player):
    player.play_daily()
    player.guess("1122")
    player.choose("hint")
    return player.window


def friend(player):
    game_code = encode(Shared(Rules(), code(SECRET), 7))
    player.choose("play-shared")
    player.find("code-dialog").enter(f"{'⚪⚪⚪⚪ ' * 5}⚫⚫⚫⚫ {game_code}")
    player.activate(player.window)
    return player.window


def friend_beaten(player):
    friend(player)
    player.guess("1123", "2344", "3526", SECRET)
    player.wait_for_coach()
    player.choose("share")
    return player.window


def long_win(player):
    player.guess(*misses(9), SECRET)
    return player.window


def watching(player):
    player.choose("make-a-code")
    player.guess(SECRET)
    player.wait_for_coach()
    player.choose("step-on")
    return player.window


def match_over(player):
    match(player)
    player.guess("")
    player.guess("5566", "", "1122", "3344", "5566")
    return player.window


def starter(player):
    player.start("starter")
    player.guess("112", "345")
    return player.window


def large_text(player):
    player.prefer(text_size=150)
    return win(player)


def drill(player):
    win(player)
    player.wait_for_coach()
    player.choose("retry")
    player.guess("1111")
    return player.window


def dodger(player):
    player.start("classic", "dodger")
    for guess in ("1122", "3344", "5566", "3456"):
        player.guess(guess)
        player.wait_for_coach()
    player.give_up()
    return player.window


def uncovered(player):
    player.guess("1122", "1344")
    player.choose("uncover", "uncover", "uncover")
    player.guess("4632", SECRET)
    return player.window


def lucky_record(player):
    """A weak guess wins, after a slower win on the same board."""
    store_in(player.folder).save([record(1, "1234", [*misses(5), "1234"])], None)
    player.guess("2661", "1463", SECRET)
    return player.window


def habits(player):
    statistics(player)
    player.find("history-tabs").setCurrentIndex(2)
    player.wait_until(lambda: any(":" in player.name(f"habit-{n}") for n in range(1, 7)))
    return player.window


SCENES = {
    scene.__name__: scene
    for scene in (
        *(new, drag, refusal, win, explained, loss, about, history, statistics, no_statistics),
        *(
            notice,
            unsaved,
            notebook,
            fact,
            hint,
            codes,
            review,
            rival,
            setting,
            replying,
            conflict,
            slip,
        ),
        *(first_reply, supposing, offer, build, largest_build, show_me_how, where_to_look),
        *(chooser, word, word_rules, bulls, largest, daily, cover, match, challenge),
        *(largest_notebook, largest_hint, largest_reply, deleting, giving_up, mistyped),
        *(why, hard_refusal, word_why, uneven, known, numbers, overwritten),
        *(dailies, asking_for_help, friend, friend_beaten, long_win, watching, match_over),
        *(
            starter,
            large_text,
            drill,
            dodger,
            uncovered,
            lucky_record,
            habits,
            solver_down,
        ),
    )
}
SCENES |= {f"rules-{page + 1}": rules(page) for page in range(4)}
SCENES |= {f"settings-{page + 1}": settings(page) for page in range(2)}
SCENES |= {
    f"pointer-{number}": pointing(keys)
    for number, keys in enumerate(([], [*"1234"], [*"1234", "Return"]), start=1)
}
SCENES |= WORD_LIST_SCENES | HOLE_SCENES
SCENES |= ANALYSE_SCENES | LESSON_SCENES | LEVEL_SCENES | METHOD_SCENES | PUZZLE_SCENES
SCENES |= ANSWER_SCENES | PALETTE_SCENES | LARGE_SCENES | PLAYER_SCENES
MODE_SCENES = {
    "dodger": dodger,
    "breaking": win,
    "daily": daily,
    "puzzle": PUZZLE_SCENES["puzzle"],
    "making": replying,
    "match": match,
    "challenge": challenge,
}
