"""Where each command stands in the menus."""

from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import translate
from mastermind_qt.text.board import code_in_prose, labelled, symbol_key, symbol_name
from mastermind_qt.ui.actions import commands as c
from mastermind_qt.ui.actions.command import Command, Entries, Menu
from mastermind_qt.ui.modes.catalogue import descriptions


def menus() -> list[Menu]:
    modes = descriptions()
    game: Entries = [
        *(c.NEW_GAME, c.CHOOSE_GAME, c.PREVIOUS_GAME, c.GIVE_UP, None),
        *(c.SHARE, c.COPY_PICTURE, c.PLAY_SHARED, None),
        *(entry for mode in modes for entry in mode.in_game_menu),
        *(None, c.HISTORY, c.STATISTICS, c.EXPORT, c.IMPORT, None, c.PLAYERS, c.QUIT),
    ]
    moves: Entries = [c.LEFT, c.RIGHT, c.MOVE_LEFT, c.MOVE_RIGHT]
    row: Entries = [
        *(c.SUBMIT, None, c.UNDO, c.REDO, None),
        Menu(translate("Menu", "&Place a peg"), _placings, "place", intents.Place),
        Menu(translate("Menu", "&Move"), moves, "move", intents.Edit),
        c.COPY,
        Menu(translate("Menu", "Cop&y guess"), _copyings, "copy-any", intents.CopyRow),
        *(c.HOLD, None, c.REMOVE, c.CLEAR, c.CLEAR_ROW),
    ]
    notebook: Entries = [
        *(c.GO_TO_NOTEBOOK, c.NOTE, c.UNDO_MARK, None),
        *(c.SUPPOSE, c.KEEP_PENCIL, c.RUB_OUT, c.TAKE_OFFER, None, c.FILL_IN),
    ]
    coach: Entries = [
        *(c.HINT, c.WHY, c.TRY_ROW, None, c.BUILD),
        Menu(translate("Menu", "Wh&ile building"), [c.BUILD_NEXT, c.BUILD_BACK, c.TAKE_OVER]),
        Menu(translate("Menu", "More he&lp"), [c.BEST_GUESS, c.USE_HINT, c.UNCOVER, c.SHOW_CODES]),
        *(None, c.EXPLAIN, c.SCORING),
        *(entry for mode in modes for entry in mode.in_coach_menu),
        *(
            c.RETRY,
            c.SHOW_ME_HOW,
            c.NUMBERS,
            Menu(translate("Menu", "C&ompare with"), [*c.RIVALS.values()]),
        ),
        *(None, c.ANALYSE_GAME),
    ]
    view: Entries = [
        *(c.PLAY, c.DAILY, c.LEARN, c.ANALYSE, c.PROGRESS, None),
        *(c.PANEL, c.FULL_SCREEN, c.SOUND, None, c.SETTINGS),
    ]
    return [
        Menu(translate("Menu", "&Game"), game),
        Menu(translate("Menu", "&Row"), row),
        Menu(translate("Menu", "&Notebook"), notebook),
        Menu(translate("Menu", "&Coach"), coach),
        Menu(translate("Menu", "&View"), view),
        Menu(translate("Menu", "&Help"), [c.RULES, c.POINTERS, c.METHOD_CARD, c.ABOUT]),
    ]


def _placings(snapshot: Snapshot) -> list[Command]:
    alphabet = snapshot.alphabet
    return [
        Command(f"place-{n + 1}", name, intents.Place(n), board_key="" if key == name else key)
        for n in range(snapshot.rules.symbols)
        for name, key in [(symbol_name(n, alphabet).capitalize(), symbol_key(n, alphabet))]
    ]


def _copyings(snapshot: Snapshot) -> list[Command]:
    guesses = (code_in_prose(clue.guess, snapshot.alphabet) for clue in snapshot.clues)
    return [
        Command(f"copy-{row + 1}", labelled(str(row + 1), guess), intents.CopyRow(row))
        for row, guess in enumerate(guesses)
    ]
