"""A change of language or text size makes Analyse and Progress again, and loses nothing."""

from threading import Event

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from mastermind_qt.controllers import history
from mastermind_qt.modes.analysis.findings import Tab
from mastermind_qt.storage.backup import write_backup
from mastermind_qt.storage.contents import Contents
from mastermind_qt.storage.rows import to_row
from tests.analyse_scenes import KNUTH, paste, turn_to
from tests.archives import fill, invented_games
from tests.faults import read_only


@pytest.fixture(params=["language", "text size"])
def rebuild(request):
    def change(player):
        if request.param == "language":
            player.speak("de")
            player.speak("en")
        else:
            player.prefer(text_size=115)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    return change


def test_analyse_keeps_its_undo_its_tab_and_what_is_unsaved(player, rebuild, announcements):
    with read_only(player.folder):
        paste(player, KNUTH[:18])
        turn_to(player, Tab.CODES)
        player.type("352612")
        rebuild(player)
        assert player.settled("codes-left") == "Codes left: 44"
        assert player.find("code-list").model().rowCount() == 44
        announcements.clear()
        player.press("Return")
        assert player.settled("codes-left") == "Codes left: 7"
        assert announcements.count("7 codes fit.") == 1
        player.press(*["Ctrl+Z"] * 6)
        assert player.settled("codes-left") == "Codes left: 1296"


@pytest.mark.parametrize(
    ("action", "step", "outcome"),
    [("import", "read_backup", "Games added: 3."), ("export", "write_backup", "Games exported")],
)
def test_an_import_or_export_goes_on_and_its_outcome_is_said(
    player, rebuild, tmp_path, monkeypatch, action, step, outcome
):
    write_backup(Contents([to_row(game) for game in invented_games(3)]), tmp_path / "import.json")
    go_on, real = Event(), getattr(history, step)
    monkeypatch.setattr(history, step, lambda *given: go_on.wait(60) and real(*given))
    player.choose(action)
    dialog = player.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / f"{action}.json"))
    dialog.accept()
    try:
        rebuild(player)
        assert player.name("report") == "Working…"
    finally:
        go_on.set()
    player.wait_until(lambda: player.name("report").startswith(outcome))
    assert len(player.listed()) == (3 if action == "import" else 0)
    player.click("nav-play", "nav-progress")
    assert not player.sees("report")


def test_history_keeps_its_filters_its_order_and_its_report(launch, rebuild, tmp_path):
    fill(tmp_path / "data", 30)
    player = launch()
    report = player.pick_file("export", tmp_path / "all.json")
    player.select("filter-variant", "Classic")
    player.select("filter-result", "Won")
    player.find("games").sortByColumn(3, Qt.SortOrder.AscendingOrder)
    listed = player.listed()
    rebuild(player)
    assert (player.listed(), player.name("report")) == (listed, report)
    assert player.find("filter-variant").currentText() == "Classic"
    assert len(listed) < 30


def test_sorting_by_stars_shows_its_progress(launch, tmp_path):
    fill(tmp_path / "data", 14)
    player = launch()
    player.open_history()
    wins, table = sum(game[1] == "Won" for game in player.listed()), player.find("games")
    table.sortByColumn(4, Qt.SortOrder.DescendingOrder)
    assert player.name("grading").endswith(f"will then be sorted: 0 of {wins}.")
    player.wait_until(lambda: not player.sees("grading"))
    stars = [len(table.model().index(row, 4).data()) for row in range(14)]
    assert stars == sorted(stars, reverse=True)
    assert stars[0] > 0
