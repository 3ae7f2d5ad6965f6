from pathlib import Path

import pytest
from PySide6.QtCore import QDir, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from mastermind_qt.engine import Rules
from mastermind_qt.storage.rows import to_row
from mastermind_qt.ui.screens.progress.list_page import STARS_COLUMN
from tests.archives import record, store_in

HINT = frozenset({"hint"})
GAMES = [
    record(1, "1234", ["1122"] * 5 + ["1234"], seconds=200),
    record(2, "1234", ["1122"] * 3 + ["1234"], seconds=95),
    record(3, "1234", ["1122"] * 4 + ["1234"], seconds=120),
    record(4, "1234", ["1122"], gave_up=True),
    record(5, "1234", ["1122"] * 6 + ["1234"], seconds=300),
    record(6, "1234", ["1122", "1234"], seconds=9, help=HINT),
    record(7, "1234", ["1234"], seconds=3, practice=True),
    record(8, "1234", ["1122"] * 10, practice=True),
    record(9, "1234", ["1122"] * 10, rules=Rules(repeats=False)),
    record(10, "1234", ["5566"]),
]


@pytest.fixture
def veteran(launch, tmp_path):
    store_in(tmp_path / "data").merge([to_row(game) for game in GAMES])
    return launch("3632")


def figures(player):
    names = ("won", "win-rate", "average", "streak", "best-streak", "best-time")
    return [player.name(name).split(": ")[1] for name in names]


def test_the_list_shows_the_newest_first_and_can_be_filtered_and_sorted(veteran):
    veteran.open_history()
    assert veteran.listed()[:2] == [
        ("Classic", "Unfinished", "1", "1:00", "No help"),
        ("Classic, no repeats", "Lost", "10", "1:00", "No help"),
    ]
    veteran.select("filter-result", "Lost")
    assert [row[1] for row in veteran.listed()] == ["Lost", "Lost", "Gave up"]
    veteran.select("filter-variant", "Classic")
    veteran.select("filter-help", "No help")
    assert veteran.name("game-count") == "1 of 10"
    veteran.select("filter-result", "Won")
    veteran.find("games").sortByColumn(5, Qt.SortOrder.AscendingOrder)
    assert [row[3] for row in veteran.listed()] == ["1:35", "2:00", "3:20", "5:00"]


def test_an_empty_cell_has_no_tooltip(veteran):
    veteran.open_history()
    model = veteran.find("games").model()
    cells = [model.index(row, STARS_COLUMN) for row in range(model.rowCount())]
    tips = {cell.data(Qt.ItemDataRole.ToolTipRole) for cell in cells if not cell.data()}
    assert tips == {None}


def test_statistics_follow_from_the_games(veteran):
    veteran.open_history("statistics")
    assert figures(veteran) == ["5", "83%", "5.50", "1", "3", "1:35"]
    assert veteran.name("statistics-summary").startswith("6 games played. Wins with help: 1.")
    assert veteran.name("histogram") == (
        "Won in 2: 0, and 1 with help. Won in 4: 1. Won in 5: 1. Won in 6: 1. Won in 7: 1. "
        "Lost: 1. Perfect play: 4.34."
    )
    assert veteran.name("trend") == "Your average began at 6.00 guesses and is now 5.50."
    veteran.select("statistics-variant", "Classic, no repeats")
    assert figures(veteran) == ["0", "0%", "none yet", "0", "0", "none yet"]
    assert veteran.name("histogram") == "Lost: 1."


def test_open_statistics_follow_a_game_as_it_ends(veteran):
    veteran.open_history("statistics")
    veteran.click("nav-play")
    veteran.guess("3632")
    veteran.open_history("statistics")
    assert figures(veteran)[:4] == ["6", "85%", "4.60", "2"]


def test_with_no_games_both_pages_say_something_useful(player):
    player.open_history()
    assert "Import" in player.name("no-games")
    player.open_history("statistics")
    assert "6 to 8" in player.name("no-statistics")


def test_an_old_game_opens_on_the_board_and_the_way_back_is_offered(veteran):
    veteran.guess("1344")
    veteran.open_history()
    veteran.select("filter-help", "With help")
    veteran.press("Return")
    veteran.activate(veteran.window)
    assert veteran.name("code") == "Code: red, blue, green, yellow"
    assert veteran.ending == "Cracked in 2!"
    veteran.click("previous-game")
    assert veteran.name("row-1").startswith("Guess 1: red, green, yellow, yellow.")


