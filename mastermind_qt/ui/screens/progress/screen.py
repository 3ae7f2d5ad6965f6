"""Statistics and History, as the two pages of one screen."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.controllers.history import HistoryController, Report, Transferring
from mastermind_qt.storage.statistics import by_variant
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.progress.backup import Backup
from mastermind_qt.ui.screens.progress.habits_page import HabitsPage
from mastermind_qt.ui.screens.progress.list_page import ListPage
from mastermind_qt.ui.screens.progress.statistics_page import StatisticsPage
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.roles import Pages, Tabs

STATISTICS, HABITS, HISTORY = range(3)


class PageOrHint(Pages):
    """A page, or what to say while it has nothing to show."""

    def __init__(self, page: QWidget, identifier: str, heading: str, hint: str) -> None:
        super().__init__()
        empty = QWidget()
        column = QVBoxLayout(empty)
        column.setContentsMargins(48, 16, 48, 16)
        column.addStretch()
        texts = (Text(heading, "lead"), Text(hint, "muted"))
        identify(texts[1], identifier)
        for text in texts:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(text)
        column.addStretch()
        self.addWidget(empty)
        self.addWidget(page)


class ProgressScreen(PageScreen):
    def __init__(self, context: Context, history: HistoryController) -> None:
        appearance = context.appearance
        super().__init__(appearance)
        self._history = history
        self._told: Report | None = None
        self.backup = Backup(history, self)
        self._banner = Banner("report")
        self._list = ListPage(history, appearance)
        self._statistics = StatisticsPage(history.costs, appearance)
        self._habits = HabitsPage(history.costs, appearance)
        self._tabs = self._make_tabs()
        self.column.addLayout(self._make_heading())
        self.column.addWidget(self._banner)
        self.column.addWidget(self._tabs, 1)
        self._tabs.setCurrentIndex(history.view.page)
        history.reported.connect(self._show_report)
        self._banner.dismissed.connect(history.dismiss_report)
        self._list.board_wanted.connect(self.board_wanted)
        self._list.analysis_wanted.connect(self.analysis_wanted)
        self._tabs.currentChanged.connect(self._show_page)
        history.refreshed.connect(self._show_games)

    def enter(self) -> None:
        """A report stays until the player has seen it on this screen, and has come back."""
        report = self._history.report
        if report is self._told and not isinstance(report, Transferring):
            self._history.dismiss_report()
        self._history.refresh()
        self._tabs.setFocus()
        if self._list.isVisible():
            self._list.take_focus()

    def show_page(self, *, history: bool) -> None:
        self._tabs.setCurrentIndex(HISTORY if history else STATISTICS)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._history.costs.follow([])

    def _make_tabs(self) -> Tabs:
        self._listed = PageOrHint(
            self._list,
            "no-games",
            self.tr("No games yet"),
            self.tr(
                "Every game that you begin is kept here, to look at, resume or replay. "
                "To bring your games from another computer, choose Import."
            ),
        )
        scroller = Scroller(self._statistics)
        scroller.setAccessibleName(self.tr("Statistics"))
        self._counted = PageOrHint(
            scroller,
            "no-statistics",
            self.tr("Finish a game to start your statistics"),
            self.tr(
                "Your wins and streaks will appear here. Most people crack the classic code in 6 "
                "to 8 guesses."
            ),
        )
        tabs = Tabs()
        tabs.setAccessibleName(self.tr("Progress"))
        identify(tabs.tabBar(), "history-tabs", self.tr("Pages"))
        tabs.addTab(self._counted, self.tr("Statistics"))
        habits = Scroller(self._habits)
        habits.setAccessibleName(self.tr("Habits"))
        tabs.addTab(habits, habits.accessibleName())
        tabs.addTab(self._listed, self.tr("History"))
        return tabs

    def _make_heading(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.addWidget(Text(self.tr("Progress"), "title"), 1)
        for text, identifier, command in (
            (self.tr("Export…"), "export-history", self.backup.ask_to_export),
            (self.tr("Import…"), "import-history", self.backup.ask_to_import),
        ):
            button = Button(text, identifier)
            button.clicked.connect(command)
            row.addWidget(button)
        return row

    def _show_games(self) -> None:
        self._list.show_games()
        self._listed.setCurrentIndex(int(bool(self._history.games)))
        self._show_page()
        self._show_report()
        if self._history.impossible and self._history.report is None:
            words = self.tr("Saved games that are damaged, and so not shown: {count}.")
            self._banner.say(words.format(count=self._history.impossible))

    def _show_report(self) -> None:
        report = self._history.report
        words, calm = ("", True) if report is None else self.backup.words(report)
        self._banner.say(words, calm)
        if self.isVisible():
            self._told = report

    def _show_page(self) -> None:
        self._history.view.page = self._tabs.currentIndex()
        if self._tabs.currentIndex() == HISTORY:
            self._list.grade()
        elif self._tabs.currentIndex() == HABITS:
            self._habits.grade(self._history.games)
        else:
            variants = by_variant(self._history.games)
            self._counted.setCurrentIndex(int(bool(variants)))
            self._statistics.show_statistics(variants, self._history.play.snapshot.rules)
