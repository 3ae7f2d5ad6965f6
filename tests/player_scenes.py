"""Scenes with several players."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from mastermind_qt.controllers.history import Unclaimed
from mastermind_qt.controllers.players import Players, Switch
from mastermind_qt.ui.dialogs.player_name import NameDialog
from mastermind_qt.ui.shell.alerts import Alerts


def switch_to(player, name):
    players = player.window.findChild(Players)
    players.switch_wanted.emit(Switch(players.find_or_add(name)))
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def removing_a_player(player):
    switch_to(player, "Анна-Мария Преображенская")
    player.window.findChild(Alerts).ask_before_removing()
    return player.window


def anothers_backup(player):
    player.open_history()
    player.window.navigation.workspace.backup_unclaimed.emit(Unclaimed(player.folder, "Red team"))
    return player.window


def adding_a_player(player):
    NameDialog(None, player.window.findChild(Players).add, player.window).open()
    player.find("keep-name").click()
    return player.find("name-dialog")


def handicap(player):
    player.start(
        "classic", "match", player_1="Red team", player_2="Blue team", handicap="second-hints"
    )
    player.guess("3632", "", "1122")
    return player.window


PLAYER_SCENES = {
    scene.__name__.replace("_", "-"): scene
    for scene in (removing_a_player, anothers_backup, adding_a_player, handicap)
}
