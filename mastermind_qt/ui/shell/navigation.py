"""Opens the dialogs. This is the one place where modules are loaded late, for a quick start."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.ui.dialogs.about import AboutDialog
from mastermind_qt.ui.dialogs.code_dialog import CodeDialog
from mastermind_qt.ui.modes.presenter import Context

if TYPE_CHECKING:
    from mastermind_qt.ui.dialogs.rules import RulesDialog
    from mastermind_qt.ui.screens.progress.dialog import HistoryDialog


class Navigation(QObject):
    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window = context, window

    def show_rules(self) -> None:
        self._rules.open_beside(self._window)

    def show_about(self) -> None:
        AboutDialog(self._window).open()

    def show_chooser(self) -> None:
        from mastermind_qt.ui.dialogs.chooser import Chooser

        Chooser(self._context.session, self._context.appearance, self._window).open()

    def ask_for_game_code(self, mistyped: str | None = None) -> None:
        dialog = CodeDialog(self._context.session.sharing, self._window)
        dialog.open()
        if mistyped is not None:
            dialog.enter(mistyped)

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

        return RulesDialog(self._context, self._window)

    @cached_property
    def _history(self) -> "HistoryDialog":
        from mastermind_qt.ui.screens.progress.dialog import HistoryDialog

        return HistoryDialog(self._context.session, self._context.appearance, self._window)
