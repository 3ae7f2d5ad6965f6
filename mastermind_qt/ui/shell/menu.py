"""How a menu and its entries are described."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence

from mastermind_qt.play.intents import Intent
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.setting import Setting
from mastermind_qt.play.snapshot import Snapshot


class Item(NamedTuple):
    """It sends `intent`, changes a setting, starts a mode, or else runs the command of its name."""

    name: str
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    intent: Intent | None = None
    needs: type[Intent] | None = None  # a command is open when this intent is
    hint: str = ""  # a key that the board handles itself
    switch: Setting[bool] | None = None
    starts: type[Mode] | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Menu(NamedTuple):
    """Entries that depend on the game come from a function, each time that the menu opens."""

    title: str
    entries: "Entries | Callable[[Snapshot], list[Item]]"
    name: str = ""
    needs: type[Intent] | None = None


Entries = list[Item | Menu | None]  # None is a separator
