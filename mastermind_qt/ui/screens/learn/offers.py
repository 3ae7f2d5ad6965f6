"""Some guesses to pick from. Picking one fills the row."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.rules import Code
from mastermind_qt.learn.method import FEW
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import pegs_name
from mastermind_qt.ui.coach.list_button import ListButton
from mastermind_qt.ui.paint.drawing import painting, slab
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.flow import FlowLayout

HEIGHT, WIDTH = 2.4, 9.35  # in ems


class OfferButton(ListButton):
    def __init__(self, index: int, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale, parent)
        self.guess: Code = ()
        self._alphabet = COLOURS
        identify(self, f"offer-{index + 1}")
        scale.keep(self, self.setFixedHeight, HEIGHT)

    def sizeHint(self) -> QSize:
        return QSize(self.scale.px(WIDTH), self.scale.px(HEIGHT))

    def show_offer(self, guess: Code, snapshot: Snapshot) -> None:
        self.guess, self._alphabet = guess, snapshot.alphabet
        self.chosen = snapshot.draft is not None and snapshot.draft.pegs == guess
        self.setAccessibleName(pegs_name(guess, snapshot.alphabet))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, high = self.appearance.theme, self.height()
        with painting(self) as painter:
            slab(painter, self.rect(), self.scale.em * 0.55, theme.well, theme.border)
            self.paint_ground(painter, tint(theme.accent, 0.2))
            left, cell, spacing = QPointF(0.15, 0.5) * high, high * 0.9, Spacing(radius=0.4)
            paint_row(
                painter, left, cell, self.guess, self._alphabet, self.appearance, None, spacing
            )


class Offers(QWidget):
    intended = Signal(object)

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._buttons = [OfferButton(index, scale, self) for index in range(FEW)]
        flow = FlowLayout(self, stretch=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for button in self._buttons:
            flow.addWidget(button)
            button.clicked.connect(
                lambda _=False, each=button: self.intended.emit(intents.Fill(each.guess))
            )

    def show_offers(self, offers: Sequence[Code], snapshot: Snapshot) -> None:
        self.setVisible(bool(offers))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(offers))
            if index < len(offers):
                button.show_offer(offers[index], snapshot)
