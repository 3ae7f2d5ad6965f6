"""The card beside a game. It lights the part that applies, and keeps that in view."""

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtGui import QResizeEvent

from mastermind_qt.learn.method import Part
from mastermind_qt.play.intents import CloseCard
from mastermind_qt.text.method import part_in_play, price, this_turn
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.method.parts import PartsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox

LEAST = 6  # ems of it that stay in view


class MethodCard(StateCard):
    slim, spacing, share = True, 0.2, 2

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions = context.actions
        self._lit: Part | None = None
        self._clues: object = None
        caption = Text(actions[commands.METHOD_CARD].iconText(), "caption", identifier="method")
        print_it = ActionButton(actions[commands.PRINT_CARD], "link", text=self.tr("Print…"))
        close = Button("×", "close-card", "link")
        close.setAccessibleName(self.tr("Close the card"))
        close.clicked.connect(lambda: actions.intended.emit(CloseCard()))
        self._price = Text(price(), "small", identifier="method-price")
        self._parts = PartsView(self.scale)
        self._scroller = CardScroller(self._parts, self.scale)
        self._scroller.show_at_least(LEAST)
        self._later = QTimer(self, singleShot=True, interval=0)
        self._later.timeout.connect(self._scroll_to_lit)
        self.add(hbox(grow(caption), print_it, close), self._price, grow(self._scroller))

    def show_state(self, presenter: Presenter) -> None:
        snapshot, update = presenter.snapshot, presenter.update
        self._price.setVisible(not snapshot.help.assisted)
        self._parts.show_rules(snapshot.rules)
        if (lit := part_in_play(update)) is None:
            return
        for part, view in self._parts.parts.items():
            view.light(part is lit, this_turn(update))
        looked_up = snapshot.clues[0].feedback if lit is Part.SECOND_GUESS else None
        self._parts.second_guesses.light(looked_up)
        if (lit, snapshot.clues) != (self._lit, self._clues):
            self._lit, self._clues = lit, snapshot.clues
            self._later.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._later.start()

    def _scroll_to_lit(self) -> None:
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        top = self._parts.parts[self._lit].y() if self._lit and self._clues else 0
        self._scroller.verticalScrollBar().setValue(top)
