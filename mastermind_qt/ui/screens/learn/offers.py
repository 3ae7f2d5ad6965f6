"""Some guesses to pick from. Picking one fills the row."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.rules import Code
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import labelled, pegs_name
from mastermind_qt.ui.coach.list_button import ListButton
from mastermind_qt.ui.paint.drawing import Align, painting, slab, write
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.layouts import vbox

MOST_OFFERS = 4


class OfferButton(ListButton):
    def __init__(self, index: int, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale, parent)
        self.guess: Code = ()
        self._alphabet, self._remark = COLOURS, ""
        identify(self, f"offer-{index + 1}")
        scale.keep(self, self.setFixedHeight, 2.6)

    def show_offer(self, guess: Code, worst: int | None, snapshot: Snapshot) -> None:
        self.guess, self._alphabet = guess, snapshot.alphabet
        self.chosen = snapshot.draft is not None and snapshot.draft.pegs == guess
        #: The codes that a guess could leave.
        self._remark = "" if worst is None else self.tr("at worst %Ln", None, worst)
        name = pegs_name(guess, snapshot.alphabet)
        self.setAccessibleName(labelled(name, self._remark) if self._remark else name)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, high = self.appearance.theme, self.height()
        with painting(self) as painter:
            slab(painter, self.rect(), self.scale.em * 0.55, theme.well)
            self.paint_ground(painter, tint(theme.accent, 0.2))
            left, cell, spacing = QPointF(0.15, 0.5) * high, high * 0.9, Spacing(radius=0.4)
            paint_row(
                painter, left, cell, self.guess, self._alphabet, self.appearance, None, spacing
            )
            room = self.rect().adjusted(0, 0, -self.scale.px(0.7), 0)
            write(painter, room, self._remark, theme.text, self.scale.em, align=Align.AlignRight)


class Offers(QWidget):
    intended = Signal(object)

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._buttons = [OfferButton(index, scale, self) for index in range(MOST_OFFERS)]
        vbox(*self._buttons, on=self, spacing=4)
        for button in self._buttons:
            button.clicked.connect(
                lambda _=False, each=button: self.intended.emit(intents.Fill(each.guess))
            )

    def show_offers(
        self, offers: Sequence[Code], worst_cases: Sequence[int | None], snapshot: Snapshot
    ) -> None:
        self.setVisible(bool(offers))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(offers))
            if index < len(offers):
                button.show_offer(
                    offers[index], worst_cases[index] if worst_cases else None, snapshot
                )
