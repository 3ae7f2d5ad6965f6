"""The level, Statistics, Habits and History, as the pages of one screen."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from mastermind_qt.controllers.history import HistoryController, Report, Transferring
from mastermind_qt.storage.statistics import by_variant
from mastermind_qt.ui.actions.commands import PROGRESS
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.progress.backup import Backup
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, vbox
from mastermind_qt.ui.widgets.roles import Pages, Tabs

if TYPE_CHECKING:
    from mastermind_qt.controllers.level import LevelController
    from mastermind_qt.ui.screens.progress.habits_page import HabitsPage
    from mastermind_qt.ui.screens.progress.list_page import ListPage
    from mastermind_qt.ui.screens.progress.statistics_page import StatisticsPage

OVERVIEW, STATISTICS, HABITS, HISTORY = range(4)


class PageOrHint(Pages):
    """A page, or what to say while it has nothing to show."""

    def __init__(self, identifier: str, heading: str, hint: str) -> None:
        super().__init__()
        empty = QWidget()
        lead = Text(heading, "lead", centred=True)
        detail = Text(hint, "muted", identifier=identifier, centred=True)
        vbox(STRETCH, lead, detail, STRETCH, on=empty, margins=(48, 16, 48, 16))
        self.addWidget(empty)

    def hold(self, page: QWidget) -> None:
        self.addWidget(page)
        chain_after(self, page)


class ProgressScreen(PageScreen):
    """Each page is loaded when first shown, so that none waits for the others."""

    def __init__(self, context: Context, history: HistoryController) -> None:
        super().__init__(context.appearance)
        self._context, self._history = context, history
        self._told: Report | None = None
        self._listing_is_fresh = False
        self._lent_a_game = False  # whether the player left to look at a game of the list
        self._level: LevelController | None = None
        self._overview = Scroller(name=self.tr("Overview"))
        self._habits_scroller = Scroller(name=self.tr("Habits"))
        self.backup = Backup(history, self)
        self._banner = Banner("report")
        self._tabs = self._make_tabs()
        fill(self.column, self._make_heading(), self._banner, grow(self._tabs))
        history.reported.connect(self._show_report)
        self._banner.dismissed.connect(history.dismiss_report)
        context.actions[PROGRESS].toggled.connect(self._forget_page)
        self._tabs.currentChanged.connect(self._show_page)
        history.refreshed.connect(self._show_games)

    def enter(self) -> None:
        """A report stays until the player has seen it on this screen, and has come back."""
        report = self._history.report
        if report is self._told and not isinstance(report, Transferring):
            self._history.dismiss_report()
        self._listing_is_fresh = self._lent_a_game = False
        with QSignalBlocker(self._tabs):
            self._tabs.setCurrentIndex(self._history.view.page)
        self._show_report()
        self._show_page()
        self._tabs.setFocus()
        if self._history.view.page == HISTORY and self._history.games:
            self._list.take_focus()

    def show_page(self, *, history: bool) -> None:
        """Chooses the page that is shown when the screen is next entered."""
        self._history.view.page = HISTORY if history else STATISTICS

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop_grading()

    def _stop_grading(self) -> None:
        self._history.costs.follow([])
        if self._level is not None:
            self._level.stop()

    def _load_overview(self) -> "LevelController":
        from mastermind_qt.controllers.level import LevelController
        from mastermind_qt.ui.screens.progress.overview_page import OverviewPage

        level = LevelController(self._context.session.services, self)
        page = OverviewPage(level, self._context.appearance)
        page.level_view.step_wanted.connect(self.step_wanted)
        self._overview.show_page(page)
        return level

    @cached_property
    def _habits(self) -> "HabitsPage":
        from mastermind_qt.ui.screens.progress.habits_page import HabitsPage

        page = HabitsPage(self._history.costs, self._context.appearance)
        self._habits_scroller.show_page(page)
        return page

    @cached_property
    def _statistics(self) -> "StatisticsPage":
        from mastermind_qt.ui.screens.progress.statistics_page import StatisticsPage

        page = StatisticsPage(self._context.appearance)
        self._counted.hold(Scroller(page, self.tr("Statistics")))
        return page

    @cached_property
    def _list(self) -> "ListPage":
        from mastermind_qt.ui.screens.progress.list_page import ListPage

        page = ListPage(self._history, self.scale)
        self._listed.hold(page)
        for asked, passed_on in (
            (page.board_wanted, self.board_wanted),
            (page.analysis_wanted, self.analysis_wanted),
        ):
            asked.connect(self._lend_a_game)
            asked.connect(passed_on)
        return page

    def _lend_a_game(self) -> None:
        self._lent_a_game = True

    def _forget_page(self, showing: bool) -> None:
        """It opens on the overview, except for one who is going through their games."""
        if not showing and not self._lent_a_game:
            self._history.view.page = OVERVIEW

    def _make_tabs(self) -> Tabs:
        self._listed = PageOrHint(
            "no-games",
            self.tr("No games yet"),
            self.tr(
                "Every game that you begin is kept here, to look at, resume or replay. "
                "To bring your games from another computer, choose Import."
            ),
        )
        self._counted = PageOrHint(
            "no-statistics",
            self.tr("Finish a game to start your statistics"),
            self.tr(
                "Your wins and streaks will appear here. Most people crack the classic code in 6 "
                "to 8 guesses."
            ),
        )
        tabs = Tabs(self.tr("Progress"), "history-tabs")
        tabs.addTab(self._overview, self.tr("Overview"))
        tabs.addTab(self._counted, self.tr("Statistics"))
        tabs.addTab(self._habits_scroller, self.tr("Habits"))
        tabs.addTab(self._listed, self.tr("History"))
        return tabs

    def _make_heading(self) -> QBoxLayout:
        export = Button(self.tr("Export…"), "export-history")
        export.clicked.connect(self.backup.ask_to_export)
        restore = Button(self.tr("Import…"), "import-history")
        restore.clicked.connect(self.backup.ask_to_import)
        return hbox(grow(Text(self.tr("Progress"), "title")), export, restore)

    def _show_games(self) -> None:
        self._listing_is_fresh = True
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
        page = self._history.view.page = self._tabs.currentIndex()
        self._stop_grading()
        if page == OVERVIEW:
            self._level = self._level or self._load_overview()
            self._level.refresh(over_time=True)
        elif not self._listing_is_fresh:
            self._history.refresh()  # only now, since it checks every game; it leads back here
        elif page == HISTORY:
            self._list.show_games()
            self._listed.setCurrentIndex(int(bool(self._history.games)))
        elif page == HABITS:
            self._habits.grade(self._history.games)
        else:
            variants = by_variant(self._history.games)
            self._statistics.show_statistics(variants, self._history.play.snapshot.rules)
            self._counted.setCurrentIndex(int(bool(variants)))
