"""The list of past games, with a picture of the chosen one."""

from itertools import islice

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QProgressBar, QWidget

from mastermind_qt.controllers.history import HistoryController
from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.history import HistoryModel
from mastermind_qt.play.saved import Summary
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.progress.columns import (
    columns,
    earns_stars,
    help_level_names,
    result_names,
)
from mastermind_qt.ui.screens.progress.filters import Filters
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.confirmation import Confirmation
from mastermind_qt.ui.widgets.item_views import ItemTable
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, STYLE_MARGINS, fill, grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import BoardPicture

LEAST_EMS = (10.6, 0, 5, 4, 4.6, 4, 5)
VARIANT_COLUMN, RESULT_COLUMN, STARS_COLUMN, HELP_COLUMN = 1, 2, 4, 6
SPARE_COLUMNS = (3, 5, 6)  # in a narrow window they make room for the variant
ROW_EMS = 2.7  # room for a long name on two lines
GRADED_UNASKED = 200  # games


class GameTable(ItemTable):
    delete_wanted = Signal()

    def __init__(self, model: HistoryModel, scale: Scale) -> None:
        super().__init__(model, scale.px(ROW_EMS))
        self._scale = scale
        self.setWordWrap(True)
        identify(self, "games", self.tr("Games"))
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSortIndicator(*model.view.order)
        self.setSortingEnabled(True)
        header.setSectionResizeMode(VARIANT_COLUMN, QHeaderView.ResizeMode.Stretch)
        self.doubleClicked.connect(self.entered_on)
        scale.follow(self._fit)

    def _fit(self) -> None:
        self.verticalHeader().setDefaultSectionSize(self._scale.px(ROW_EMS))
        words = {RESULT_COLUMN: result_names(), HELP_COLUMN: [*help_level_names().values()]}
        for column, least in enumerate(LEAST_EMS):
            if column != VARIANT_COLUMN:
                self.fit_column(column, least, self._scale.em, words.get(column, ()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_wanted.emit()
        else:
            super().keyPressEvent(event)


class ListPage(QWidget):
    board_wanted = Signal()
    analysis_wanted = Signal(object)

    def __init__(self, history: HistoryController, scale: Scale) -> None:
        super().__init__()
        self._history, self._scale = history, scale
        self._model = HistoryModel(columns(history.costs), history.view)
        self._shown: list[Summary] | None = None
        self._confirmation = Confirmation(self.tr("Keep"))
        self._filters = Filters(history.view.wanted)
        self._count = Text(role="muted", wrap=False, identifier="game-count")
        self._grading = Text(role="small", identifier="grading")
        self._graded = QProgressBar(textVisible=False)
        self._table = GameTable(self._model, scale)
        self._picture = BoardPicture(scale.appearance)
        scale.keep(self._picture, self._picture.setFixedWidth, 12)
        identify(self._picture, "preview")
        self._open = Button(self.tr("Open"), "open-game", "primary")
        self._replay = Button(self.tr("Replay as practice"), "replay-game")
        self._analyse = Button(self.tr("Analyse"), "analyse-listed")
        self._delete = Button(self.tr("Delete…"), "delete-games")
        self._lay_out()
        self._scale.follow(self._fit)
        self._filters.changed.connect(self._model.filter_by)
        self._model.modelReset.connect(self._show_list)
        self._table.selectionModel().selectionChanged.connect(self._show_selection)
        self._table.entered_on.connect(self._open.click)
        self._table.delete_wanted.connect(self._delete.click)
        self._open.clicked.connect(self._open_game)
        self._replay.clicked.connect(self._replay_game)
        self._analyse.clicked.connect(self._analyse_game)
        self._delete.clicked.connect(self._confirm_deletion)
        self._confirmation.answered.connect(self.take_focus)
        self._table.horizontalHeader().sortIndicatorChanged.connect(self._grade)
        history.costs.changed.connect(self._show_stars)

    def _grade(self) -> None:
        """The latest wins, or all of them if the list is to be sorted by their stars."""
        wins = (game.id for game in self._model.all_games if earns_stars(game))
        latest = [*islice(wins, None if self._by_stars else GRADED_UNASKED)]
        self._history.costs.follow(latest[::-1])

    @property
    def _by_stars(self) -> bool:
        return self._table.horizontalHeader().sortIndicatorSection() == STARS_COLUMN

    def _show_stars(self) -> None:
        self._table.viewport().update()
        done, total = self._history.costs.progress
        for part in (self._grading, self._graded):
            part.setVisible(self._by_stars and done < total)
        words = self.tr("Your wins are being graded, and will then be sorted: {done} of {total}.")
        self._grading.setText(words.format(done=number(done), total=number(total)))
        self._graded.setAccessibleName(self._grading.text())
        self._graded.setRange(0, total)
        self._graded.setValue(done)
        if self._by_stars and self.isVisible() and done == total:
            self._model.rebuild()

    def take_focus(self) -> None:
        self._table.setFocus()

    def show_games(self) -> None:
        """A list that has been shown already keeps its selection."""
        if self._shown is not self._history.games:
            self._shown = self._history.games
            self._model.show_games(self._shown)
            # By identity first: games share their Rules objects, and hashing those is slow.
            variants = {id(game.rules): game.rules for game in self._shown}
            self._filters.offer(set(variants.values()))
        self._grade()

    def _fit(self) -> None:
        ems = self._scale.metrics.page_width / self._scale.em
        self._picture.setVisible(ems > 62)
        for column in SPARE_COLUMNS:
            self._table.setColumnHidden(column, ems < 50)

    def _lay_out(self) -> None:
        column = vbox(on=self, spacing=10, margins=STYLE_MARGINS)
        fill(column, hbox(self._filters, STRETCH, self._count), self._grading, self._graded)
        fill(column, grow(hbox(grow(self._table), self._picture)))
        fill(column, hbox(self._open, self._replay, self._analyse, STRETCH, self._delete))
        fill(column, self._confirmation)
        self._grading.hide()
        self._graded.hide()

    def _selected(self) -> list[Summary]:
        spans = self._table.selectionModel().selection().toList()
        return [
            game for span in spans for game in self._model.games[span.top() : span.bottom() + 1]
        ]

    def _show_list(self) -> None:
        shown, total = len(self._model.games), len(self._model.all_games)
        words = self.tr("Games: {total}") if shown == total else self.tr("{shown} of {total}")
        self._count.setText(words.format(shown=number(shown), total=number(total)))
        # Unlike selectRow, this pays no heed to keys that are still held down.
        flag = QItemSelectionModel.SelectionFlag
        first = self._model.index(0, 0)
        self._table.selectionModel().setCurrentIndex(first, flag.ClearAndSelect | flag.Rows)
        self._show_selection()

    def _show_selection(self) -> None:
        self._confirmation.withdraw()
        games = self._selected()
        snapshot = self._history.preview(games[0].id) if len(games) == 1 else None
        unfinished = len(games) == 1 and games[0].outcome is Outcome.UNFINISHED
        self._open.setText(self.tr("Resume") if unfinished else self.tr("Open"))
        self._open.setEnabled(snapshot is not None)
        self._replay.setEnabled(snapshot is not None and snapshot.code is not None)
        self._analyse.setEnabled(snapshot is not None and bool(snapshot.clues))
        self._delete.setEnabled(bool(games))
        if snapshot is None:
            self._picture.clear()
        else:
            self._picture.show_board(snapshot.code, snapshot.clues, snapshot.board_rules)

    def _open_game(self) -> None:
        self._history.play.open(self._selected()[0].id)
        self.board_wanted.emit()

    def _replay_game(self) -> None:
        if (snapshot := self._history.preview(self._selected()[0].id)) is not None:
            self._history.play.replay(snapshot)
        self.board_wanted.emit()

    def _analyse_game(self) -> None:
        if (snapshot := self._history.preview(self._selected()[0].id)) is not None:
            self.analysis_wanted.emit(snapshot)

    def _confirm_deletion(self) -> None:
        ids = [game.id for game in self._selected()]
        question = self.tr(
            "Delete %Ln game(s)? Your statistics will change, and this cannot be undone.",
            None,
            len(ids),
        )
        self._confirmation.ask(question, self.tr("Delete"), lambda: self._history.delete(ids))
