"""A first launch."""

import pytest

from tests.player import Player


@pytest.fixture
def newcomer(dressed_app, tmp_path):
    players = []

    def open_window(size=(1080, 688)):
        players.append(Player(tmp_path, ["3632"], size, pointers=True))
        return players[-1]

    yield open_window
    for player in players:
        player.quit()


def test_pointers_lead_through_the_first_guesses_and_count_as_no_help(newcomer):
    player = newcomer()
    assert player.name("status") == "Find the hidden row of 4 pegs"
    assert "fill the row" in player.name("pointer")
    player.click("tray-1", "tray-2", "tray-3", "tray-4")
    assert "press Check" in player.name("pointer")
    player.click("check")
    assert player.name("pointer").startswith(
        "One small black peg: one of yours is in the right place.\n"
        "One small white peg: one of yours is in the code"
    )
    player.guess("1111")
    assert player.name("pointer").startswith("Guess 2 earned no small pegs")
    player.guess("3526")
    assert not player.sees("pointer")
    player.guess("3632")
    assert player.history()[0][-1] == "No help"


@pytest.mark.parametrize("size", [None, (640, 480), (1080, 688)])
def test_the_first_pointer_rings_the_tray(newcomer, size):
    player = newcomer(size)
    note = player.find("pointer")
    assert note._target.translated(note.pos()) == player.find("tray").geometry()


def test_a_pointer_never_covers_the_row_in_play_or_the_tray(newcomer):
    player = newcomer()
    for row in range(9):
        for keys in ([*f"45{row % 6 + 1}{row // 6 + 1}"], ["Return"]):
            if not player.sees("pointer"):
                player.choose("pointers")
            player.press(*keys)
            if player.sees("pointer"):
                note = player.find("pointer")
                bubble = note._bubble.translated(note.pos())
                assert player.find("board").rect().contains(bubble)
                assert not any(
                    bubble.intersects(player.find(p).geometry()) for p in ("draft", "tray")
                )


def test_pointers_begin_again_when_a_new_game_folds_the_panel_away(newcomer):
    player = newcomer((640, 480))
    player.guess("1122")
    player.choose("pointers")
    player.press("F2")
    player.wait_for_coach()
    player.press("Ctrl+N")
    assert "fill the row" in player.name("pointer")


def test_they_stay_dismissed_until_help_is_asked_for_them(newcomer):
    player = newcomer()
    player.click("dismiss-pointers")
    player.quit()
    player = newcomer()
    assert not player.sees("pointer")
    player.guess("3632")
    player.choose("pointers")
    assert "fill the row" in player.name("pointer")


def test_someone_who_has_games_already_is_not_shown_them(newcomer):
    player = newcomer()
    player.guess("1122")
    player.quit()
    assert not newcomer().sees("pointer")


def test_the_tray_erases_and_the_word_keyboard_enters_and_dims(player):
    player.click("tray-1", "tray-2", "erase")
    assert player.draft == "1..."
    player.start("word")
    player.type("cribx")
    player.click("erase", "tray-19", "enter")
    assert player.name("row-1") == "Guess 1: C, R, I, B, S. 0 in place, 0 misplaced."
    player.guess("slant")
    absent = [
        n
        for n in range(1, 27)
        if "not in the code" in player.find(f"tray-{n}").accessibleDescription()
    ]
    assert "".join(player.name(f"tray-{n}") for n in absent) == "BCIRS"


def test_no_pointer_covers_the_rows_of_a_puzzle(newcomer):
    player = newcomer()
    player.start("classic", "puzzle")
    assert not player.sees("pointer")
    player.start("classic", "breaking")
    assert "fill the row" in player.name("pointer")
