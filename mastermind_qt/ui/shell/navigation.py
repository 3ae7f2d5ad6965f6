"""Opens the dialogs. Each is imported and built on first use, so that none slows the start."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.actions import Actions

if TYPE_CHECKING:
    from mastermind_qt.ui.dialogs.rules import RulesDialog
    from mastermind_qt.ui.screens.progress.dialog import HistoryDialog


class Navigation(QObject):
    def __init__(
        self, controllers: Controllers, actions: Actions, appearance: Appearance, window: QWidget
    ) -> None:
        super().__init__(window)
        self._controllers, self._actions, self._appearance = controllers, actions, appearance
        self._window = window

    def show_rules(self) -> None:
        self._rules.open_beside(self._window)

    def show_about(self) -> None:
        from mastermind_qt.ui.dialogs.about import AboutDialog

        AboutDialog(self._window).open()

    def show_chooser(self) -> None:
        from mastermind_qt.ui.dialogs.chooser import Chooser

        Chooser(self._controllers, self._appearance, self._window).open()

    def ask_for_game_code(self) -> None:
        from mastermind_qt.ui.dialogs.code_dialog import CodeDialog

        CodeDialog(self._controllers.sharing, self._window).open()

    def correct_game_code(self, text: str) -> None:
        from mastermind_qt.ui.dialogs.code_dialog import CodeDialog

        dialog = CodeDialog(self._controllers.sharing, self._window)
        dialog.open()
        dialog.enter(text)

    def show_history(self) -> None:
        self._history.open_at(statistics=False)

    def show_statistics(self) -> None:
        self._history.open_at(statistics=True)

    def ask_to_export(self) -> None:
        self.show_history()
        self._history.backup.ask_to_export()

    def ask_to_import(self) -> None:
        self.show_history()
        self._history.backup.ask_to_import()

    @cached_property
    def _rules(self) -> "RulesDialog":
        from mastermind_qt.ui.dialogs.rules import RulesDialog

        return RulesDialog(
            self._controllers.play.board, self._actions, self._appearance, self._window
        )

    @cached_property
    def _history(self) -> "HistoryDialog":
        from mastermind_qt.controllers.history import HistoryController
        from mastermind_qt.ui.screens.progress.dialog import HistoryDialog

        controllers = self._controllers
        history = HistoryController(
            controllers.repository, controllers.play, controllers.jobs, self
        )
        return HistoryDialog(history, self._appearance, self._window)
