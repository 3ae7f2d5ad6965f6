"""Several players at one computer."""

import json

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.archives import sql
from tests.player import LEFT, PLAIN

# With no screen, a menu cannot grab the keyboard.
pytestmark = pytest.mark.qt_log_ignore("^This plugin does not support", extend=True)


def who(player):
    return player.name("player").removeprefix("Player: ")


def open_menu(player):
    player.click("player")
    return player.find("player-menu")


def settle(player):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    player.activate(player.window)


def pick(player, text):
    """Two clicks."""
    menu = open_menu(player)
    [action] = [each for each in menu.actions() if text in (each.text(), each.objectName())]
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def switch_to(player, name):
    pick(player, name)
    settle(player)


def give_name(player, command, name):
    pick(player, command)
    player.activate(player.find("name-dialog"))
    player.find("player-name").setText(name)
    player.press("Return")
    if not player.sees("name-dialog"):
        settle(player)


def add(player, name):
    give_name(player, "add-player", name)


def listed(player):
    menu = open_menu(player)
    names = [each.text() for each in menu.actions() if each.isCheckable()]
    menu.close()
    settle(player)
    return names


def choose_file(player, path):
    [dialog] = [each for each in player.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()


def files(folder):
    found = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return sorted(name for name in found if not name.endswith(".lock"))


@pytest.fixture
def family(player):
    """The first player has won a game and begun another. Ada has just been added."""
    player.guess("3632")
    player.choose("new-game")
    player.guess("1122")
    player.type("13")
    player.right_click("note-2-1")
    player.prefer(theme="dark")
    add(player, "Ada")
    return player


def test_one_who_plays_alone_is_not_asked_and_has_no_new_files(player):
    player.guess("1122")
    assert (who(player), player.window.windowTitle()) == ("Player 1", "Mastermind")
    player.quit()
    assert files(player.folder) == ["games.sqlite3", "preferences.ini"]


def test_each_has_their_own_games_and_preferences_and_a_switch_loses_nothing(family):
    assert (who(family), family.window.windowTitle()) == ("Ada", "Ada – Mastermind")
    assert (family.history(), family.draft) == ([], "....")
    assert family.window.palette().window().color().lightnessF() > 0.5
    family.guess("5566")
    switch_to(family, "Player 1")
    assert (family.draft, family.name("note-2-1")[-4:] != "open") == ("13..", True)
    assert family.window.palette().window().color().lightnessF() < 0.5
    assert len(family.history()) == len(sql(family.folder, "SELECT id FROM games")) == 2
    switch_to(family, "Ada")
    assert family.name("row-1").startswith("Guess 1: purple, purple, orange, orange")
    family.wait_for_coach()
    assert family.sees("codes-left")


def test_the_game_opens_for_whoever_played_last_or_is_named(family, launch):
    family.quit()
    for name, expected in ((None, "Ada"), ("player 1", "Player 1"), ("ADA", "Ada"), ("Bo", "Bo")):
        player = launch(name=name)
        assert who(player) == expected
        player.quit()
    assert listed(launch()) == ["Player 1", "Ada", "Bo"]


def test_a_name_given_at_the_very_first_start_is_the_first_players(launch):
    assert listed(launch(name="Ada")) == ["Ada"]


def test_each_has_their_own_language_and_a_new_one_begins_with_that_on_show(launch):
    player = launch(language=None)
    player.speak("de")
    add(player, "Ada")
    assert player.name("player") == "Spieler: Ada"
    player.speak("fr")
    switch_to(player, "Spieler 1")
    assert player.name("nav-play") == "Spielen"


@pytest.mark.parametrize("name", ["../../x", "<b>A&B</b>", "CON", "明美", "نور", "{name} [*]"])
def test_a_name_is_only_ever_text(player, tmp_path, name):
    add(player, name)
    player.guess("1122")
    assert who(player) == name
    assert listed(player) == ["Player 1", name.replace("&", "&&")]
    own = ["games.sqlite3", "player.txt", "preferences.ini"]
    player.quit()
    inside = [*own, *(f"players/2/{each}" for each in own), "players/last.txt"]
    assert files(tmp_path) == sorted(f"data/{each}" for each in inside)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (" aDA ", "Another player has this name already."),
        (" \u200b", "Type a name first."),
        ("x" * 31, "A name can have up to 30 characters."),
        ("a\x07b", "This name holds a character that cannot be shown."),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(player, name, why):
    give_name(player, "rename-player", "Ada")
    add(player, name)
    assert player.name("name-fault") == why
    assert who(player) == "Ada"


def test_renaming_keeps_the_games_and_may_change_only_the_case(family):
    family.guess("1122")
    give_name(family, "rename-player", "ADA")
    assert (listed(family), len(family.history())) == (["Player 1", "ADA"], 1)


def test_two_copies_run_as_two_players(family, launch):
    other = launch(name="Player 1")
    other.guess("44")
    family.activate(family.window)
    family.guess("5566")
    assert not family.sees("notice")
    assert other.name("row-2").startswith("Guess 2: red, green, yellow, yellow")
    assert len(family.history()) == 1


def test_work_that_cannot_be_saved_holds_a_switch_back(family, tmp_path):
    sql(family.folder / "players" / "2", "PRAGMA user_version = 999")
    family.guess("5566")
    switch_to(family, "Player 1")
    assert who(family) == "Ada"
    assert "Changing players now would lose work" in family.name("notice")
    family.pick_file("export", tmp_path / "ada.json")
    switch_to(family, "Player 1")
    assert who(family) == "Player 1"


def test_the_only_player_cannot_be_removed(player):
    assert not open_menu(player).actions()[-1].isEnabled()
    player.find("player-menu").close()


def test_removing_asks_and_a_backup_brings_the_player_back(family, tmp_path):
    family.guess("5566")
    switch_to(family, "remove-player")
    assert (family.name("player-question"), family.focus) == ("Remove Ada?", "keep-players")
    family.press("Esc")
    assert listed(family) == ["Player 1", "Ada"]
    switch_to(family, "remove-player")
    family.click("export-and-remove")
    choose_file(family, path := tmp_path / "ada.json")
    family.wait_until(lambda: family.window.windowTitle().startswith("Player 1"))
    settle(family)
    assert (listed(family), json.loads(path.read_text())["player"]) == (["Player 1"], "Ada")
    assert not (family.folder / "players" / "2").exists()

    family.choose("import")
    choose_file(family, path)
    family.wait_until(lambda: family.sees("player-question"))
    assert family.name("player-question") == "This backup belongs to another player: Ada"
    family.click("import-for-owner")
    settle(family)
    family.wait_until(lambda: family.name("report") != "Working…")
    assert (who(family), len(family.listed())) == ("Ada", 1)
    assert len(sql(family.folder, "SELECT id FROM games")) == 2


def test_a_backup_that_fails_removes_nobody(family):
    switch_to(family, "remove-player")
    family.click("export-and-remove")
    family.window.navigation.workspace.history.export_to(family.folder / "no" / "folder.json")
    family.wait_until(lambda: "Nothing was changed" in family.name("player-detail"))
    assert who(family) == "Ada"


def test_removing_the_first_player_leaves_the_others_and_foreign_files(family, launch):
    (family.folder / "mine.txt").write_text("keep")
    family.guess("5566")
    switch_to(family, "Player 1")
    for left_by_version_1 in ("analysis.json", "analysis-damaged-1.json"):
        (family.folder / left_by_version_1).write_text("{}")
    switch_to(family, "remove-player")
    family.click("remove-anyway")
    settle(family)
    family.quit()
    player = launch()
    assert (listed(player), len(player.history())) == (["Ada"], 1)
    assert [name for name in files(player.folder) if "/" not in name] == ["mine.txt"]


def test_a_player_who_is_open_in_another_window_is_not_removed(family, launch):
    other = launch()
    switch_to(other, "remove-player")
    other.click("remove-anyway")
    assert other.name("player-detail").startswith("This player is open in another window.")
    family.quit()
    other.click("remove-anyway")
    settle(other)
    assert listed(other) == ["Player 1"]


@pytest.mark.parametrize("named", [True, False])
def test_anothers_backup_is_merged_only_when_asked_to(family, tmp_path, named):
    switch_to(family, "Player 1")
    family.pick_file("export", path := tmp_path / "first.json")
    assert family.pick_file("import", path).endswith("Already here: 2.")
    if not named:
        path.write_text(path.read_text().replace(', "player": "Player 1"', ""))
    switch_to(family, "Ada")
    family.choose("import")
    choose_file(family, path)
    family.wait_until(lambda: family.sees("player-question"))
    assert (family.listed(), family.sees("import-for-owner")) == ([], named)
    family.click("merge-backup")
    family.wait_until(lambda: len(family.listed()) == 2)
    assert who(family) == "Ada"


def test_a_match_offers_the_players_names_and_history_shows_them(family):
    add(family, "<b>Bo</b>")
    family.choose("choose-game")
    family.activate(family.find("chooser"))
    family.click("choose-match")
    first, second = (family.find(f"option-player-{side}") for side in (1, 2))
    assert (first.text(), second.text()) == ("<b>Bo</b>", "Player 1")
    assert second.completer().model().stringList() == ["<b>Bo</b>", "Player 1", "Ada"]
    second.setText("Ada")
    family.click("start")
    family.activate(family.window)
    family.guess("1234", "", "1234")
    family.open_history()
    assert family.listed()[0][0] == "<b>Bo</b> against Ada · Classic"
    tip = family.find("games").model().index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == family.listed()[0][0]


def test_a_match_does_not_offer_one_player_for_both_sides(family):
    family.start("classic", "match", player_1="ada", player_2="")
    family.choose("choose-game")
    names = [family.find(f"option-player-{side}").text() for side in (1, 2)]
    assert names == ["ada", "Player 1"]


def test_a_head_start_counts_and_survives_a_restart(player, launch):
    player.start("classic", "match", player_1="Ada", player_2="Bo", handicap="second-2")
    assert (player.name("score-1"), player.name("score-2")) == ("Ada: 0", "Bo: 2")
    player.guess("1234", "", "1111", "1234")
    player.quit()
    player = launch()
    player.click("next-round")
    player.guess("5555", "")
    assert not player.action("hint").isEnabled()
    player.guess("5555")
    assert player.name("result-line").endswith("Bo wins the match, 3 to 2!")


def test_hints_are_only_for_the_side_that_was_given_them(player):
    player.start("classic", "match", handicap="second-hints")
    assert not player.action("hint").isEnabled()
    player.guess("3632", "", "1144")
    player.choose("hint")
    player.wait_for_coach()
    player.choose("tell")
    player.wait_for_coach()
    assert player.name("note-1-1") == "red, slot 1: ruled out"
    closed = ("best-guess", "uncover", "build", "fill-notebook", "try-row")
    assert not any(player.action(name).isEnabled() for name in closed)
    player.guess("3632")
    player.click("next-round")
    player.guess("5555", "", "1144")
    assert not player.action("hint").isEnabled()
    assert not player.sees("codes-left")
