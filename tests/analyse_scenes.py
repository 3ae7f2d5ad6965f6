"""The states of the Analyse screen."""

from PySide6.QtWidgets import QApplication

from mastermind_qt.modes.analysis.findings import Tab

KNUTH = "1122 1 0\n1344 0 1\n3526 1 2\n1462 1 1\n3632 4 0\n"
LOCK = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\n"


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.press("Ctrl+4", "Ctrl+V")
    player.wait_for_coach()


def copied(player):
    """The rows that Copy gives, without their heading."""
    QApplication.clipboard().clear()
    player.press("Ctrl+C")
    return QApplication.clipboard().text().partition("\n")[2]


def turn_to(player, page):
    player.find(
        "analysis-tabs" if player.sees("analysis-tabs") else "analysis-pages"
    ).setCurrentIndex(page)
    player.wait_for_coach()


def empty(player):
    player.click("nav-analyse")
    return player.window


def guesses(player):
    player.click("nav-analyse")
    player.guess("112210", "134401")
    player.type("5566")
    return player.window


def lines(player):
    guesses(player)
    player.wait_for_coach()
    player.click("follow-1-0", "go-back")
    player.wait_for_coach()
    player.click("follow-0-1")
    turn_to(player, Tab.CODES)
    return player.window


def notebook(player):
    guesses(player)
    turn_to(player, Tab.NOTEBOOK)
    player.find("note-1-1").click()
    return player.window


def show_the_answer(player):
    player.wait_for_coach()
    player.click("show-answer")
    player.wait_for_coach()


def lock(player):
    paste(player, LOCK)
    show_the_answer(player)
    player.click("step-2")
    return player.window


def tree(player):
    player.click("nav-analyse")
    turn_to(player, Tab.TREE)
    player.click("tree-show-line")
    return player.window


def grades(player):
    player.guess("1122", "1344", "5566", "1144", "3526", "3632")
    player.choose("analyse-game")
    player.wait_for_coach()
    player.click("review-4")
    return player.window


def conflict(player):
    paste(player, "1122 1 black\n1344 1 white\n3526 nothing")
    player.click("use-rows")
    player.wait_for_coach()
    return player.window


def slip(player):
    conflict(player)
    player.click("set-code")
    player.guess("3632")
    return player.window


def code(player):
    paste(player, KNUTH[:18])
    player.click("set-code")
    player.type("36")
    return player.window


def guarded(player):
    player.guess("1122", "1344")
    player.choose("analyse-game")
    return player.window


def misread(player):
    paste(player, "My game\n1122 1 0 lucky\n1344 0 1 2\n3526 2 right\n1462 1 1\nCode: 3632")
    player.click("use-line-5")
    return player.window


def preview(player):
    paste(
        player,
        "The three digits are all different\n"
        "471: one digit is right and in its place\n"
        "093: nothing is right\n"
        "256: two digits are right, but in the wrong places\n"
        "Which code opens the lock?",
    )
    return player.window


def initials(player):
    paste(player, "white white red red +\nR G B Y +-\nG P B O --")
    return player.window


def refused(player):
    paste(player, "Nothing but a title")
    return player.window


def word(player):
    paste(player, "SLOTH 1 1")
    player.type("plain")
    return player.window


def which_words(player):
    paste(player, "radio 1 0\npiano 0 1")
    return player.window


def six_letters(player):
    paste(player, "planet 1 1\nmirror 0 1")
    return player.window


def russian_words(player):
    paste(player, "чайка 1 1\nжильё 0 2")
    return player.window


def largest(player):
    paste(player, "112233 0 1\n445566 1 1\n778812 0 2")
    player.type("123456")
    return player.window


def custom(player):
    player.click("nav-analyse")
    player.choose("board-custom")
    return player.find("board-dialog")


def earlier(player):
    lines(player)
    for text in (KNUTH, "SLOTH 1 1", LOCK, "112233 0 1\n445566 1 1\n778812 0 2"):
        paste(player, text)
    player.click("clear-rows", "earlier-boards")
    return player.find("boards-dialog")


ANALYSE_SCENES = {
    f"analyse-{scene.__name__}": scene
    for scene in (
        *(empty, guesses, lines, lock, tree, grades, conflict, slip, code, guarded, misread),
        *(preview, initials, refused, word, largest, custom, earlier, notebook),
        *(which_words, six_letters, russian_words),
    )
}
