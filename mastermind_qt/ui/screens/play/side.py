"""The panel beside the board."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from mastermind_qt.play import intents
from mastermind_qt.ui.coach.aids import AidCard
from mastermind_qt.ui.coach.play_card import CoachCard
from mastermind_qt.ui.coach.review_card import ReviewCard
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.screens.play.cards import StatusCard
from mastermind_qt.ui.screens.play.replies_card import RepliesCard
from mastermind_qt.ui.screens.play.result_card import ResultCard
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.layouts import STRETCH, vbox
from mastermind_qt.ui.widgets.roles import give_role


def _wanted(presenter: Presenter, cramped: bool) -> list[type[StateCard]]:
    """Returns the cards from the top down. A `cramped` panel leaves the status to the header."""
    snapshot, shown = presenter.snapshot, presenter.findings.coached
    contents = presenter.panel()
    advising, reviewing = shown and not snapshot.over, shown and snapshot.over
    aiding = advising and snapshot.help.aid is not None
    reading = presenter.viewing.row is not None or presenter.viewing.unfolded
    busy = aiding or (reviewing and reading)
    guessing = snapshot.allows(intents.GiveUp)
    room_is_taken = reviewing or aiding or (contents.needed and presenter.findings.scoring is None)
    explaining = snapshot.allows(intents.Explain) or guessing
    when: dict[type[StateCard], bool] = {
        StatusCard: contents.shows_status and not (snapshot.over or busy or (cramped and shown)),
        ResultCard: snapshot.over and not busy,
        **dict.fromkeys(contents.cards, True),
        AidCard: aiding,
        ReviewCard: reviewing,
        RepliesCard: explaining and not room_is_taken,
        CoachCard: advising,
    }
    return [kind for kind, wanted in when.items() if wanted]


class SidePanel(Scroller):
    rearranged = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._scale = Scale(context.appearance, lambda metrics: metrics.panel_em)
        self._context = context._replace(scale=self._scale)
        self._built: dict[type[StateCard], StateCard] = {}
        self.cards: list[StateCard] = []
        page = QWidget()
        self._column = vbox(STRETCH, on=page)
        self.show_page(page)
        self._scale.keep(self, self._column.setSpacing, 0.85)
        give_role(self, QAccessible.Role.Grouping)

    def show_state(self, presenter: Presenter) -> None:
        cards = [self._card(kind) for kind in _wanted(presenter, self._scale.metrics.cramped)]
        if cards != self.cards:
            self._arrange(cards)
        for card in cards:
            card.show_state(presenter)
            card.show()

    def _card(self, kind: type[StateCard]) -> StateCard:
        if kind not in self._built:
            self._built[kind] = kind(self._context)
        return self._built[kind]

    def _arrange(self, cards: list[StateCard]) -> None:
        for card in self.cards:
            self._column.removeWidget(card)
            card.setVisible(card in cards)
        elastic = [card for card in cards if card.elastic][-1:]
        for index, card in enumerate(cards):
            self._column.insertWidget(index, card, int(card in elastic))
        self._column.setStretch(len(cards), int(not elastic))
        self.cards = cards
        self.rearranged.emit()
