"""How a command and a menu are described, and what a command may act on."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple, Protocol

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.models.board import Update
from mastermind_qt.play.intents import Intent
from mastermind_qt.play.setting import Setting
from mastermind_qt.play.snapshot import Snapshot


class InPlay(Protocol):
    """A board that keys and menus can act on."""

    session: Session

    def perform(self, intent: Intent) -> None: ...
    def share(self) -> None: ...
    def copy_picture(self) -> None: ...
    def toggle_panel(self) -> None: ...
    def show_notebook(self) -> None: ...


class Shell(Protocol):
    """The window, as a command sees it."""

    workspace: Workspace

    @property
    def in_play(self) -> InPlay | None: ...
    def window(self) -> QWidget: ...
    def go_to(self, screen: "Command") -> object: ...
    def go_back(self) -> None: ...
    def show_chooser(self) -> None: ...
    def ask_for_game_code(self) -> None: ...
    def show_progress(self, *, history: bool) -> object: ...
    def ask_to_export(self) -> None: ...
    def ask_to_import(self) -> None: ...
    def try_turn_again(self) -> None: ...
    def show_me_how(self) -> None: ...
    def analyse_game(self) -> None: ...
    def paste_rows(self) -> None: ...
    def show_players(self) -> None: ...
    def show_settings(self) -> None: ...
    def show_rules(self) -> None: ...
    def toggle_method_card(self) -> None: ...
    def print_method_card(self) -> None: ...
    def show_about(self) -> None: ...


Run = Callable[[Shell], object]


@dataclass(frozen=True, eq=False)
class Command:
    """It sends an intent to the board on show, switches a setting, or runs a function.

    HINT = Command("hint", tr("&Hint"), AskForHint(), ("Ctrl+T",))
    button = ActionButton(actions[HINT])
    """

    name: str  # its identifier
    text: str  # marked with `tr`, and not yet translated
    does: Intent | Setting[bool] | Run
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    _: KW_ONLY
    mac_keys: tuple[str, ...] = ()  # where they differ
    when: Callable[[Update], object] | None = None  # if it needs a board in some state
    ticked: Callable[[Update], bool] | None = None
    only_on: "Command | None" = None  # a screen, where its keys come before any other command's
    board_key: str = ""  # a key that the board handles itself, to be named in the menu
    repeats: bool = False  # a key that is held down must not spend rows or deal games
    # Under a screen reader Qt delays typed keys but not shortcuts, which would then overtake the
    # pegs typed before them. So some commands' keys are read as typing.
    typed: bool = False
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class Menu(NamedTuple):
    """Entries that depend on the game come from a function, each time that the menu opens."""

    title: str
    entries: "Entries | Callable[[Snapshot], list[Command]]"
    name: str = ""
    needs: type[Intent] | None = None


Entries = list[Command | Menu | None]  # None is a separator
