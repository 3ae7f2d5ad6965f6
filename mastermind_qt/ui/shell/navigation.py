"""Leads to the screens and dialogs. Only here are modules loaded late, for a quick start."""

from functools import cached_property
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Signal

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.play.screen import PlayScreen
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.widgets.roles import Pages

if TYPE_CHECKING:
    from mastermind_qt.ui.dialogs.rules import RulesDialog
    from mastermind_qt.ui.screens.analyse.screen import AnalyseScreen
    from mastermind_qt.ui.screens.learn.screen import LearnScreen
    from mastermind_qt.ui.screens.progress.screen import ProgressScreen

PLAY, DAILY, LEARN = "nav-play", "nav-daily", "nav-learn"
ANALYSE, PROGRESS = "nav-analyse", "nav-progress"
ICONS = {PLAY: "play", DAILY: "calendar", LEARN: "learn", ANALYSE: "analyse", PROGRESS: "progress"}


class Navigation(Pages):
    moved = Signal()

    def __init__(self, context: Context, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._context, self._em = context, context.appearance.em
        self.play = PlayScreen(context)
        self._screens: dict[str, Screen] = {PLAY: self.play}
        self.current: Screen = self.play
        self.addWidget(self.play)
        for name in ICONS:
            context.actions[name].setCheckable(True)
            context.actions[name].triggered.connect(lambda _=False, name=name: self.go_to(name))
        context.actions[PLAY].setChecked(True)
        context.appearance.changed.connect(self._follow_text_size)

    @property
    def showing(self) -> str:
        return next(name for name, screen in self._screens.items() if screen is self.current)

    def go_to(self, name: str = PLAY) -> Screen:
        self.current = self._screen(name)
        for each in ICONS:
            self._context.actions[each].setChecked(each == name)
        self.setCurrentWidget(self.current)
        self.moved.emit()
        self.current.enter()
        return self.current

    def show_progress(self, *, history: bool) -> "ProgressScreen":
        screen = cast("ProgressScreen", self._screen(PROGRESS))
        screen.show_page(history=history)  # first, so that only this page is filled
        self.go_to(PROGRESS)
        return screen

    def show_lesson(self, name: str) -> None:
        cast("LearnScreen", self.go_to(LEARN)).teach(name)
        self.window().activateWindow()

    def try_turn_again(self, session: Session) -> None:
        snapshot, row = session.board.snapshot, session.coach.model.coaching.reviewed_row or 0
        cast("LearnScreen", self.go_to(LEARN)).try_again(snapshot.rules, snapshot.clues[:row])

    def show_analysis(self) -> "AnalyseScreen":
        return cast("AnalyseScreen", self.go_to(ANALYSE))

    def analyse(self, game: Snapshot) -> None:
        self.show_analysis().show_game(game)

    def show_rules(self) -> None:
        self._rules.open_beside(self.window())

    def show_about(self) -> None:
        from mastermind_qt.ui.dialogs.about import AboutDialog

        AboutDialog(self.window()).open()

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

    def _screen(self, name: str) -> Screen:
        if name not in self._screens:
            screen = self._screens[name] = self._build(name)
            screen.board_wanted.connect(self.go_to)
            screen.board_changed.connect(self.moved)
            screen.analysis_wanted.connect(self.analyse)
            self.addWidget(screen)
        return self._screens[name]

    def _build(self, name: str) -> Screen:
        if name == ANALYSE:
            from mastermind_qt.ui.screens.analyse.screen import AnalyseScreen

            return AnalyseScreen(self._context, self._workspace.analysis, self._workspace.paste)
        if name == DAILY:
            from mastermind_qt.ui.screens.daily.screen import DailyScreen

            return DailyScreen(self._context, self._workspace.chosen_day)
        if name == LEARN:
            from mastermind_qt.ui.screens.learn.screen import LearnScreen

            return LearnScreen(self._context, self._workspace.tutor)
        from mastermind_qt.ui.screens.progress.screen import ProgressScreen

        return ProgressScreen(self._context, self._workspace.history)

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
        for name in self._screens.keys() - {PLAY}:
            screen = self._screens.pop(name)
            self.removeWidget(screen)
            screen.deleteLater()
        self.go_to(showing)
