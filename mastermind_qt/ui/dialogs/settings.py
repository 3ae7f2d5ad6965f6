"""The Settings dialog. A choice takes effect at once."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QVBoxLayout, QWidget

from mastermind_qt.controllers.setting_table import LANGUAGE
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.play.setting import Setting
from mastermind_qt.ui.dialogs.palette_editor import PaletteEditor
from mastermind_qt.ui.dialogs.settings_pages import Entry, looks, playing
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import button_box
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox
from mastermind_qt.ui.widgets.roles import Tabs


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
        self.resize(fitted(QSize(46, 43) * appearance.em, parent))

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
        pegs = PaletteEditor(self._settings, self._appearance)
        tabs = Tabs(self.windowTitle(), "settings-tabs")
        tabs.addTab(self._page(looks(), pegs), self.tr("Look"))
        tabs.addTab(self._page(playing()), self.tr("Play"))
        contents = QWidget()
        vbox(tabs, button_box(self), on=contents, spacing=12)
        self._frame.addWidget(contents)
        return contents

    def _page(self, entries: list[Entry], top: QWidget | None = None) -> Scroller:
        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(18, 14, 18, 14)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(12)
        grid.setColumnStretch(0, 1)
        if top is not None:
            grid.addWidget(top, 0, 0, 1, 2)
        for row, entry in enumerate(entries, start=1):
            # On Linux the name of a list is its value, so its label is a stop too.
            label = Text(entry.label, "heading", stop=entry.names is not None)
            words = vbox(label, Text(entry.line, "muted", stop=False), spacing=0)
            control = self._controls[entry.setting] = self._control(entry)
            identify(control, f"setting-{entry.setting.key}".replace("_", "-"), entry.label)
            control.setAccessibleDescription(entry.line)
            grid.addLayout(words, row, 0)
            grid.addWidget(control, row, 1)
        grid.setRowStretch(grid.rowCount(), 1)
        return Scroller(page)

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
