"""The analysis board with its tools, and the panel beside it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from mastermind_qt.controllers.analysis import AnalysisController
from mastermind_qt.controllers.paste import PasteController
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.modes.analysis.findings import Tab
from mastermind_qt.modes.analysis.intents import GoBack, Load, SetCode
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import labelled
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.board.geometry import lay_out
from mastermind_qt.ui.board.narrator import Narrator
from mastermind_qt.ui.board.picture import copy_picture
from mastermind_qt.ui.board.sound import Sounds
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.metrics import ANALYSIS_WIDTH
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import restyle, size_sheet
from mastermind_qt.ui.screens.analyse.earlier_boards import EarlierBoards
from mastermind_qt.ui.screens.analyse.header import AnalysisHeader
from mastermind_qt.ui.screens.analyse.panel import AnalysisPanel
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.screens.analyse.preview.view import Preview
from mastermind_qt.ui.screens.analyse.row_tools import RowTools
from mastermind_qt.ui.screens.analyse.text_transfer import TextTransfer
from mastermind_qt.ui.screens.play.task_bar import TaskBar
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.layouts import grow, hbox, keep_room, vbox

SNUG = """
QPushButton[role="plain"] { padding: 4px 8px; }
QPushButton[role="plain"][listing="true"] { padding-right: 18px; }
QHeaderView::section { padding: 3px 0; }
QTableView::item { padding: 0; }
QComboBox, QComboBox:focus { padding: 3px 6px; }
"""


class AnalyseScreen(Screen):
    def __init__(
        self, context: Context, analysis: AnalysisController, paste: PasteController
    ) -> None:
        super().__init__()
        main, self._actions, self._appearance, _ = context
        self._scale = Scale(self._appearance, lambda metrics: metrics.analysis_em)
        self._analysis, self._paste = analysis, paste
        self._preview: Preview | None = None
        self.session, self._play = self._analysis.session, main.play
        self._transfer = TextTransfer(analysis, paste, self)
        self._sheet = self._analysis.detail.editor.sheet
        self._just_read = False
        self._header, self._banner = AnalysisHeader(self._scale), Banner("analysis-notice")
        self.board = BoardView(self.session, self._appearance)
        self._set_code = Button("", "set-code", "link")
        self._set_code.setParent(self.board)
        self._pad, self._tools = TaskBar(self._actions, self._scale), RowTools(self._actions)
        self._panel = AnalysisPanel(context._replace(session=self.session, scale=self._scale))
        Narrator(self.session, AnalysisPresenter, self._appearance, self)
        Sounds(self.session, self)
        self.setAcceptDrops(True)
        self._lay_out()
        self._panel.turn_to(analysis.page)
        self._panel.setVisible(analysis.panel_shown)
        self._connect()
        self._scale.follow(self._fit)

    @property
    def in_play(self) -> "AnalyseScreen | None":
        return None if self._paste.previewing else self

    def enter(self) -> None:
        self._analysis.enter()
        self._follow_paste()
        self._show_state()
        self._take_focus()

    def show_game(self, game: Snapshot) -> None:
        self._paste.cancel()
        self._analysis.load_game(game)
        self._panel.turn_to(Tab.GRADES if game.over else Tab.GUESSES)

    def open_file(self, path: Path) -> None:
        self._transfer.open_file(path)

    def paste(self) -> None:
        self._transfer.paste()

    def go_back(self) -> None:
        if self.in_play and not self._analysis.detail.editor.setting_code:
            self.board.intended.emit(GoBack())

    def perform(self, intent: intents.Intent) -> None:
        self.board.perform(intent)

    def share(self) -> None:
        self._transfer.copy()

    def copy_picture(self) -> None:
        copy_picture(self.board, AnalysisPresenter(self.session.board.update), self._appearance)

    def show_notebook(self) -> None:
        if self._panel.isHidden():
            self.toggle_panel()
        self._panel.turn_to(Tab.NOTEBOOK)
        self._actions.notebook_wanted.emit()

    def toggle_panel(self) -> None:
        self._analysis.panel_shown = self._panel.isHidden()
        self._panel.setVisible(self._analysis.panel_shown)
        self._show_state()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._analysis.leave()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the player's file
        event.accept()
        self._transfer.take(event.mimeData())

    def _lay_out(self) -> None:
        left, self._work = QWidget(), QWidget()
        vbox(grow(self.board), self._pad, self._tools, on=left, spacing=4)
        self._column = vbox(self._header, self._banner, grow(self._work), on=self)
        self._column.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._beside = hbox(grow(left, 19), grow(self._panel, 21), on=self._work)
        for part in (left, self._panel):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        keep_room(self._pad)
        self.setTabOrder(self.board.last_stop, self._set_code)

    def _connect(self) -> None:
        self.board.updated.connect(self._follow)
        for part in (self._pad, self._tools, self._panel):
            part.intended.connect(self.board.intended)
        self._set_code.clicked.connect(lambda: self.board.intended.emit(SetCode()))
        self.board.rearranged.connect(self._place_set_code)
        self._panel.page_chosen.connect(self._analysis.look_at)
        self._panel.help_taken.connect(self._analysis.take_help)
        self._panel.help_declined.connect(self._go_back_to_the_game)
        self._panel.puzzle_wanted.connect(self._solve_it)
        self._header.board_chosen.connect(self._change_board)
        self._header.paste.clicked.connect(self._transfer.paste)
        self._header.copy.clicked.connect(self._transfer.copy)
        self._header.clear.clicked.connect(lambda: self.perform(Load(Sheet(self._sheet.rules))))
        self._paste.changed.connect(self._follow_paste)
        self._transfer.said.connect(self._banner.say)
        self._transfer.remarked.connect(self.board.say)
        self._transfer.loaded.connect(self._await_the_count)
        self._header.earlier.clicked.connect(self._show_earlier_boards)

    def _fit(self) -> None:
        metrics = self._scale.metrics
        restyle(self, size_sheet(self._scale.em) + (SNUG if metrics.small else ""))
        gap = self._scale.px(0.55 if metrics.small else 1)
        widest = max(round(metrics.height * 1.7), ANALYSIS_WIDTH * metrics.text_em)
        side = max(round(gap * 1.4), (metrics.width - widest) // 2)
        self._column.setContentsMargins(side, gap * 3 // 4, side, gap)
        self._column.setSpacing(round(gap * 0.8))
        self._beside.setSpacing(gap)
        self._show_state()

    def _follow(self) -> None:
        detail, tally = self._analysis.detail, self._analysis.findings.tally
        if detail.editor.sheet != self._sheet:
            self._sheet, self._just_read = detail.editor.sheet, False
            self._banner.say("")
        self._show_state()
        if self._just_read and tally is not None:
            self._just_read = False
            if tally.left == 1 and not self._sheet.won:
                QTimer.singleShot(0, self, partial(self._panel.turn_to, Tab.DEDUCTIONS))

    def _follow_paste(self) -> None:
        transcript = self._paste.transcript if self._paste.previewing else None
        if self._preview is not None and transcript is not None:
            self._preview.show_state(transcript)
        elif self._preview is not None:
            self._swap_preview(None)
        elif transcript is not None:
            self._swap_preview(Preview(self._paste, transcript, self._scale))

    def _swap_preview(self, preview: Preview | None) -> None:
        old, self._preview = self._preview, preview
        self._header.setVisible(preview is None)
        self._work.setVisible(preview is None)
        if old is not None:
            old.hide()
            old.deleteLater()
        if preview is not None:
            self._column.addWidget(preview, 1)
            preview.show()
        self._show_state()
        self.board_changed.emit()
        if self.isVisible():
            self._take_focus()

    def _take_focus(self) -> None:
        self._actions[commands.PANEL].setEnabled(self._preview is None)
        (self._preview or self.board).take_focus()

    def _await_the_count(self) -> None:
        """Rows that leave one code are a puzzle. Once it is unveiled, they open on its steps."""
        self._just_read = True
        if self.isVisible():
            self.board.take_focus()
        self._follow()

    def _show_state(self) -> None:
        presenter = AnalysisPresenter(self.session.board.update)
        focused = self.window().focusWidget()
        for part in (self._header, self._pad, self._tools, self._panel):
            part.show_state(presenter)
        # Beside the steps, the rows are a puzzle's clues and nobody's choices.
        verdicts = {} if self._panel.page is Tab.DEDUCTIONS else presenter.findings.verdicts
        for index, row in enumerate(self.board.parts.rows):
            row.show_verdict(verdicts.get(index))
        known = presenter.editor.sheet.code is not None
        self._set_code.setText(self.tr("Change") if known else self.tr("I know it"))
        self._set_code.setAccessibleName(labelled(self.tr("Code"), self._set_code.text()))
        self._set_code.setVisible(not presenter.editor.setting_code)
        self._place_set_code()
        # Qt would pass the focus to whatever comes next.
        if (
            focused is not None
            and self._work.isVisible()
            and not (focused.isVisible() and focused.isEnabled())
        ):
            self.board.take_focus()

    def _place_set_code(self) -> None:
        geometry = lay_out(self.board.size(), self.board.parts.rules)
        box = geometry.row.tail.translated(geometry.code.topLeft())
        box.setSize(box.size().expandedTo(self._set_code.sizeHint()))
        box.moveCenter(geometry.code.center())
        box.moveRight(geometry.code.right() - 4)
        self._set_code.setGeometry(box)
        self._set_code.raise_()

    def _change_board(self, rules: Rules) -> None:
        sheet = self._sheet
        self.perform(Load(sheet.under(rules)))
        if sheet.clues and not self._sheet.clues:
            self.board.say(
                self.tr("The rows do not fit this board. They are kept under Earlier boards.")
            )

    def _show_earlier_boards(self) -> None:
        dialog = EarlierBoards(self._analysis, self._appearance, self.window())
        dialog.accepted.connect(self.board.take_focus)
        dialog.open()

    def _solve_it(self) -> None:
        self._analysis.solve_it()
        self.board_wanted.emit()

    def _go_back_to_the_game(self) -> None:
        self._play.open(self._analysis.findings.helped[0].id)
        self.board_wanted.emit()
