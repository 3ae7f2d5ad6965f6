"""The analysis board with its tools, and the panel beside it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.controllers.analysis import AnalysisController
from mastermind_qt.controllers.paste import PasteController
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.modes.analysis.intents import Load, SetCode, Tab
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import labelled
from mastermind_qt.ui.board.geometry import lay_out
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.style import restyle, size_sheet
from mastermind_qt.ui.screens.analyse.earlier_boards import EarlierBoards
from mastermind_qt.ui.screens.analyse.header import AnalysisHeader
from mastermind_qt.ui.screens.analyse.page import keep_room
from mastermind_qt.ui.screens.analyse.panel import Panel
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.screens.analyse.preview.view import Preview
from mastermind_qt.ui.screens.analyse.row_tools import RowTools
from mastermind_qt.ui.screens.analyse.text_transfer import TextTransfer
from mastermind_qt.ui.screens.play.screen import CRAMPED_HEIGHT, ROOMY, UNFOLDED_WIDTH
from mastermind_qt.ui.screens.play.task_bar import TaskBar
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.shell.narrator import Narrator
from mastermind_qt.ui.shell.sound import Sounds
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button

NARROW = 66  # in ems: the tabs and the table's full headings need more
BOARD_AND_PANEL = 46  # the least width of both, in the panel's ems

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
        main, self._actions, self._appearance = context
        self._analysis, self._paste = analysis, paste
        self._preview: Preview | None = None
        self.session, self._play = self._analysis.session, main.play
        self._transfer = TextTransfer(analysis, paste, self)
        self._sheet = self._analysis.detail.editor.sheet
        self._just_read = False
        self._header, self._banner = AnalysisHeader(), Banner("analysis-notice")
        self.board = BoardView(self.session, self._appearance)
        self._set_code = Button("", "set-code", "link")
        self._set_code.setParent(self.board)
        self._pad, self._tools = TaskBar(self._actions, self._appearance), RowTools()
        self._panel = Panel(context._replace(session=self.session))
        Narrator(self.session, self._appearance, self)
        Sounds(self.session, self)
        self.setAcceptDrops(True)
        self._lay_out()
        self._panel.turn_to(analysis.page)
        self._panel.setVisible(analysis.panel_shown)
        self._connect()

    @property
    def in_play(self) -> "AnalyseScreen | None":
        return None if self._paste.previewing else self

    def enter(self) -> None:
        self.window().installEventFilter(self._transfer)
        self._analysis.enter()
        self._follow_paste()
        self._fit()
        self._take_focus()

    def show_game(self, game: Snapshot) -> None:
        self._paste.cancel()
        self._analysis.load_game(game)
        self._panel.turn_to(Tab.GRADES if game.over else Tab.GUESSES)

    def open_file(self, path: Path) -> None:
        self._transfer.open_file(path)

    def perform(self, intent: intents.Intent) -> None:
        self.board.perform(intent)

    def share(self) -> None:
        self._transfer.copy()

    def toggle_panel(self) -> None:
        self._analysis.panel_shown = self._panel.isHidden()
        self._panel.setVisible(self._analysis.panel_shown)
        self._show_state()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._analysis.leave()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the player's file
        event.accept()
        self._transfer.take(event.mimeData())

    def _lay_out(self) -> None:
        left = QWidget()
        under = QVBoxLayout(left)
        under.setContentsMargins(0, 0, 0, 0)
        under.setSpacing(4)
        under.addWidget(self.board, 1)
        under.addWidget(self._pad)
        under.addWidget(self._tools)
        self._work = QWidget()
        self._beside, self._column = QHBoxLayout(self._work), QVBoxLayout(self)
        self._beside.setContentsMargins(0, 0, 0, 0)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self._header)
        self._column.addWidget(self._banner)
        self._column.addWidget(self._work, 1)
        for part, share in ((left, 19), (self._panel, 21)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._beside.addWidget(part, share)
        keep_room(self._pad)
        self.setTabOrder(self.board.last_stop, self._set_code)

    def _connect(self) -> None:
        # After the board's own, which may have rebuilt its parts.
        self.session.board.happened.connect(self._follow)
        self.session.coach.model.changed.connect(self._show_reading)
        for part in (self._pad, self._tools, self._panel):
            part.intended.connect(self.board.intended)
        self._set_code.clicked.connect(lambda: self.board.intended.emit(SetCode()))
        self.board.rearranged.connect(self._place_set_code)
        self._panel.page_chosen.connect(self._analysis.look_at)
        self._panel.help_taken.connect(self._analysis.take_help)
        self._panel.help_declined.connect(self._go_back_to_the_game)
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
        width, height, least = self.width(), self.height(), self._appearance.em
        em: float = max(least, min(width // ROOMY.width(), height // ROOMY.height()))
        cramped = height < CRAMPED_HEIGHT * least or width < UNFOLDED_WIDTH * least
        if cramped:
            em = round(min(em * 0.88, width / BOARD_AND_PANEL, height / 32))
        restyle(self, size_sheet(em) + (SNUG if cramped else ""))
        gap = round(em * (0.55 if cramped else 1))
        side = max(round(gap * 1.4), (width - max(round(height * 1.7), NARROW * least)) // 2)
        self._column.setContentsMargins(side, gap * 3 // 4, side, gap)
        self._column.setSpacing(round(gap * 0.8))
        self._beside.setSpacing(gap)
        self._header.fit(em, cramped)
        self._pad.scale_to(em)
        self._panel.fit(em, width < NARROW * em, cramped)
        if self._preview is not None:
            self._preview.fit(em, narrow=width < NARROW * em)
        self._show_state()

    def _follow(self) -> None:
        detail = self._analysis.detail
        if detail.editor.sheet != self._sheet:
            self._sheet, self._just_read = detail.editor.sheet, False
            self._banner.say("")
        self._show_state()
        if self._just_read and detail.findings.tally is not None:
            self._just_read = False
            if detail.findings.tally.left == 1 and not self._sheet.won:
                QTimer.singleShot(0, self, partial(self._panel.turn_to, Tab.DEDUCTIONS))

    def _follow_paste(self) -> None:
        transcript = self._paste.transcript if self._paste.previewing else None
        if self._preview is not None and transcript is not None:
            self._preview.show_state(transcript)
        elif self._preview is not None:
            self._swap_preview(None)
        elif transcript is not None:
            self._swap_preview(Preview(self._paste, transcript, self._appearance))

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
        self._fit()
        self.board_changed.emit()
        if self.isVisible():
            self._take_focus()

    def _take_focus(self) -> None:
        self._actions["panel"].setEnabled(self._preview is None)
        (self._preview or self.board).take_focus()

    def _await_the_count(self) -> None:
        """Rows that leave one code are a puzzle, and open on its steps."""
        self._just_read = True
        if self.isVisible():
            self.board.take_focus()
        self._follow()

    def _presenter(self) -> AnalysisPresenter:
        return AnalysisPresenter(self.session.board.snapshot, self.session.coach.model.coaching)

    def _show_reading(self) -> None:
        presenter = self._presenter()
        if presenter.chosen_step() is not None or presenter.coaching.failed:
            self._panel.show_state(presenter)

    def _show_state(self) -> None:
        presenter, focused = self._presenter(), self.window().focusWidget()
        for part in (self._header, self._pad, self._tools, self._panel):
            part.show_state(presenter)
        # Beside the steps, the rows are a puzzle's clues and nobody's choices.
        verdicts = {} if self._panel.page is Tab.DEDUCTIONS else presenter.found.verdicts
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

    def _go_back_to_the_game(self) -> None:
        self._play.open(self._analysis.detail.helped[0].id)
        self.board_wanted.emit()