def test_giving_up_and_replaying_the_code_is_practice_and_no_win(player):
    player.give_up()
    player.open_history()
    player.click("replay-game")
    player.activate(player.window)
    assert (player.name("title"), player.name("code")) == ("Classic practice", "Code: hidden")
    player.guess("3632")
    assert [row[1::3] for row in player.history()] == [("Won", "Practice"), ("Gave up", "No help")]
    player.open_history("statistics")
    assert figures(player)[:2] == ["0", "0%"]


def test_deleting_asks_first(veteran):
    veteran.open_history()
    veteran.press("Shift+Down", "Del")
    assert veteran.name("question").startswith("Delete 2 games?")
    veteran.click("cancel")
    assert len(veteran.listed()) == 10
    veteran.click("delete-games", "confirm")
    assert len(veteran.listed()) == len(store_in(veteran.folder).rows()) == 8


def test_deleting_the_game_on_the_board_clears_the_board(player):
    player.guess("1122")
    player.open_history()
    player.click("delete-games", "confirm", "nav-play")
    assert player.name("row-1") == "Guess 1: not played"
    player.quit()
    assert store_in(player.folder).rows() == []


def test_history_moves_to_a_new_computer(veteran, launch, tmp_path):
    backup, games = tmp_path / "games.json", veteran.history()
    assert veteran.pick_file("export", backup).startswith("Games exported: 10.")
    veteran.quit()
    newcomer = launch(folder=tmp_path / "new")
    assert newcomer.pick_file("import", backup).startswith("Games added: 10.")
    assert newcomer.listed() == games
    assert newcomer.pick_file("import", backup).endswith("up to date: 0. Already here: 10.")


def test_an_import_carries_the_game_on_the_board_further(launch, tmp_path):
    desk = launch("3632")
    desk.guess("1122")
    desk.pick_file("export", tmp_path / "out.json")
    laptop = launch(folder=tmp_path / "laptop")
    laptop.pick_file("import", tmp_path / "out.json")
    laptop.click("open-game")
    laptop.activate(laptop.window)
    laptop.guess("3632")
    laptop.pick_file("export", tmp_path / "back.json")
    assert "up to date: 1" in desk.pick_file("import", tmp_path / "back.json")
    desk.click("nav-play")
    assert desk.ending == "Cracked in 2!"


def test_a_refused_import_names_the_cause_in_plain_text(veteran, tmp_path):
    backup = tmp_path / "games.json"
    veteran.pick_file("export", backup)
    backup.write_text(backup.read_text().replace('"5566"', '"<b>5</b>"'))
    assert "Its game 10 is impossible. “<b>5</b>” in “guesses”" in veteran.pick_file(
        "import", backup
    )
    assert veteran.find("report").textFormat() is Qt.TextFormat.PlainText


def test_an_export_never_replaces_the_database(veteran):
    assert "where your games are kept" in veteran.pick_file("export", store_in(veteran.folder).path)
    assert len(store_in(veteran.folder).rows()) == 10


def test_the_list_can_be_sorted_by_how_well_each_game_was_played(launch):
    player = launch("3632", "3632", "3632", "3632")
    for guesses in ("1111 2222 4444", "1123 2344 3526", "1122 1344 3526 3612"):
        player.guess(*guesses.split(), "3632")
        player.click("play-again")
    player.give_up()
    player.open_history()
    player.find("games").sortByColumn(4, Qt.SortOrder.DescendingOrder)
    model = player.find("games").model()
    player.wait_until(
        lambda: [model.index(row, 4).data() for row in range(4)] == ["★★★", "★★", "★", ""]
    )


def test_the_list_by_keyboard_alone(veteran):
    veteran.press("Ctrl+Shift+H")
    assert veteran.find("open-game").isEnabled()
    visited = set()
    for _ in range(24):
        visited.add(veteran.focus)
        veteran.press("Tab")
    assert {"games", "filter-variant", "filter-help", "delete-games", "nav-play"} <= visited


@pytest.mark.parametrize("start", ["Documents", "."])
def test_import_starts_in_documents_or_else_at_home(player, tmp_path, monkeypatch, start):
    (tmp_path / start).mkdir(exist_ok=True)
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path / "Documents"))
    monkeypatch.setattr(QDir, "homePath", lambda: str(tmp_path))
    player.choose("import")
    dialog = player.window.findChild(QFileDialog)
    assert Path(dialog.directory().path()) == tmp_path / start
    assert dialog.findChild(QLineEdit, "fileNameEdit").text() == ""
