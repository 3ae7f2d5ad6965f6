"""Everything the player can ask for by name. Menus, shortcuts and buttons all come from here."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence

from mastermind_qt.controllers.setting_table import (
    NUMBERS,
    SOUND,
)
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text.board import code_in_prose, labelled, note_name, symbol_key, symbol_name
from mastermind_qt.ui.modes.catalogue import PRESENTERS
from mastermind_qt.ui.shell.menu import Entries, Item, Menu

translate = QCoreApplication.translate
Key = QKeySequence.StandardKey
Role = QAction.MenuRole


def menus() -> list[Menu]:
    return [_game(), _row(), _coach(), _view(), _help()]


def _from_the_modes(menu: str) -> Entries:
    return [entry for each in PRESENTERS for entry in each.menu_entries().get(menu, [])]


def _game() -> Menu:
    return Menu(
        translate("Menu", "&Game"),
        [
            Item("new-game", translate("Menu", "&New game"), (Key.New,)),
            Item("choose-game", translate("Menu", "Choose a g&ame…"), ("Ctrl+Shift+N",)),
            Item("previous-game", translate("Menu", "&Previous game")),
            Item("give-up", translate("Menu", "&Give up"), intent=intents.GiveUp()),
            None,
            Item(
                "share", translate("Menu", "Cop&y for a friend"), (Key.Copy,), needs=intents.Share
            ),
            Item("play-shared", translate("Menu", "Open a frien&d’s code…"), (Key.Paste,)),
            None,
            *_from_the_modes("game"),
            None,
            Item("history", translate("Menu", "&History"), ("Ctrl+Shift+H",)),
            Item("statistics", translate("Menu", "&Statistics"), ("Ctrl+Shift+S",)),
            Item("export", translate("Menu", "&Export history…")),
            Item("import", translate("Menu", "&Import history…")),
            None,
            Item("quit", translate("Menu", "&Quit"), (Key.Quit, "Ctrl+Q"), role=Role.QuitRole),
        ],
    )


def _coach() -> Menu:
    sources = {
        Strategy.PERFECT: translate("Menu", "The &coach"),
        Strategy.KNUTH: translate("Menu", "&Knuth’s method"),
    }
    grid, codes = intents.Consult(intents.Aid.GRID), intents.Consult(intents.Aid.LIST)
    rivals: Entries = [
        Item(f"rival-{rival}", name, needs=intents.Review) for rival, name in sources.items()
    ]
    return Menu(
        translate("Menu", "&Coach"),
        [
            Item("hint", translate("Menu", "&Hint"), ("Ctrl+T", "F2"), intents.AskForHint()),
            Item("why", translate("Menu", "Wh&y?"), ("F3",)),
            Item("another-fact", translate("Menu", "&Another fact"), ("F4",)),
            Item("use-hint", translate("Menu", "&Use the best guess"), ("Ctrl+U",)),
            Item("uncover", translate("Menu", "U&ncover a peg"), intent=intents.Uncover()),
            Item("show-grid", translate("Menu", "&Grid of chances"), ("Ctrl+G",), grid),
            Item("show-codes", translate("Menu", "&List of codes"), ("Ctrl+K",), codes),
            None,
            Item(
                "explain",
                translate("Menu", "&Explain the next reply"),
                ("Ctrl+E",),
                needs=intents.Explain,
            ),
            Item("scoring", translate("Menu", "Ho&w was it scored?")),
            *_from_the_modes("coach"),
            Item("retry", translate("Menu", "T&ry that turn again"), ("Ctrl+R",)),
            Item("numbers", translate("Menu", "Show the nu&mbers"), switch=NUMBERS),
            Menu(translate("Menu", "C&ompare with"), rivals),
            None,
            Item("analyse-game", translate("Menu", "Analy&se this game")),
        ],
    )


def _symbols(snapshot: Snapshot) -> Iterator[tuple[int, str, str]]:
    """Each with its name and its key."""
    alphabet = snapshot.alphabet
    for symbol in range(snapshot.rules.symbols):
        yield symbol, symbol_name(symbol, alphabet).capitalize(), symbol_key(symbol, alphabet)


def _placings(snapshot: Snapshot) -> list[Item]:
    return [
        Item(
            f"place-{symbol + 1}",
            name,
            intent=intents.Place(symbol),
            hint="" if key == name else key,
        )
        for symbol, name, key in _symbols(snapshot)
    ]


def _notings(snapshot: Snapshot) -> list[Item]:
    notes = list(map(note_name, snapshot.notes))
    return [
        Item(f"note-{symbol + 1}", labelled(name, notes[symbol]), intent=intents.CycleNote(symbol))
        for symbol, name, _ in _symbols(snapshot)
    ]


def _copyings(snapshot: Snapshot) -> list[Item]:
    return [
        Item(
            f"copy-{row + 1}",
            labelled(str(row + 1), code_in_prose(clue.guess, snapshot.alphabet)),
            intent=intents.CopyRow(row),
        )
        for row, clue in enumerate(snapshot.clues)
    ]


def _row() -> Menu:
    left, right = (
        translate("Menu", "Swap peg to the &left"),
        translate("Menu", "Swap peg to the &right"),
    )
    moves: Entries = [
        Item(
            "left", translate("Menu", "&Previous slot"), (), intents.MoveSideways(-1), hint="Left"
        ),
        Item("right", translate("Menu", "&Next slot"), (), intents.MoveSideways(1), hint="Right"),
        Item("move-left", left, ("Shift+Left",), intents.Nudge(-1)),
        Item("move-right", right, ("Shift+Right",), intents.Nudge(1)),
    ]
    return Menu(
        translate("Menu", "&Row"),
        [
            Item("submit", translate("Menu", "&Check"), ("Return", "Enter"), intents.Submit()),
            None,
            Item("undo", translate("Menu", "&Undo"), (Key.Undo,), intents.Undo()),
            Item("redo", translate("Menu", "&Redo"), (Key.Redo, "Ctrl+Y"), intents.Redo()),
            None,
            Menu(translate("Menu", "&Place a peg"), _placings, "place", intents.Place),
            Menu(translate("Menu", "&Move"), moves, "move", intents.Edit),
            Item("copy", translate("Menu", "Copy last &guess"), ("Ctrl+D",), intents.CopyRow()),
            Menu(translate("Menu", "Cop&y guess"), _copyings, "copy-any", intents.CopyRow),
            Item("hold", translate("Menu", "&Hold peg"), ("H", "Ctrl+L"), intents.ToggleHold()),
            None,
            Item(
                "remove",
                translate("Menu", "Remove &last peg"),
                ("Backspace",),
                intents.RemoveLast(),
            ),
            Item("clear", translate("Menu", "Clear &slot"), ("Del",), intents.Clear()),
            Item(
                "clear-row",
                translate("Menu", "Clear ro&w"),
                ("Ctrl+Backspace",),
                intents.ClearRow(),
            ),
            None,
            Item(
                "note", translate("Menu", "&Note on this peg"), ("N", "Ctrl+J"), intents.CycleNote()
            ),
            Menu(translate("Menu", "N&ote on"), _notings, "note-on", intents.CycleNote),
        ],
    )


def _view() -> Menu:
    return Menu(
        translate("Menu", "&View"),
        [
            #: The names of the screens, from here to Progress.
            Item("nav-play", translate("Menu", "&Play"), ("Ctrl+1",)),
            Item("nav-daily", translate("Menu", "&Daily"), ("Ctrl+2",)),
            Item("nav-learn", translate("Menu", "&Learn"), ("Ctrl+3",)),
            Item("nav-analyse", translate("Menu", "&Analyse"), ("Ctrl+4",)),
            Item("nav-progress", translate("Menu", "P&rogress"), ("Ctrl+5",)),
            None,
            Item("panel", translate("Menu", "S&ide panel"), ("F9",)),
            Item("full-screen", translate("Menu", "&Full screen"), (Key.FullScreen, "F11")),
            Item("sound", translate("Menu", "S&ound"), ("F8",), switch=SOUND),
            None,
            Item(
                "settings", translate("Menu", "&Settings…"), ("Ctrl+,",), role=Role.PreferencesRole
            ),
        ],
    )


def _help() -> Menu:
    return Menu(
        translate("Menu", "&Help"),
        [
            Item("rules", translate("Menu", "&Rules"), ("F1", Key.HelpContents)),
            Item("pointers", translate("Menu", "&Show me how to play")),
            Item("about", translate("Menu", "&About Mastermind"), role=Role.AboutRole),
        ],
    )
