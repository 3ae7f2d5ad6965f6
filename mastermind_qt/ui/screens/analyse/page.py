"""What the pages beside the analysis board have in common."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.rules import Code
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.layouts import vbox


class PanelPage(QWidget):
    intended = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.appearance, self.scale = context.appearance, context.scale
        self.column = vbox(on=self)
        self.scale.follow(self._fit_column)

    def _fit_column(self) -> None:
        self.column.setSpacing(self.scale.px(0.25 if self.scale.metrics.analysis_compact else 0.5))

    def show_state(self, presenter: AnalysisPresenter) -> None:
        raise NotImplementedError


def paint_code(
    painter: QPainter, room: QRectF, code: Code, alphabet: Alphabet, appearance: Appearance
) -> float:
    """Paints a code at the left of `room`, and returns its right edge."""
    cell = min(room.height() * 0.88, room.width() / len(code))
    left = QPointF(room.left(), room.center().y())
    paint_row(painter, left, cell, code, alphabet, appearance, spacing=Spacing(radius=0.43))
    return room.left() + len(code) * cell
