"""What could not be written is said, asked about, exported whole, or written later."""

import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from mastermind_qt.controllers import repository, settings
from mastermind_qt.storage import database
from tests.analyse_scenes import KNUTH, paste
from tests.archives import DATABASE, sql
from tests.faults import locked, no_room, read_only
from tests.journeys.test_earlier_boards import counts, rows


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT_SECONDS", 0.01)


@pytest.fixture
def quick_retries(monkeypatch):
    for module in (repository, settings):
        monkeypatch.setattr(module, "RETRY_MS", 10)


@contextmanager
def unreadable(folder):
    with closing(sqlite3.connect(folder / DATABASE)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield "Another program"


def win(player):
    player.guess("3632")


def learn(player):
    player.click("nav-learn", "lesson-1", "to-exercises")
    player.guess("10")


def analyse(player):
    paste(player, KNUTH)


def place_a_peg(player):
    player.click("nav-analyse")
    player.type("1")


def export_and_quit(player, path):
    player.click("export-and-quit")
    [dialog] = [each for each in player.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait_until(
        lambda: not player.window.isVisible() or player.name("quit-detail") != "Working…"
    )


@pytest.mark.parametrize("work", [win, learn, analyse, place_a_peg])
def test_closing_asks_only_while_work_is_unsaved(player, work):
    with no_room(player.folder):
        work(player)
        assert not player.window.close()
        assert player.focus == "export-and-quit"
        player.press("Esc")
        assert not player.sees("quit-question")
        assert "not being saved" in player.name("notice")
    assert player.window.close()


def test_with_nothing_made_there_is_no_question(player):
    paste(player, KNUTH)
    with read_only(player.folder):
        player.click("clear-rows")
        player.prefer(theme="dark")
        assert player.window.close()


def log_out(player):
    manager = Mock()
    player.window._end_of_login(manager)  # only the system can make a QSessionManager
    manager.cancel.assert_called_once()


@pytest.mark.parametrize(
    "leave",
    [
        lambda player: player.window.windowHandle().close(),
        lambda player: player.choose("quit"),
        lambda player: QApplication.sendEvent(QApplication.instance(), QEvent(QEvent.Type.Quit)),
        log_out,
    ],
    ids=["title bar", "menu", "dock", "log out"],
)
def test_every_way_of_quitting_asks(player, leave, announcements):
    with read_only(player.folder):
        win(player)
        leave(player)
        QApplication.processEvents()
        assert "It is read-only." in player.name("quit-detail")
        assert any(said.startswith("Some of your work is not saved.") for said in announcements)
        player.click("quit-anyway")
        assert not player.window.isVisible()


@pytest.mark.parametrize("fault", [read_only, locked, unreadable])
def test_the_export_holds_all_the_unsaved_work(launch, tmp_path, fault):
    player = launch("3632", "5555")
    with fault(player.folder):
        for work in (win, learn, analyse):
            work(player)
        player.click("clear-rows")
        player.guess("555500")
        player.press("Ctrl+N", *"1122", "Return", *"34")
        player.clock.pass_seconds(5)
        assert not player.window.close()
        player.clock.pass_seconds(5)
        export_and_quit(player, tmp_path / "rescue.json")
        assert not player.window.isVisible()
        player.quit()
    other = launch(folder=tmp_path / "other")
    assert "progress in Learn" in other.pick_file("import", tmp_path / "rescue.json")
    assert [game[1:3] for game in other.listed()] == [("Unfinished", "1"), ("Won", "1")]
    other.click("open-game")
    assert other.draft == "34.."
    assert (len(rows(other)), counts(other)) == (1, [5])


def test_an_export_that_fails_too_leaves_the_question_open(player, tmp_path):
    with read_only(player.folder):
        win(player)
        player.window.close()
        export_and_quit(player, tmp_path / "missing" / "rescue.json")
        assert "rescue.json cannot be used" in player.name("quit-detail")


def test_an_export_says_when_it_lacks_the_stored_games(player, tmp_path):
    with unreadable(player.folder):
        win(player)
        assert "but not the rest" in player.pick_file("export", tmp_path / "rescue.json")
        player.click("nav-analyse")
        player.type("1")
        assert not player.window.close()


def test_boards_that_cannot_be_read_are_not_said_to_be_none(player):
    player.click("nav-analyse")
    with unreadable(player.folder):
        player.click("earlier-boards")
    assert player.name("boards-notice").endswith("Another program is using it.")
    assert player.find("no-boards").text() == ""


def test_the_notice_is_on_every_screen(player):
    with read_only(player.folder):
        win(player)
        for screen in ("daily", "learn", "analyse", "progress", "play"):
            player.click(f"nav-{screen}")
            assert "not being saved" in player.name("notice")


@pytest.mark.usefixtures("quick_retries")
def test_everything_is_written_by_itself_when_room_returns(launch):
    player, preferences = launch("3632"), "preferences.ini"
    (player.folder / preferences).mkdir()
    with read_only(player.folder):
        for work in (win, analyse):
            work(player)
        player.prefer(theme="dark")
        assert "Preferences cannot be saved" in player.name("notice")
        player.window.close()
    (player.folder / preferences).rmdir()
    player.wait_until(lambda: not (player.sees("quit-question") or player.sees("notice")))
    assert "theme=dark" in (player.folder / preferences).read_text()
    assert sql(player.folder, "SELECT count(*) FROM games, boards") == [(1,)]


def test_a_game_that_cannot_be_deleted_is_still_there(player):
    with read_only(player.folder):
        win(player)
        player.open_history()
        player.click("delete-games", "confirm")
        assert player.name("report").startswith("Nothing was changed.")
        assert len(player.listed()) == 1
