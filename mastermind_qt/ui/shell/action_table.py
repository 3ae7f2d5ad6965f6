"""Everything the player can ask for by name. Menus, shortcuts and buttons all come from here."""

import sys
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QKeySequence

from mastermind_qt.controllers.settings import Marks, ReplyStyle, ThemeChoice
from mastermind_qt.engine.variants import face_of
from mastermind_qt.models.names import code_in_prose, note_name, symbol_key, symbol_name
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Strategy

translate = QCoreApplication.translate
Key = QKeySequence.StandardKey
Role = QAction.MenuRole


class Item(NamedTuple):
    """It sends `intent`, or sets a preference, or else runs the window's command of its name."""

    name: str
    text: str
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    intent: intents.Intent | None = None
    needs: type[intents.Intent] | None = None  # a command is open when this intent is
    hint: str = ""  # a key that the board handles itself
    switch: str = ""  # the preference that it turns on and off
    choice: tuple[str, object] | None = None  # the preference, and the value that it picks
    role: QAction.MenuRole = Role.NoRole


class Menu(NamedTuple):
    """Entries that depend on the game come from a function, each time that the menu opens."""

    title: str
    entries: "Entries | Callable[[Snapshot], list[Item]]"
    name: str = ""
    needs: type[intents.Intent] | None = None


Entries = list[Item | Menu | None]  # None is a separator


def menus() -> list[Menu]:
    return [_game(), _row(), _coach(), _view(), _help()]


def _one_of(title: str, preference: str, options: Mapping[str, str]) -> Menu:
    return Menu(
        title,
        [
            Item(f"{preference}-{value}".replace("_", "-"), text, choice=(preference, value))
            for value, text in options.items()
        ],
    )


def _game() -> Menu:
    return Menu(
        translate("Menu", "&Game"),
        [
            Item("new-game", translate("Menu", "&New game"), (Key.New,)),
            Item("choose-game", translate("Menu", "Choose a g&ame…"), ("Ctrl+Shift+N",)),
            Item("previous-game", translate("Menu", "&Previous game")),
            Item("give-up", translate("Menu", "&Give up"), intent=intents.GiveUp()),
            None,
            Item("share", translate("Menu", "Cop&y result"), (Key.Copy,), needs=intents.Share),
            Item("play-shared", translate("Menu", "Play a share&d game…"), (Key.Paste,)),
            None,
            _computer(),
            Item("repeats", translate("Menu", "&Repeat colours"), switch="repeats"),
            Item("hard", translate("Menu", "Hard &mode"), switch="hard"),
            None,
            Item("history", translate("Menu", "&History"), ("Ctrl+Shift+H",)),
            Item("statistics", translate("Menu", "&Statistics"), ("Ctrl+Shift+S",)),
            Item("export", translate("Menu", "&Export history…")),
            Item("import", translate("Menu", "&Import history…")),
            None,
            Item("quit", translate("Menu", "&Quit"), (Key.Quit, "Ctrl+Q"), role=Role.QuitRole),
        ],
    )


def _computer() -> Menu:
    opponents: dict[str, str] = {
        Strategy.CASUAL: translate("Menu", "&Casual"),
        Strategy.KNUTH: translate("Menu", "&Knuth"),
        Strategy.PERFECT: translate("Menu", "&Perfect play"),
    }
    return Menu(
        translate("Menu", "&Computer breaks your code"),
        [
            Item("make-a-code", translate("Menu", "&Start")),
            _one_of(translate("Menu", "&Opponent"), "opponent", opponents),
            None,
            Item(
                "keep-in-head",
                translate("Menu", "&Keep it in my head"),
                ("Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M",),  # Cmd+M minimises
                intents.KeepCodeInHead(),
            ),
            Item("enter-code", translate("Menu", "&Enter my code"), intent=intents.EnterCode()),
            Item("amend", translate("Menu", "&Correct the last reply"), intent=intents.Amend()),
            Item(
                "back",
                translate("Menu", "&Back to the reply"),
                (),
                intents.BackToReply(),
                hint="Esc",
            ),
        ],
    )


