"""Everything that the player can ask for by name. A mode's own commands are in its file."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence

from mastermind_qt.controllers import setting_table
from mastermind_qt.controllers.coach import CoachController
from mastermind_qt.models.board import Update
from mastermind_qt.play import intents
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.snapshot import Task
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text import tr
from mastermind_qt.ui.actions.command import Command, InPlay, Run, Shell

Key = QKeySequence.StandardKey
Role = QAction.MenuRole


def start(mode: type[Mode]) -> Run:
    def run(shell: Shell) -> None:
        main = shell.workspace.main
        main.play.start(main.services.settings.choices.having(setting_table.MODE, mode.spec.name))

    return _then_play(run)


def _then_play(run: Run) -> Run:
    return lambda shell: (run(shell), shell.go_to(PLAY))


def _board(run: Callable[[InPlay], object]) -> Run:
    return lambda shell: shell.in_play and run(shell.in_play)


def _coach(run: Callable[[CoachController], object]) -> Run:
    return _board(lambda board: run(board.session.coach))


def _screen(name: str, text: str, key: str) -> Command:
    command: Command = Command(name, text, lambda shell: shell.go_to(command), (key,))
    return command


def _rival(strategy: Strategy, text: str) -> Command:
    return Command(
        f"rival-{strategy}",
        text,
        _coach(lambda coach: coach.compare_with(strategy)),
        when=lambda now: now.findings.coached and now.snapshot.over,
    )


def _use_hint(board: InPlay) -> None:
    if (suggestion := board.session.board.update.findings.suggestion) is not None:
        board.perform(intents.Fill(suggestion.guess))


def _has_more_lines(now: Update) -> bool:
    return now.findings.build is not None and now.snapshot.help.line + 1 < len(
        now.findings.build.lines
    )


def _has_news(now: Update) -> bool:
    hint = now.findings.hint
    return now.snapshot.allows(intents.Tell) and hint is not None and bool(hint.facts or hint.wrong)


def _may_try(now: Update) -> bool:
    return now.findings.coached and (
        now.snapshot.allows(intents.TryRow) or now.snapshot.help.trying
    )


def _toggle_trying(board: InPlay) -> None:
    trying = board.session.board.snapshot.help.trying
    board.perform(intents.StopTrying() if trying else intents.TryRow())


def _toggle_full_screen(shell: Shell) -> None:
    window = shell.window()
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)


#: The names of the screens, from here to Progress.
PLAY = _screen("nav-play", tr("&Play"), "Ctrl+1")
DAILY = _screen("nav-daily", tr("&Daily"), "Ctrl+2")
LEARN = _screen("nav-learn", tr("&Learn"), "Ctrl+3")
ANALYSE = _screen("nav-analyse", tr("&Analyse"), "Ctrl+4")
PROGRESS = _screen("nav-progress", tr("P&rogress"), "Ctrl+5")

NEW_GAME = Command(
    "new-game",
    tr("&New game"),
    _then_play(lambda shell: shell.workspace.main.play.new_game()),
    (Key.New,),
)
CHOOSE_GAME = Command(
    "choose-game", tr("Choose a g&ame…"), lambda shell: shell.show_chooser(), ("Ctrl+Shift+N",)
)
PREVIOUS_GAME = Command(
    "previous-game",
    tr("&Previous game"),
    _then_play(lambda shell: shell.workspace.main.play.go_back()),
)
GIVE_UP = Command("give-up", tr("&Give up"), intents.GiveUp())
SHARE = Command(
    "share",
    tr("Cop&y for a friend"),
    _board(lambda board: board.share()),
    (Key.Copy,),
    when=lambda now: now.snapshot.shareable,
)
COPY_PICTURE = Command(
    "copy-picture",
    tr("Copy as a pic&ture"),
    _board(lambda board: board.copy_picture()),
    ("Ctrl+Shift+C",),
    when=lambda now: now.snapshot.task is not Task.WAIT,
)
PLAY_SHARED = Command(
    "play-shared",
    tr("Open a frien&d’s code…"),
    lambda shell: shell.ask_for_game_code(),
    (Key.Paste,),
)
HISTORY = Command(
    "history", tr("&History"), lambda shell: shell.show_progress(history=True), ("Ctrl+Shift+H",)
)
STATISTICS = Command(
    "statistics",
    tr("&Statistics"),
    lambda shell: shell.show_progress(history=False),
    ("Ctrl+Shift+S",),
)
EXPORT = Command("export", tr("&Export history…"), lambda shell: shell.ask_to_export())
IMPORT = Command("import", tr("&Import history…"), lambda shell: shell.ask_to_import())
PLAYERS = Command("player", tr("P&layers…"), lambda shell: shell.show_players(), ("Ctrl+Shift+P",))
QUIT = Command(
    "quit",
    tr("&Quit"),
    lambda shell: shell.window().close(),
    (Key.Quit, "Ctrl+Q"),
    role=Role.QuitRole,
)

SUBMIT = Command("submit", tr("&Check"), intents.Submit(), ("Return", "Enter"), typed=True)
UNDO = Command("undo", tr("&Undo"), intents.Undo(), (Key.Undo,), repeats=True)
REDO = Command("redo", tr("&Redo"), intents.Redo(), (Key.Redo, "Ctrl+Y"), repeats=True)
LEFT = Command("left", tr("&Previous slot"), intents.MoveSideways(-1), board_key="Left")
RIGHT = Command("right", tr("&Next slot"), intents.MoveSideways(1), board_key="Right")
MOVE_LEFT = Command("move-left", tr("Swap peg to the &left"), intents.Nudge(-1), ("Shift+Left",))
MOVE_RIGHT = Command("move-right", tr("Swap peg to the &right"), intents.Nudge(1), ("Shift+Right",))
COPY = Command("copy", tr("Copy last &guess"), intents.CopyRow(), ("Ctrl+D",))
HOLD = Command("hold", tr("&Hold peg"), intents.ToggleHold(), ("H", "Ctrl+L"))
REMOVE = Command(
    "remove", tr("Remove &last peg"), intents.RemoveLast(), ("Backspace",), repeats=True, typed=True
)
CLEAR = Command("clear", tr("Clear &slot"), intents.Clear(), ("Del",), typed=True)
CLEAR_ROW = Command("clear-row", tr("Clear ro&w"), intents.ClearRow(), ("Ctrl+Backspace",))
NOTE = Command("note", tr("&Note on this peg"), intents.CycleNote(), ("N", "Ctrl+J"))
GO_TO_NOTEBOOK = Command(
    "go-to-notebook",
    tr("&Go to the notebook"),
    _board(lambda board: board.show_notebook()),
    ("F6",),
    when=lambda now: now.snapshot.clues and now.snapshot.allows(intents.Mark),
)
SUPPOSE = Command("suppose", tr("&Suppose"), intents.Suppose())
KEEP_PENCIL = Command("keep-pencil", tr("&Keep the pencil marks"), intents.KeepPencil())
RUB_OUT = Command("rub-out", tr("&Rub out the pencil marks"), intents.RubOutPencil())
TAKE_OFFER = Command("take-offer", tr("Rule out &what was supposed"), intents.TakeOffer())
UNDO_MARK = Command("undo-mark", tr("&Undo the last mark"), intents.UndoMark())

HINT = Command("hint", tr("&Hint"), intents.AskForHint(), ("Ctrl+T", "F2"))
WHY = Command(
    "why",
    tr("Wh&y?"),
    _coach(CoachController.toggle_steps),
    ("F3",),
    when=lambda now: now.findings.can_unfold,
)
BUILD = Command("build", tr("&Build a guess"), intents.BuildAGuess(), ("Ctrl+B",))
BUILD_NEXT = Command(
    "build-next", tr("&Next line"), intents.StepBuild(1), ("F4",), when=_has_more_lines
)
BUILD_BACK = Command(
    "build-back",
    tr("&Previous line"),
    intents.StepBuild(-1),
    ("Shift+F4",),
    when=lambda now: now.snapshot.help.line,
)
TAKE_OVER = Command("take-over", tr("I’ll &finish it"), intents.TakeOver())
TRY_ROW = Command(
    "try-row",
    tr("Try my row &against the others"),
    _board(_toggle_trying),
    ("F7",),
    when=_may_try,
    ticked=lambda now: now.snapshot.help.trying,
)
BEST_GUESS = Command(
    "best-guess", tr("Best &guess"), intents.Consult(intents.Aid.GUESS), ("Shift+F2",)
)
USE_HINT = Command(
    "use-hint",
    tr("&Use the best guess"),
    _board(_use_hint),
    ("Ctrl+U",),
    when=lambda now: now.findings.coached and now.findings.suggestion,
)
UNCOVER = Command("uncover", tr("U&ncover a peg"), intents.Uncover())
FILL_IN = Command("fill-notebook", tr("&Fill in my notebook"), intents.FillIn(), ("Ctrl+G",))
SHOW_CODES = Command(
    "show-codes", tr("&List of codes"), intents.Consult(intents.Aid.LIST), ("Ctrl+K",)
)
METHOD_CARD = Command(
    "method-card",
    tr("&Method card"),
    lambda shell: shell.toggle_method_card(),
    ("Ctrl+I",),
    ticked=lambda now: now.snapshot.allows(intents.CloseCard),
)
MORE_HELP = (METHOD_CARD, FILL_IN, SHOW_CODES, BEST_GUESS, UNCOVER)
EXPLAIN = Command(
    "explain",
    tr("&Explain the next reply"),
    _coach(CoachController.score_next_row),
    ("Ctrl+E",),
    when=lambda now: now.snapshot.allows(intents.Explain),
)
SCORING = Command(
    "scoring",
    tr("Ho&w was it scored?"),
    _coach(CoachController.toggle_scoring),
    when=lambda now: now.findings.coached and now.snapshot.code and now.viewing.row is not None,
)
RETRY = Command(
    "retry",
    tr("T&ry that turn again"),
    lambda shell: shell.try_turn_again(),
    ("Ctrl+R",),
    when=lambda now: now.findings.can_retry,
)
SHOW_ME_HOW = Command(
    "show-me-how",
    tr("Show me how to &do it"),
    lambda shell: shell.show_me_how(),
    when=lambda now: now.findings.turn_to_show is not None,
)
NUMBERS = Command("numbers", tr("Show the nu&mbers"), setting_table.NUMBERS)
RIVALS = {
    Strategy.PERFECT: _rival(Strategy.PERFECT, tr("The &coach")),
    Strategy.KNUTH: _rival(Strategy.KNUTH, tr("&Knuth’s method")),
}
ANALYSE_GAME = Command(
    "analyse-game",
    tr("Analy&se this game"),
    lambda shell: shell.analyse_game(),
    when=lambda now: now.snapshot.clues and not now.snapshot.allows(intents.OpenRow),
)

PANEL = Command("panel", tr("S&ide panel"), _board(lambda board: board.toggle_panel()), ("F9",))
FULL_SCREEN = Command(
    "full-screen", tr("&Full screen"), _toggle_full_screen, (Key.FullScreen, "F11")
)
SOUND = Command("sound", tr("S&ound"), setting_table.SOUND, ("F8",))
SETTINGS = Command(
    "settings",
    tr("&Settings…"),
    lambda shell: shell.show_settings(),
    ("Ctrl+,",),
    role=Role.PreferencesRole,
)

RULES = Command("rules", tr("&Rules"), lambda shell: shell.show_rules(), ("F1", Key.HelpContents))
POINTERS = Command(
    "pointers",
    tr("&Show me how to play"),
    _then_play(lambda shell: shell.workspace.pointers.begin()),
)
ABOUT = Command(
    "about", tr("&About Mastermind"), lambda shell: shell.show_about(), role=Role.AboutRole
)

# These have buttons on their screens, and are in no menu.
TELL = Command("tell", tr("Tell me"), intents.Tell(), when=_has_news)
GO_BACK = Command("go-back", "", lambda shell: shell.go_back(), ("Alt+Left",))
DELETE_ROW = Command("delete-row", "", intents.DeleteRow(), ("Ctrl+Del",))
COPY_ROWS = Command("copy-rows", "", SHARE.does, (Key.Copy,), only_on=ANALYSE)
PASTE_ROWS = Command(
    "paste-rows", "", lambda shell: shell.paste_rows(), (Key.Paste,), only_on=ANALYSE
)
PRINT_CARD = Command("print-card", "", lambda shell: shell.print_method_card())
UNLISTED = (TELL, PRINT_CARD, GO_BACK, DELETE_ROW, COPY_ROWS, PASTE_ROWS)
