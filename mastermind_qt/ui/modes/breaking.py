"""Breaking the computer's code."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.ui.modes.presenter import Presenter, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN

translate = QCoreApplication.translate


class BreakingPresenter(Presenter):
    mode = Breaking
    has_stars = True

    @staticmethod
    def tile() -> Tile:
        return Tile(
            translate("Breaking", "Break a code"),
            translate("Breaking", "The computer hides it"),
            cluster(2, HIDDEN, HIDDEN, HIDDEN, HIDDEN),
        )
