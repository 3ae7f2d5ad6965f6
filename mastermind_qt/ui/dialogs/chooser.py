"""The New Game chooser: a variant, a way to play, and their settings."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.controllers.settings import Choices
from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.models.names import family_name, number
from mastermind_qt.modes.catalogue import Way
from mastermind_qt.ui.dialogs.options import Options
from mastermind_qt.ui.dialogs.tiles import Tile
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.keys import ENTER_KEYS
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.labels import Text


class Chooser(QDialog):
    def __init__(self, controllers: Controllers, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._controllers, choices = controllers, controllers.settings.choices
        self.setWindowTitle(self.tr("Choose a game"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "chooser")
        self._lines = self._describe_ways()
        self._variants = {
            variant: Tile(variant, family_name(variant), line, appearance)
            for variant, line in self._describe_variants().items()
        }
        self._ways = {way: Tile(way, *words, appearance) for way, words in self._lines.items()}
        self._options, self._summary = (
            Options(choices, controllers.sharing.today),
            Text(role="muted"),
        )
        identify(self._summary, "chooser-summary")
        self._lay_out()
        self._variants[choices.variant].setChecked(True)
        self._ways[choices.order.way].setChecked(True)
        for tile in (*self._variants.values(), *self._ways.values()):
            tile.toggled.connect(self._follow_tile)
        self._options.changed.connect(self._follow)
        self._follow()
        self._variants[choices.variant].setFocus()
        self.resize(fitted(QSize(50, 40) * appearance.em, parent))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._start()
        else:
            super().keyPressEvent(event)

    def _describe_variants(self) -> dict[Variant, str]:
        return {
            Variant.CLASSIC: self.tr("4 pegs, 6 colours, 10 rows"),
            Variant.WORD: self.tr("Five letters, from counts alone"),
            Variant.SUPER: self.tr("5 pegs, 8 colours, 12 rows"),
            Variant.BULLS_AND_COWS: self.tr("Four different digits: the original"),
            Variant.CUSTOM: self.tr("A board of your own size"),
        }

    def _describe_ways(self) -> dict[Way, tuple[str, str]]:
        return {
            Way.BREAKING: (self.tr("Break a code"), self.tr("The computer hides it")),
            Way.DAILY: (self.tr("Daily"), self.tr("The same code for everyone today")),
            Way.PUZZLE: (self.tr("One-guess puzzle"), self.tr("A few rows, and only one answer")),
            Way.MAKING: (
                self.tr("Computer breaks yours"),
                self.tr("Watch it think, or give the replies"),
            ),
            Way.MATCH: (self.tr("Two players"), self.tr("Take turns at this computer")),
            Way.CHALLENGE: (
                self.tr("Set a code for a friend"),
                self.tr("Send it as a short game code"),
            ),
        }

    def _lay_out(self) -> None:
        page = QWidget()
        lists = QHBoxLayout(page)
        lists.setContentsMargins(0, 0, 0, 0)
        lists.setSpacing(12)
        for caption, tiles in (
            (self.tr("Variant"), self._variants),
            (self.tr("Way to play"), self._ways),
        ):
            group = QWidget()
            group.setAccessibleName(caption)
            stack = QVBoxLayout(group)
            stack.setContentsMargins(0, 0, 0, 0)
            stack.setSpacing(4)
            stack.addWidget(Text(caption, "caption", stop=False))
            for tile in tiles.values():
                stack.addWidget(tile, 1)
            lists.addWidget(group, 1)
        scroller = Scroller(page)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        start, cancel = (
            Button(self.tr("Start"), "start", "primary"),
            Button(self.tr("Cancel"), "cancel"),
        )
        start.clicked.connect(self._start)
        cancel.clicked.connect(self.reject)
        buttons = QHBoxLayout()
        buttons.addWidget(self._summary, 1)
        buttons.addWidget(cancel)
        buttons.addWidget(start)
        column = QVBoxLayout(self)
        column.setSpacing(8)
        column.addWidget(scroller, 1)
        column.addWidget(self._options)
        column.addLayout(buttons)
        # Room for both rows of settings, so that the tiles do not move under the pointer.
        self._options.setFixedHeight(2 * start.sizeHint().height() + 12)

    def _values(self) -> dict[str, Any]:
        variant = next(each for each, tile in self._variants.items() if tile.isChecked())
        way = next(each for each, tile in self._ways.items() if tile.isChecked())
        return self._options.values() | {"variant": variant, "way": way}

    def _follow_tile(self, checked: bool) -> None:
        if checked:
            self._follow()

    def _follow(self) -> None:
        choices = self._controllers.settings.choices._replace(**self._values())
        for way, tile in self._ways.items():
            only = self.tr("Not available for {name}").format(name=family_name(choices.variant))
            tile.setEnabled(choices.variant in way.variants)
            tile.setAccessibleDescription(self._lines[way][1] if tile.isEnabled() else only)
        if choices.variant not in choices.way.variants:
            self._ways[Way.BREAKING].setChecked(True)
            return
        policy = Qt.FocusPolicy
        for tile in (*self._variants.values(), *self._ways.values()):
            tile.setFocusPolicy(policy.StrongFocus if tile.isChecked() else policy.ClickFocus)
        self._options.show_for(choices)
        self._summary.setText(self._summarise(choices))

    def _summarise(self, choices: Choices) -> str:
        sharing = self._controllers.sharing
        if choices.way is Way.DAILY and self._options.day != sharing.today:
            return self.tr("A past day is played as practice.")
        if choices.way is Way.DAILY:
            streak = sharing.streak(NAMED[choices.variant])
            words = self.tr("Daily streak: {0} · best: {1}").format(*streak)
            return self.tr("Played today. {streak}").format(streak=words) if streak.today else words
        codes = self.tr("{count} possible codes.").format(
            count=number(choices.order.rules.secret_count)
        )
        if choices.variant is Variant.CUSTOM and not choices.may_forbid_repeats:
            return codes + " " + self.tr("With fewer colours than pegs, colours must repeat.")
        return codes

    def _start(self) -> None:
        self.accept()
        self._controllers.play.start(self._options.day, **self._values())
