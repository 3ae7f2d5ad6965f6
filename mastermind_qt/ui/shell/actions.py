"""Builds the QActions and menus from the table, and keeps them in step with the game."""

import sys
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import COACH, MODE
from mastermind_qt.models.coach import Coaching
from mastermind_qt.play import intents
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui.shell.menu import Item, Menu

translate = QCoreApplication.translate
NATIVE = QKeySequence.SequenceFormat.NativeText
# Under a screen reader Qt delays typed keys but not shortcuts, which would then overtake the pegs
# typed before them. So the keys of these actions are read as typing.
TYPED = ("submit", "remove", "clear")


def _sequences(keys: Iterable[str | QKeySequence.StandardKey]) -> list[QKeySequence]:
    sequences: list[QKeySequence] = []
    for key in keys:
        found = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # Qt ignores a shortcut that is bound twice.
        sequences += [sequence for sequence in found if sequence not in sequences]
    return sequences


def _menu_text(item: Item) -> str:
    hint = item.hint and QKeySequence(item.hint).toString(NATIVE)
    if sys.platform != "darwin":
        return f"{item.text}\t{hint}" if hint else item.text
    # The Mac's menu bar seizes the key named after a tab, or else the action's own, wherever the
    # focus is. A tab with nothing after it leaves the key to the window.
    if hint:
        return translate("Menu", "{command} ({key})").format(command=item.text, key=hint)
    return f"{item.text}\t" if item.name in TYPED else item.text


class Actions(QObject):
    intended = Signal(object)
    lesson_wanted = Signal(str)
    started = Signal()
    """A new game has been put on the main board."""

    def __init__(self, menu_bar: QMenuBar, menus: list[Menu], session: Session) -> None:
        super().__init__(menu_bar)
        self._main = session
        self._session: Session | None = None
        settings = self._settings = session.services.settings
        self._shown: object = None
        self._peg_keys: set[str] = set()  # which no shortcut may take
        self._actions: dict[str, tuple[Item, QAction]] = {}
        for menu in menus:
            self._fill(menu_bar.addMenu(menu.title), menu)
        self._show_settings()
        settings.changed.connect(self._show_settings)
        self.follow(session)

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name][1]

    def follow(self, session: Session | None) -> None:
        """That of the board on show, if there is one."""
        if self._session is not None:
            self._session.coach.model.changed.disconnect(self._follow_game)
        self._session = session
        if session is not None:
            session.coach.model.changed.connect(self._follow_game)
        else:
            self["panel"].setEnabled(False)
        self._follow_game()

    def key_name(self, name: str) -> str:
        return self[name].shortcut().toString(NATIVE)

    def trigger_typed(self, event: QKeyEvent) -> None:
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        pressed = QKeySequence(event.key() | modifiers.value)
        for action in map(self.__getitem__, TYPED):
            if pressed in action.shortcuts() and (action.autoRepeat() or not event.isAutoRepeat()):
                event.accept()
                action.trigger()

    @property
    def _snapshot(self) -> Snapshot:
        if self._session is None:
            return self._main.board.snapshot._replace(open_intents=())
        return self._session.board.snapshot

    def _follow_game(self) -> None:
        self["previous-game"].setEnabled(self._main.play.can_go_back)
        snapshot, choices = self._snapshot, self._settings.choices
        coaching = self._session.coach.model.coaching if self._session else Coaching()
        hinting = snapshot.help.aid is intents.Aid.FACT and coaching.shown
        for name, enabled in {
            "analyse-game": self._session
            and snapshot.clues
            and not snapshot.allows(intents.OpenRow),
            "use-hint": coaching.suggestion,
            "why": coaching.can_unfold,
            "another-fact": hinting and (coaching.hint is None or coaching.hint.facts),
            "scoring": coaching.shown and snapshot.explanation,
            "retry": coaching.can_retry,
        }.items():
            self[name].setEnabled(bool(enabled))
        state = (snapshot.rules, snapshot.open_intents, choices)
        if state == self._shown:
            return
        self._shown = state
        for item, action in self._actions.values():
            if (needed := item.intent or item.needs) is not None:
                coached = isinstance(needed, intents.Coached) or needed is intents.Review
                action.setEnabled(snapshot.allows(needed) and (choices[COACH] or not coached))
        if (peg_keys := set(snapshot.alphabet.keys.upper())) != self._peg_keys:
            self._peg_keys = peg_keys
            for item, action in self._actions.values():
                self._bind(item, action)

    def _bind(self, item: Item, action: QAction) -> None:
        keys = [key for key in item.keys if key not in self._peg_keys]
        if keys:
            action.setShortcuts(_sequences(keys))

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        if menu.needs is not None:
            widget.setObjectName(menu.name)
            heading = Item(menu.name, menu.title, needs=menu.needs)
            self._actions[menu.name] = (heading, widget.menuAction())
        if callable(menu.entries):
            widget.aboutToShow.connect(partial(self._refill, widget, menu.entries))
            return
        for entry in menu.entries:
            if entry is None:
                widget.addSeparator()
            elif isinstance(entry, Menu):
                self._fill(widget.addMenu(entry.title), entry)
            else:
                action = self._create(entry, widget)
                self._actions[entry.name] = (entry, action)

    def _refill(self, widget: QMenu, items: Callable[[Snapshot], list[Item]]) -> None:
        widget.clear()
        for item in items(self._snapshot):
            self._create(item, widget)

    def _create(self, item: Item, menu: QMenu) -> QAction:
        action = menu.addAction(_menu_text(item))
        action.setObjectName(item.name)
        self._bind(item, action)
        if item.name in TYPED:
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.setMenuRole(item.role)
        # A key that is held down must not spend rows or deal games.
        action.setAutoRepeat(item.name in ("undo", "redo", "remove"))
        action.setCheckable(bool(item.switch))
        if item.intent is not None:
            action.triggered.connect(lambda: self.intended.emit(item.intent))
        elif item.switch:
            action.toggled.connect(partial(self._settings.choose, item.switch))
        elif (mode := item.starts) is not None:
            action.triggered.connect(lambda: self._start(mode))
        return action

    def _start(self, mode: type[Mode]) -> None:
        self._main.play.start(self._settings.choices.having(MODE, mode.spec.name))
        self.started.emit()

    def _show_settings(self) -> None:
        choices = self._settings.choices
        for item, action in self._actions.values():
            if item.switch:
                action.setChecked(choices[item.switch])
