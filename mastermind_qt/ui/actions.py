"""Builds the QActions and menus from the table, and keeps them in step with the game."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from mastermind_qt.controllers.preferences import Preferences
from mastermind_qt.models.board import Rules, Snapshot, face_of
from mastermind_qt.models.names import symbol_key, symbol_name
from mastermind_qt.modes import intents
from mastermind_qt.ui.action_table import Item, Menu, menus


def _sequences(keys: Iterable[str | QKeySequence.StandardKey]) -> list[QKeySequence]:
    sequences: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # Qt ignores a shortcut that is bound twice.
        sequences += [sequence for sequence in found if sequence not in sequences]
    return sequences


def _is_letter(key: object) -> bool:
    return isinstance(key, str) and len(key) == 1


class Actions(QObject):
    intended = Signal(object)

    def __init__(self, window: QMainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._rules: Rules | None = None
        self._shown: object = None
        self._actions: dict[str, tuple[Item, QAction]] = {}
        for menu in menus():
            self._fill(window.menuBar().addMenu(menu.title), menu)
        self._show_preferences()
        preferences.changed.connect(self._show_preferences)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name][1]

    def key_name(self, name: str) -> str:
        return self[name].shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        state = (snapshot.rules, snapshot.open_intents, self._preferences.choices)
        if state == self._shown:
            return
        self._shown = state
        for item, action in self._actions.values():
            if (needed := item.intent or item.needs) is not None:
                coaching = isinstance(needed, intents.Coached) or needed is intents.Review
                coach_is_hidden = coaching and not self._preferences.choices.coach
                action.setEnabled(snapshot.allows(needed) and not coach_is_hidden)
        self["repeats"].setEnabled(self._preferences.choices.may_forbid_repeats)
        if snapshot.rules != self._rules:
            self._rules = snapshot.rules
            self._suit(snapshot.rules)

    def _suit(self, rules: Rules) -> None:
        face = face_of(rules)
        for item, action in self._actions.values():
            if item.symbol is not None:
                action.setVisible(item.symbol < rules.symbols)
                if item.symbol < rules.symbols:
                    key = f"\t{symbol_key(item.symbol, face)}" * isinstance(
                        item.intent, intents.Place
                    )
                    action.setText(symbol_name(item.symbol, face).capitalize() + key)
            elif any(_is_letter(key) for key in item.keys):
                # In a word game, letters are for typing.
                action.setShortcuts(
                    _sequences(k for k in item.keys if not (rules.words and _is_letter(k)))
                )

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        group = QActionGroup(widget)
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.title), entry)
            else:
                action = self._create(entry)
                widget.addAction(action)
                if entry.choice is not None:
                    group.addAction(action)

    def _create(self, item: Item) -> QAction:
        hint = QKeySequence(item.hint).toString(QKeySequence.SequenceFormat.NativeText)
        action = QAction(f"{item.text}\t{hint}" if hint else item.text, self)
        action.setObjectName(item.name)
        action.setShortcuts(_sequences(item.keys))
        action.setMenuRole(item.role)
        # A key that is held down must not spend rows or deal games.
        action.setAutoRepeat(item.name in ("undo", "redo", "remove"))
        action.setCheckable(bool(item.switch or item.choice))
        if item.intent is not None:
            action.triggered.connect(lambda: self.intended.emit(item.intent))
        elif item.switch:
            action.toggled.connect(partial(self._preferences.choose, item.switch))
        elif item.choice is not None:
            name, value = item.choice
            action.triggered.connect(lambda: self._preferences.choose(name, value))
        self._actions[item.name] = (item, action)
        return action

    def _show_preferences(self) -> None:
        choices = self._preferences.choices
        for item, action in self._actions.values():
            if item.switch:
                action.setChecked(getattr(choices, item.switch))
            elif item.choice is not None:
                action.setChecked(getattr(choices, item.choice[0]) == item.choice[1])
