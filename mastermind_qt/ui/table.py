"""The window's contents, arranged for its size: header, board and side panel."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.ui.actions import Actions
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.panels.banner import NoticeBanner
from mastermind_qt.ui.panels.clock import ClockFace
from mastermind_qt.ui.panels.header import Header
from mastermind_qt.ui.panels.side import SidePanel
from mastermind_qt.ui.style import size_sheet

# In ems of the system's text size.
UNFOLDED_WIDTH = 54
ROOMY = QSize(62, 52)


class Table(QWidget):
    def __init__(self, controllers: Controllers, actions: Actions, look: Look) -> None:
        super().__init__()
        model = self._model = controllers.play.board
        self._look = look
        self._em = 0
        self.board = BoardView(model, look)
        self._panel = SidePanel(actions, look)
        clock = ClockFace(controllers.play.autosave, controllers.preferences)
        self._header = Header(actions, clock)
        banner = NoticeBanner(controllers.notices)
        self._beside = QHBoxLayout()
        for part, share in ((self.board, 56), (self._panel, 44)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._beside.addWidget(part, share)
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._column.addWidget(self._header)
        self._column.addWidget(banner)
        self._column.addLayout(self._beside, 1)
        banner.show_notices()
        clock.show_time()
        self._show_snapshot()
        model.changed.connect(self._show_snapshot)
        look.changed.connect(self._show_snapshot)

    def minimumSizeHint(self) -> QSize:
        # The margins follow the size, so they must not hold the window at that size.
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height, least = self.width(), self.height(), self._look.em
        em = max(least, min(width // ROOMY.width(), height // ROOMY.height()))
        folded = width < UNFOLDED_WIDTH * least or width < height * 0.9
        if em != self._em:
            self._em = em
            self.setStyleSheet(size_sheet(em))
            self._panel.scale_to(em)
        self._panel.setVisible(not folded)
        self._header.scale_to(em, folded)
        gap = round(em * (0.5 if folded else 1))
        widest = max(round(height * 1.22), (UNFOLDED_WIDTH + 4) * least)
        side = max(round(gap * 1.4), (width - widest) // 2)
        self._column.setContentsMargins(side, 0 if folded else gap // 2, side, round(gap * 1.4))
        self._column.setSpacing(round(gap * 0.8))
        self._beside.setSpacing(gap)

    def _show_snapshot(self) -> None:
        for part in (self._header, self._panel):
            part.show_snapshot(self._model.snapshot)
