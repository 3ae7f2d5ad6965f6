"""Leads to the screens and dialogs. They are loaded late, for a quick start."""

from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal

from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.play.intents import CloseCard, OpenCard
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.ui.actions.command import Command
from mastermind_qt.ui.actions.commands import ANALYSE, DAILY, LEARN, PLAY, PROGRESS
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.play.screen import PlayScreen
from mastermind_qt.ui.screens.screen import BoardScreen, Screen
from mastermind_qt.ui.widgets.roles import Pages

if TYPE_CHECKING:
    from mastermind_qt.learn.next_step import NextStep
    from mastermind_qt.ui.dialogs.rules import RulesDialog
    from mastermind_qt.ui.screens.analyse.screen import AnalyseScreen
    from mastermind_qt.ui.screens.learn.screen import LearnScreen
    from mastermind_qt.ui.screens.progress.screen import ProgressScreen

ICONS = {PLAY: "play", DAILY: "calendar", LEARN: "learn", ANALYSE: "analyse", PROGRESS: "progress"}


class Navigation(Pages):
    moved = Signal()
    players_wanted = Signal()

    def __init__(self, context: Context, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self._context, self._em = context, context.appearance.em
        self.play = PlayScreen(context)
        self._screens: dict[Command, Screen] = {PLAY: self.play}
        self.current: Screen = self.play
        self.addWidget(self.play)
        for command in ICONS:
            context.actions[command].setCheckable(True)
        context.actions[PLAY].setChecked(True)
        context.appearance.changed.connect(self._follow_text_size)

    @property
    def showing(self) -> Command:
        """The command that leads to the screen on show."""
        return next(each for each, screen in self._screens.items() if screen is self.current)

    @property
    def in_play(self) -> BoardScreen | None:
        return self.current.in_play

    def go_back(self) -> None:
        self.current.go_back()

    def go_to(self, screen: Command = PLAY) -> Screen:
        self.current = self._screen(screen)
        for each in ICONS:
            self._context.actions[each].setChecked(each is screen)
        self.setCurrentWidget(self.current)
        self.moved.emit()
        self.current.enter()
        return self.current

    def show_progress(self, *, history: bool) -> "ProgressScreen":
        screen = cast("ProgressScreen", self._screen(PROGRESS))
        screen.show_page(history=history)  # first, so that only this page is filled
        self.go_to(PROGRESS)
        return screen

    def ask_to_export(self) -> None:
        self.show_progress(history=True).backup.ask_to_export()

    def ask_to_import(self) -> None:
        self.show_progress(history=True).backup.ask_to_import()

    def show_lesson(self, name: str) -> None:
        cast("LearnScreen", self.go_to(LEARN)).teach(name)
        self.window().activateWindow()

    def take_step(self, step: "NextStep") -> None:
        cast("LearnScreen", self.go_to(LEARN)).take_step(step)

    def try_turn_again(self) -> None:
        snapshot, found, *_ = self.play.session.board.update
        row = found.reviewed_row or 0
        cast("LearnScreen", self.go_to(LEARN)).try_again(snapshot.rules, snapshot.clues[:row])

    def show_me_how(self) -> None:
        snapshot, found, *_ = self.play.session.board.update
        self.go_to(LEARN)
        self.workspace.tutor.demonstrate(snapshot.rules, snapshot.clues[: found.turn_to_show])

    def show_analysis(self) -> "AnalyseScreen":
        return cast("AnalyseScreen", self.go_to(ANALYSE))

    def analyse(self, game: Snapshot) -> None:
        self.show_analysis().show_game(game)

    def analyse_game(self) -> None:
        if self.in_play is not None:
            self.analyse(self.in_play.session.board.snapshot)

    def paste_rows(self) -> None:
        cast("AnalyseScreen", self._screen(ANALYSE)).paste()

    def show_rules(self) -> None:
        self._rules.open_beside(self.window())

    def toggle_method_card(self) -> None:
        """It opens beside a game that is being guessed, and anywhere else in a dialog."""
        if (screen := self.in_play) is not None:
            snapshot = screen.session.board.snapshot
            if toggle := next(filter(snapshot.allows, (OpenCard(), CloseCard())), None):
                screen.perform(toggle)
                return
            if snapshot.task is Task.GUESS and not snapshot.over:
                screen.board.say(
                    self.tr("The card stays closed here. This one is for you to work out.")
                )
                return
        from mastermind_qt.ui.dialogs.method import MethodDialog

        dialog = MethodDialog(self._context, self.window())
        dialog.accepted.connect(self.go_to)
        dialog.open()

    def print_method_card(self) -> None:
        from mastermind_qt.ui.printing.card import card
        from mastermind_qt.ui.printing.saving import print_document

        print_document(self._context.session.services, self, card())

    def show_about(self) -> None:
        from mastermind_qt.ui.dialogs.about import AboutDialog

        AboutDialog(self.window()).open()

    def show_players(self) -> None:
        self.players_wanted.emit()

    def show_settings(self) -> None:
        from mastermind_qt.ui.dialogs.settings import SettingsDialog

        settings = self._context.session.services.settings
        SettingsDialog(settings, self._context.appearance, self.window()).open()

    def show_chooser(self) -> None:
        from mastermind_qt.ui.dialogs.chooser import Chooser

        chooser = Chooser(self._context.session, self._context.appearance, self.window())
        chooser.accepted.connect(self.go_to)
        chooser.code_wanted.connect(self.ask_for_game_code)
        chooser.open()

    def ask_for_game_code(self, mistyped: str | None = None) -> None:
        from mastermind_qt.ui.dialogs.code_dialog import CodeDialog

        dialog = CodeDialog(self._context.session.sharing, self.window())
        dialog.accepted.connect(self.go_to)
        dialog.open()
        if mistyped is not None:
            dialog.enter(mistyped)

    def _screen(self, command: Command) -> Screen:
        if command not in self._screens:
            screen = self._screens[command] = self._build(command)
            screen.board_wanted.connect(self.go_to)
            screen.board_changed.connect(self.moved)
            screen.analysis_wanted.connect(self.analyse)
            screen.step_wanted.connect(self.take_step)
            self.addWidget(screen)
        return self._screens[command]

    def _build(self, command: Command) -> Screen:
        if command is ANALYSE:
            from mastermind_qt.ui.screens.analyse.screen import AnalyseScreen

            return AnalyseScreen(self._context, self.workspace.analysis, self.workspace.paste)
        if command is DAILY:
            from mastermind_qt.ui.screens.daily.screen import DailyScreen

            return DailyScreen(self._context, self.workspace.chosen_day)
        if command is LEARN:
            from mastermind_qt.ui.screens.learn.screen import LearnScreen

            return LearnScreen(self._context, self.workspace.tutor)
        from mastermind_qt.ui.screens.progress.screen import ProgressScreen

        return ProgressScreen(self._context, self.workspace.history)

    @cached_property
    def _rules(self) -> "RulesDialog":
        from mastermind_qt.ui.dialogs.rules import RulesDialog

        return RulesDialog(self._context, self)

    def _follow_text_size(self) -> None:
        """A board follows it by itself. The other screens are built again."""
        if self._em == self._context.appearance.em:
            return
        self._em = self._context.appearance.em
        showing = self.showing
        for command in self._screens.keys() - {PLAY}:
            screen = self._screens.pop(command)
            self.removeWidget(screen)
            screen.deleteLater()
        self.go_to(showing)
