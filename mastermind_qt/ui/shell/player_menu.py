"""The list of players that opens from the rail."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from mastermind_qt.controllers.players import Players, Switch
from mastermind_qt.storage.profiles import Profile
from mastermind_qt.ui.dialogs.player_name import NameDialog
from mastermind_qt.ui.widgets.access import identify


class PlayerMenu(QMenu):
    removal_wanted = Signal()

    def __init__(self, players: Players, parent: QWidget) -> None:
        super().__init__(parent)
        self._players, self._window = players, parent.window()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "player-menu", self.tr("Players"))
        group = QActionGroup(self)
        for profile in players.all:
            action = group.addAction(self.addAction(players.name_of(profile).replace("&", "&&")))
            action.setObjectName(f"player-{profile.number}")
            action.setCheckable(True)
            action.setChecked(profile == players.current)
            action.triggered.connect(partial(_switch, players, profile))
        self.addSeparator()
        for name, text, run in (
            ("add-player", self.tr("&Add a player…"), self._add),
            ("rename-player", self.tr("Re&name this player…"), self._rename),
            ("remove-player", self.tr("&Remove this player…"), self.removal_wanted),
        ):
            action = self.addAction(text)
            action.setObjectName(name)
            action.triggered.connect(run)
        action.setEnabled(bool(players.others))

    def _add(self) -> None:
        players, added = self._players, list[Profile]()
        dialog = NameDialog(None, lambda name: added.append(players.add(name)), self._window)
        dialog.accepted.connect(lambda: _switch(players, added[0]))
        dialog.open()

    def _rename(self) -> None:
        players = self._players
        NameDialog(players.name_of(players.current), players.rename, self._window).open()


def _switch(players: Players, profile: Profile) -> None:
    if profile != players.current:
        players.switch_wanted.emit(Switch(profile))
