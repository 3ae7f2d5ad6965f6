"""Builds a QAction for each command, and keeps it in step with the board on show."""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.models.board import Update
from mastermind_qt.play import intents
from mastermind_qt.play.setting import Setting
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import translate
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.command import Command, Menu, Run

NATIVE = QKeySequence.SequenceFormat.NativeText


class Actions(QObject):
    intended = Signal(object)
    commanded = Signal(object)
    """Carries a command's function, to be run on the Shell."""
    lesson_wanted = Signal(str)
    notebook_wanted = Signal()
    """The notebook on show is to take the focus."""

    def __init__(
        self, menu_bar: QMenuBar, menus: list[Menu], main: Session, owner: QWidget
    ) -> None:
        """The keys of commands that are in no menu work while the `owner` is on show."""
        super().__init__(menu_bar)
        self._main, self._settings = main, main.services.settings
        self._session: Session | None = None
        self._screen = commands.PLAY
        self._taken_keys: set[object] = set()
        self._actions: dict[Command, QAction] = {}
        self._submenus: dict[QAction, type[intents.Intent]] = {}
        for menu in menus:
            self._fill(menu_bar.addMenu(menu.title), menu)
        self._actions |= {each: self._create(each, owner) for each in commands.UNLISTED}
        self._show_settings()
        self._settings.changed.connect(self._show_settings)
        main.board.updated.connect(self._offer_previous_game)
        self._offer_previous_game()
        self.follow(commands.PLAY, main)

    def __getitem__(self, command: Command) -> QAction:
        return self._actions[command]

    def follow(self, screen: Command, session: Session | None) -> None:
        """Turns to the screen on show, and to its board if it has one."""
        if self._session is not None:
            self._session.board.updated.disconnect(self._enable)
        self._screen, self._session = screen, session
        if session is not None:
            session.board.updated.connect(self._enable)
        else:
            self[commands.PANEL].setEnabled(False)
        self._enable(session.board.update if session else None)

    def key_name(self, command: Command) -> str:
        return self[command].shortcut().toString(NATIVE)

    def trigger_typed(self, event: QKeyEvent) -> None:
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        pressed = QKeySequence(event.key() | modifiers.value)
        for command, action in self._actions.items():
            welcome = command.typed and (command.repeats or not event.isAutoRepeat())
            if welcome and pressed in action.shortcuts():
                event.accept()
                action.trigger()

    def _offer_previous_game(self) -> None:
        self[commands.PREVIOUS_GAME].setEnabled(self._main.play.can_go_back)

    def _enable(self, now: Update | None) -> None:
        # No shortcut may take the key of a peg, or of one of the screen's own commands.
        taken: set[object] = set(now.snapshot.alphabet.keys.upper() if now else "")
        if now and now.snapshot.alphabet.keyboards:
            taken.update(ascii_uppercase)  # at Russian words too, these are meant as letters
        for command, action in self._actions.items():
            if command.only_on is not None:
                action.setEnabled(command.only_on is self._screen)
                taken.update(command.keys if action.isEnabled() else ())
            elif command.when is not None:
                action.setEnabled(bool(now and command.when(now)))
            elif isinstance(command.does, intents.Intent):
                action.setEnabled(now is not None and _is_open(command.does, now))
            if command.ticked is not None:
                action.setCheckable(True)
                action.setChecked(now is not None and command.ticked(now))
        for action, needed in self._submenus.items():
            action.setEnabled(now is not None and now.snapshot.allows(needed))
        if taken != self._taken_keys:
            self._taken_keys = taken
            for command, action in self._actions.items():
                self._bind(command, action)

    def _bind(self, command: Command, action: QAction) -> None:
        wanted = (sys.platform == "darwin" and command.mac_keys) or command.keys
        keys = (key for key in wanted if command.only_on or key not in self._taken_keys)
        action.setShortcuts(_sequences(keys))

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        if menu.needs is not None:
            widget.setObjectName(menu.name)
            self._submenus[widget.menuAction()] = menu.needs
        if callable(menu.entries):
            widget.aboutToShow.connect(partial(self._refill, widget, menu.entries))
            return
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.title), entry)
            else:
                self._actions[entry] = self._create(entry, widget)

    def _refill(self, widget: QMenu, entries: Callable[[Snapshot], list[Command]]) -> None:
        widget.clear()
        for command in entries((self._session or self._main).board.snapshot):
            self._create(command, widget)

    def _create(self, command: Command, owner: QWidget) -> QAction:
        action, does = owner.addAction(_menu_text(command)), command.does
        action.setObjectName(command.name)
        self._bind(command, action)
        if command.typed:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setMenuRole(command.role)
        action.setAutoRepeat(command.repeats)
        if isinstance(does, intents.Intent):
            action.triggered.connect(lambda: self.intended.emit(does))
        elif isinstance(does, Setting):
            action.setCheckable(True)
            action.toggled.connect(partial(self._settings.choose, does))
        else:
            action.triggered.connect(lambda: self._run(does))
        return action

    def _run(self, run: Run) -> None:
        self.commanded.emit(run)
        self._enable(self._session.board.update if self._session else None)  # Qt moved any tick

    def _show_settings(self) -> None:
        for command, action in self._actions.items():
            if isinstance(command.does, Setting):
                action.setChecked(self._settings[command.does])


def _is_open(intent: intents.Intent, now: Update) -> bool:
    needs_coach = isinstance(intent, intents.Coached)
    return now.snapshot.allows(intent) and (now.findings.coached or not needs_coach)


def _sequences(keys: Iterable[str | QKeySequence.StandardKey]) -> list[QKeySequence]:
    sequences: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # Qt ignores a shortcut that is bound twice.
        sequences += [sequence for sequence in found if sequence not in sequences]
    return sequences


def _menu_text(command: Command) -> str:
    text = translate("", command.text)
    key = command.board_key and QKeySequence(command.board_key).toString(NATIVE)
    if sys.platform != "darwin":
        return f"{text}\t{key}" if key else text
    # The Mac's menu bar seizes the key named after a tab, or else the action's own, wherever the
    # focus is. A tab with nothing after it leaves the key to the window.
    if key:
        return translate("Menu", "{command} ({key})").format(command=text, key=key)
    return f"{text}\t" if command.typed else text
