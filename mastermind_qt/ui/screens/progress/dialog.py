"""History and Statistics, in one window that can stay open beside the board."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from mastermind_qt.controllers.history import HistoryController
from mastermind_qt.controllers.session import Session
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.screens.progress.backup import Backup
from mastermind_qt.ui.screens.progress.list_page import ListPage
from mastermind_qt.ui.screens.progress.statistics_page import StatisticsPage
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.labels import Text

HISTORY, STATISTICS = range(2)


class PageOrHint(QStackedWidget):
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


class HistoryDialog(QDialog):
    def __init__(self, session: Session, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        history = HistoryController(session, self)
        self._history, self._window, self._em = history, parent, appearance.em
        self._stale = False
        self.setWindowTitle(self.tr("Your games"))
        identify(self, "history-dialog")
        self.backup = Backup(history, self)
        self._banner = Banner("report")
        self._list, self._statistics = (
            ListPage(history, appearance),
            StatisticsPage(history.costs, appearance),
        )
        self._tabs = self._make_tabs()
        column = QVBoxLayout(self)
        column.setSpacing(10)
        column.addWidget(self._tabs, 1)
        column.addWidget(self._banner)
        column.addLayout(self._make_buttons())
        self.setMinimumSize(540, 380)
        self.resize(self.minimumSize())
        self.backup.said.connect(self._banner.say)
        self._list.board_wanted.connect(self._return_to_board)
        self._tabs.currentChanged.connect(self._show_statistics)
        history.refreshed.connect(self._show_games)
        history.repository.changed.connect(self._mark_stale)
        history.play.board.changed.connect(self._follow_result)
        appearance.changed.connect(self.update)

    def open_at(self, *, statistics: bool) -> None:
        page = STATISTICS if statistics else HISTORY
        self._banner.say("")
        self._history.refresh()
        self._tabs.setCurrentIndex(page)
        if not self.isVisible():
            wanted = fitted(QSize(62, 45) * self._em, self._window)
            self.resize(self.size().expandedTo(wanted))
        self.show()
        self.raise_()
        self.activateWindow()
        self._tabs.setFocus()
        if self._list.isVisible():
            self._list.take_focus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow() and self._stale:
            self._history.refresh()
        super().changeEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._history.costs.follow([])

    def _make_tabs(self) -> QTabWidget:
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
                "Casual players crack the classic code in 6 to 8 guesses. Knuth’s method averages "
                "4.476 and perfect play 4.340. This page will show how close you come."
            ),
        )
        tabs = QTabWidget()
        tabs.setAccessibleName(self.windowTitle())
        identify(tabs.tabBar(), "history-tabs", self.tr("Pages"))
        tabs.addTab(self._listed, self.tr("History"))
        tabs.addTab(self._counted, self.tr("Statistics"))
        return tabs

    def _make_buttons(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for text, identifier, command in (
            (self.tr("Export…"), "export-history", self.backup.ask_to_export),
            (self.tr("Import…"), "import-history", self.backup.ask_to_import),
        ):
            button = Button(text, identifier)
            button.clicked.connect(command)
            row.addWidget(button)
        row.addWidget(button_box(self), 1)
        return row

    def _mark_stale(self) -> None:
        self._stale = True

    def _follow_result(self) -> None:
        if self._stale and self.isVisible() and self._history.play.board.snapshot.over:
            self._history.refresh()

    def _show_games(self) -> None:
        self._stale = False
        self._list.show_games()
        self._listed.setCurrentIndex(int(bool(self._history.games)))
        self._show_statistics()
        if self._history.impossible:
            words = self.tr("Saved games that are impossible, and so not shown: {count}.")
            self._banner.say(words.format(count=self._history.impossible))

    def _show_statistics(self) -> None:
        if self._tabs.currentIndex() == STATISTICS:
            variants = self._history.statistics()
            self._statistics.show_statistics(variants, self._history.play.board.snapshot.rules)
            self._counted.setCurrentIndex(int(bool(variants)))

    def _return_to_board(self) -> None:
        self.close()
        self._window.activateWindow()
