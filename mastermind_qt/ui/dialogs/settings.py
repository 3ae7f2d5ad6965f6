"""The player's preferences, each with a line on what it does. They take effect at once."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QTabWidget, QVBoxLayout, QWidget

from mastermind_qt.controllers.setting_table import (
    CLOCK,
    COACH,
    CONTRAST,
    HINTS_FROM,
    KEYBOARD,
    LANGUAGE,
    MARKS,
    MOTION,
    REPLY_STYLE,
    SOUND,
    TEXT_SIZE,
    THEME,
    VET,
    Contrast,
    Keyboard,
    Marks,
    Motion,
    ReplyStyle,
    ThemeChoice,
)
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import Face
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.play.setting import Setting
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text.coach import strategy_names
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Align
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import button_box
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.picture import PegStrip

translate = QCoreApplication.translate


class Entry(NamedTuple):
    """A list of `names`, or else a switch."""

    setting: Setting[Any]
    label: str
    line: str
    names: Mapping[Any, str] | None = None


def _looks() -> list[Entry]:
    system = translate("Settings", "As the system")
    themes = {
        ThemeChoice.SYSTEM: system,
        ThemeChoice.LIGHT: translate("Settings", "Light"),
        ThemeChoice.DARK: translate("Settings", "Dark"),
    }
    marks = {
        Marks.SHAPES: translate("Settings", "Shapes"),
        Marks.DIGITS: translate("Settings", "Digits"),
        Marks.NONE: translate("Settings", "None"),
    }
    replies = {
        ReplyStyle.BLACK_WHITE: translate("Settings", "Black and white"),
        ReplyStyle.GREEN_SILVER: translate("Settings", "Green and silver"),
    }
    sizes = (
        system,
        translate("Settings", "Large"),
        translate("Settings", "Larger"),
        translate("Settings", "Largest"),
    )
    contrasts = {
        Contrast.SYSTEM: system,
        Contrast.NORMAL: translate("Settings", "Normal"),
        Contrast.HIGH: translate("Settings", "High"),
    }
    motions = {
        Motion.SYSTEM: system,
        Motion.ALWAYS: translate("Settings", "On"),
        Motion.NEVER: translate("Settings", "Off"),
    }
    return [
        Entry(
            LANGUAGE,
            translate("Settings", "Language"),
            translate("Settings", "The word game always uses English words."),
            {LANGUAGE.default: system, **LANGUAGES},
        ),
        Entry(
            THEME,
            translate("Settings", "Theme"),
            translate("Settings", "A light window, or a dark one."),
            themes,
        ),
        Entry(
            MARKS,
            translate("Settings", "Marks on pegs"),
            translate("Settings", "They tell the pegs apart without their colours."),
            marks,
        ),
        Entry(
            REPLY_STYLE,
            translate("Settings", "Reply pegs"),
            translate("Settings", "The colours for right place and wrong place."),
            replies,
        ),
        Entry(
            TEXT_SIZE,
            translate("Settings", "Text size"),
            translate("Settings", "For the words and buttons around the board."),
            dict(zip(TEXT_SIZE.options, sizes, strict=True)),
        ),
        Entry(
            CONTRAST,
            translate("Settings", "Contrast"),
            translate("Settings", "High gives stronger text and outlines."),
            contrasts,
        ),
        Entry(
            MOTION,
            translate("Settings", "Animations"),
            translate("Settings", "Pegs settle, and a win is celebrated."),
            motions,
        ),
    ]


def _playing() -> list[Entry]:
    sources = {each: strategy_names()[each] for each in (Strategy.PERFECT, Strategy.KNUTH)}
    keyboards = {each: each.upper() for each in Keyboard}
    #: The keyboard that is usual for the language in use.
    keyboards[Keyboard.USUAL] = translate("Settings", "As the language")
    return [
        Entry(
            SOUND,
            translate("Settings", "Sound"),
            translate("Settings", "Soft clicks, and a tune for a win."),
        ),
        Entry(
            CLOCK,
            translate("Settings", "Clock"),
            translate("Settings", "Shows how long a game has taken. There is no time limit."),
        ),
        Entry(
            COACH,
            translate("Settings", "Coach"),
            translate(
                "Settings", "Counts the codes that fit, gives hints, and reviews your games."
            ),
        ),
        Entry(
            VET,
            translate("Settings", "Warn before I check"),
            translate(
                "Settings",
                "The coach says when a row cannot be the code. This counts as help, so it stays "
                "quiet on a daily.",
            ),
        ),
        Entry(
            HINTS_FROM,
            translate("Settings", "Best guesses from"),
            translate(
                "Settings",
                "The coach aims at the fewest guesses on average. Knuth’s method makes the worst "
                "reply as good as it can be.",
            ),
            sources,
        ),
        Entry(
            KEYBOARD,
            translate("Settings", "Word keyboard"),
            translate("Settings", "The order of the letters in the word game."),
            keyboards,
        ),
    ]


class SettingsDialog(QDialog):
    def __init__(self, settings: Settings, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._appearance = settings, appearance
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "settings-dialog")
        appearance.changed.connect(self.update)
        self._controls: dict[Setting[Any], QWidget] = {}
        self._frame = QVBoxLayout(self)
        self._contents = self._fill()
        self.resize(fitted(QSize(40, 36) * appearance.em, parent))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.LanguageChange:
            old, self._contents = self._contents, self._fill()
            self._contents.show()
            self._controls[LANGUAGE].setFocus()
            old.hide()
            old.deleteLater()
        super().changeEvent(event)

    def _fill(self) -> QWidget:
        self.setWindowTitle(self.tr("Settings"))
        pegs = PegStrip(self._appearance)
        pegs.show_pegs((0, 1, 2, 3, 4, 5), Face.COLOURS, Feedback(2, 2))
        pegs.scale_to(self._appearance.em * 1.15)
        identify(pegs, "sample-pegs")
        tabs = QTabWidget()
        tabs.setAccessibleName(self.windowTitle())
        identify(tabs.tabBar(), "settings-tabs", self.tr("Pages"))
        tabs.addTab(self._page(_looks(), pegs), self.tr("Look"))
        tabs.addTab(self._page(_playing()), self.tr("Play"))
        contents = QWidget()
        column = QVBoxLayout(contents)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(12)
        column.addWidget(tabs)
        column.addWidget(button_box(self))
        self._frame.addWidget(contents)
        return contents

    def _page(self, entries: list[Entry], picture: QWidget | None = None) -> Scroller:
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(18, 14, 18, 14)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(12)
        grid.setColumnStretch(0, 1)
        if picture is not None:
            grid.addWidget(picture, 0, 0, 1, 2, Align.AlignCenter)
        for row, entry in enumerate(entries, start=1):
            # On Linux the name of a list is its value, so its label is a stop too.
            words = QVBoxLayout()
            words.setSpacing(0)
            words.addWidget(Text(entry.label, "heading", stop=entry.names is not None))
            words.addWidget(Text(entry.line, "muted", stop=False))
            control = self._controls[entry.setting] = self._control(entry)
            identify(control, f"setting-{entry.setting.key}".replace("_", "-"), entry.label)
            control.setAccessibleDescription(entry.line)
            grid.addLayout(words, row, 0)
            grid.addWidget(control, row, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        return Scroller(page, stop=False)

    def _control(self, entry: Entry) -> QWidget:
        choose = partial(self._settings.choose, entry.setting)
        if entry.names is None:
            box = QCheckBox(self.tr("On"))
            box.setChecked(self._settings[entry.setting])
            box.toggled.connect(choose)
            return box
        values, choice = list(entry.names), Choice(entry.label, "", entry.names)
        choice.choose(self._settings[entry.setting])
        choice.currentIndexChanged.connect(lambda index: choose(values[index]))
        return choice