def _coach() -> Menu:
    sources: dict[str, str] = {
        Strategy.PERFECT: translate("Menu", "&Perfect play"),
        Strategy.KNUTH: translate("Menu", "&Knuth"),
    }
    grid, codes = intents.Consult(intents.Aid.GRID), intents.Consult(intents.Aid.LIST)
    review = intents.Review
    return Menu(
        translate("Menu", "&Coach"),
        [
            Item("hint", translate("Menu", "&Hint"), ("Ctrl+T", "F2"), intents.Hint()),
            Item("use-hint", translate("Menu", "&Use the best guess"), ("Ctrl+U",)),
            Item("uncover", translate("Menu", "U&ncover a peg"), intent=intents.Uncover()),
            Item("show-grid", translate("Menu", "&Grid of chances"), ("Ctrl+G",), grid),
            Item("show-codes", translate("Menu", "&List of codes"), ("Ctrl+K",), codes),
            None,
            Item("explain", translate("Menu", "&Why this reply?"), ("Ctrl+E",), intents.Explain()),
            Item(
                "next-review", translate("Menu", "Review the ne&xt round"), (), intents.ShowRound()
            ),
            Item("retry", translate("Menu", "&Retry from here"), ("Ctrl+R",), needs=review),
            Item("rival-knuth", translate("Menu", "Compare with &Knuth"), needs=review),
            Item("rival-perfect", translate("Menu", "Compare with &perfect play"), needs=review),
            None,
            _one_of(translate("Menu", "Hints &from"), "hints", sources),
            Item("vet", translate("Menu", "Say when a row &cannot be the code"), switch="vet"),
            Item("show-coach", translate("Menu", "&Show the coach"), switch="coach"),
        ],
    )


def _symbols(snapshot: Snapshot) -> Iterator[tuple[int, str, str]]:
    """Each with its name and its key."""
    face = face_of(snapshot.rules)
    for symbol in range(snapshot.rules.symbols):
        yield symbol, symbol_name(symbol, face).capitalize(), symbol_key(symbol, face)


def _placings(snapshot: Snapshot) -> list[Item]:
    return [
        Item(f"place-{symbol + 1}", name, intent=intents.Place(symbol), hint=key * (key != name))
        for symbol, name, key in _symbols(snapshot)
    ]


def _notings(snapshot: Snapshot) -> list[Item]:
    text, notes = translate("Menu", "{name}: {note}"), list(map(note_name, snapshot.notes))
    return [
        Item(
            f"note-{symbol + 1}",
            text.format(name=name, note=notes[symbol]),
            intent=intents.CycleNote(symbol),
        )
        for symbol, name, _ in _symbols(snapshot)
    ]


def _copyings(snapshot: Snapshot) -> list[Item]:
    text, face = translate("Menu", "{row}: {pegs}"), face_of(snapshot.rules)
    return [
        Item(
            f"copy-{row + 1}",
            text.format(row=row + 1, pegs=code_in_prose(clue.guess, face)),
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
        Item("left", translate("Menu", "&Previous slot"), (), intents.Step(-1), hint="Left"),
        Item("right", translate("Menu", "&Next slot"), (), intents.Step(1), hint="Right"),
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
    themes: dict[str, str] = {
        ThemeChoice.SYSTEM: translate("Menu", "&System"),
        ThemeChoice.LIGHT: translate("Menu", "&Light"),
        ThemeChoice.DARK: translate("Menu", "&Dark"),
    }
    marks: dict[str, str] = {
        Marks.SHAPES: translate("Menu", "&Shapes"),
        Marks.DIGITS: translate("Menu", "&Digits"),
        Marks.NONE: translate("Menu", "&None"),
    }
    replies: dict[str, str] = {
        ReplyStyle.BLACK_WHITE: translate("Menu", "&Black and white"),
        ReplyStyle.GREEN_SILVER: translate("Menu", "&Green glow and silver"),
    }
    return Menu(
        translate("Menu", "&View"),
        [
            _one_of(translate("Menu", "&Theme"), "theme", themes),
            _one_of(translate("Menu", "&Marks on pegs"), "marks", marks),
            _one_of(translate("Menu", "&Reply pegs"), "reply_style", replies),
            Item("motion", translate("Menu", "&Animations"), switch="motion"),
            Item("show-clock", translate("Menu", "&Clock"), switch="clock"),
            None,
            Item("panel", translate("Menu", "Side &panel"), ("F9",)),
            Item("full-screen", translate("Menu", "&Full screen"), (Key.FullScreen, "F11")),
        ],
    )


def _help() -> Menu:
    return Menu(
        translate("Menu", "&Help"),
        [
            Item("rules", translate("Menu", "&Rules"), ("F1", Key.HelpContents)),
            Item("about", translate("Menu", "&About Mastermind"), role=Role.AboutRole),
        ],
    )
