"""Scenes of puzzles: on the board, in Choose…, on the Daily screen and in Analyse."""

from tests import puzzling
from tests.analyse_scenes import LOCK, paste

DAY = 86_400


def puzzle_set(player):
    puzzling.next_puzzle(player)
    return player.window


def puzzle_missed(player):
    puzzling.next_puzzle(player)
    puzzling.miss(player)
    return player.window


def puzzle_solved(player):
    puzzling.next_puzzle(player)
    puzzling.solve(player)
    return player.window


def puzzle(player):
    player.start("super", "puzzle", difficulty="hard")
    player.give_up()
    return player.window


def word_puzzle(player):
    player.start("word", "puzzle", words="en")
    player.give_up()
    return player.window


def six_letter_puzzle(player):
    player.start("word", "puzzle", words="en-6")
    player.choose("hint")
    player.wait_for_coach()
    return player.window


def practice_in_six_letters(player):
    player.start("word", words="en-6")
    puzzling.choose(player, "practice")
    player.find("choose-word").click()
    return player.find("puzzle-chooser")


def daily_puzzles(player):
    for moves in ([puzzling.solve], [puzzling.miss, puzzling.solve], [], [puzzling.solve]):
        player.clock.pass_seconds(DAY)
        player.click("nav-daily")
        puzzling.press(player, "daily-puzzle")
        for move in moves:
            move(player)
    player.click("nav-daily")
    puzzling.press(player, "daily-classic")
    player.give_up()
    player.click("nav-daily")
    return player.window


def lock_offered(player):
    paste(player, LOCK)
    return player.window


def lock_accepted(player):
    lock_offered(player)
    player.click("let-me-solve")
    return player.window


def choosing(page):
    def scene(player):
        for number, moves in ((1, [puzzling.solve]), (2, [puzzling.miss, puzzling.solve]), (3, [])):
            puzzling.numbered(player, number)
            for move in moves:
                move(player)
        puzzling.numbered(player, 4)
        puzzling.choose(player, page)
        return player.find("puzzle-chooser")

    return scene


PUZZLE_SCENES = {
    **{e.__name__: e for e in (puzzle_set, puzzle_missed, puzzle_solved, puzzle, word_puzzle)},
    **{e.__name__: e for e in (daily_puzzles, lock_offered, lock_accepted)},
    **{e.__name__: e for e in (six_letter_puzzle, practice_in_six_letters)},
    **{f"puzzles-{page}": choosing(page) for page in ("practice", "numbered", "again")},
}
