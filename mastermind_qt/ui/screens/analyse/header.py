"""The screen's title and what to do next, with the choice of board, Paste, Copy and Clear."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy, QWidget

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED, WORD_GAMES, Variant, variant_of
from mastermind_qt.text.board import labelled
from mastermind_qt.text.variants import family_name, short_name, variant_name
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.analyse.board_dialog import BoardDialog
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.labels import Line
from mastermind_qt.ui.widgets.layouts import STRETCH, hbox


class AnalysisHeader(QWidget):
    board_chosen = Signal(object)

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._scale, self._rules = scale, Rules()
        self._title = Line(self.tr("Analyse"), "title")
        self._status = Line(role="muted", identifier="analysis-status")
        self._board, menu = Button("", "analysis-board"), QMenu(self)
        self._board.setMenu(menu)
        self._board.setProperty("listing", True)
        self._offers: dict[Rules, QAction] = {}
        for variant, rules in NAMED.items():
            if variant is Variant.WORD:
                self._offer_words(menu.addMenu(family_name(variant)))
            else:
                self._offer(menu, rules, f"board-{variant}")
        menu.addSeparator()
        menu.addAction(self.tr("Custom…"), self._ask_for_board).setObjectName("board-custom")
        self.paste = Button(self.tr("Paste"), "paste-rows")
        self.copy = Button(self.tr("Copy"), "copy-rows")
        self.clear = Button(self.tr("Clear"), "clear-rows")
        self.paste.setToolTip(self.tr("Paste a game, one row to a line, like 1122 1 0"))
        self.copy.setToolTip(self.tr("Copy the rows as text"))
        self.clear.setToolTip(
            self.tr("Begin an empty board. This one is kept under Earlier boards.")
        )
        self.earlier = Button("", "earlier-boards", "link")
        self.earlier.setAccessibleName(self.tr("Earlier boards…"))
        self._buttons = (self._board, self.paste, self.copy, self.clear)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(2, 0, 0, 0)
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(0, 1)
        self._title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._grid.addLayout(hbox(self._title, self.earlier, STRETCH), 0, 0)
        scale.follow(self._fit)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def _offer_words(self, menu: QMenu) -> None:
        for code, rules in WORD_GAMES.items():
            self._offer(menu, rules, "board-word" if code == "en" else f"board-word-{code}")

    def _offer(self, menu: QMenu, rules: Rules, name: str) -> None:
        offer = self._offers[rules] = menu.addAction(variant_name(rules))
        offer.setCheckable(True)
        offer.setObjectName(name)
        offer.triggered.connect(lambda: self.board_chosen.emit(rules))

    def _fit(self) -> None:
        """In a small or narrow window the status runs under the buttons."""
        metrics = self._scale.metrics
        small, under = metrics.small, metrics.analysis_status_under
        #: Short for "Earlier boards…", in a small window.
        self.earlier.setText(self.tr("Earlier…") if small else self.earlier.accessibleName())
        self._name_the_board()
        self._grid.setHorizontalSpacing(self._scale.px(0.55))
        self._grid.addWidget(self._status, 1, 0, 1, 1 + under * len(self._buttons))
        for column, button in enumerate(self._buttons, start=1):
            self._grid.addWidget(button, 0, column, 2 - under, 1)

    def _name_the_board(self) -> None:
        """A narrow window has no room to say which words they are."""
        rules, narrow = self._rules, self._scale.metrics.analysis_status_under
        self._board.setText(family_name(variant_of(rules)) if narrow else short_name(rules))

    def show_state(self, presenter: AnalysisPresenter) -> None:
        editor, rules = presenter.editor, presenter.snapshot.rules
        self._rules, name = rules, variant_name(rules)
        self._status.setText(presenter.headline())
        self._name_the_board()
        self._board.setAccessibleName(labelled(self.tr("Board"), name))
        self._board.setToolTip(self._board.accessibleName())
        for offered, offer in self._offers.items():
            offer.setChecked(offered == rules)
        self.copy.setEnabled(bool(editor.sheet.clues))
        self.clear.setEnabled(not (presenter.detail.board.blank and editor.draft.blank))

    def _ask_for_board(self) -> None:
        dialog = BoardDialog(self._rules, self)
        dialog.chosen.connect(self.board_chosen)
        dialog.open()
