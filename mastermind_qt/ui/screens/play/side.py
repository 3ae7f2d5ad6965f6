"""The panel beside the board."""

from collections.abc import Iterator

from PySide6.QtCore import Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from mastermind_qt.play import intents
from mastermind_qt.play.events import Began
from mastermind_qt.play.intents import Aid
from mastermind_qt.ui.coach.play_card import CoachCard
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.screens.play.cards import StatusCard
from mastermind_qt.ui.screens.play.replies_card import RepliesCard
from mastermind_qt.ui.screens.play.result_card import ResultCard
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.layouts import STRETCH, vbox
from mastermind_qt.ui.widgets.roles import give_role

FIRST_GAMES = 3


def _wanted(presenter: Presenter, cramped: bool, newcomer: bool) -> Iterator[type[StateCard]]:
    """Yields the cards from the top down, and loads late those that a new game does not show.

    A `cramped` panel leaves the status to the header.
    """
    snapshot, found, contents = presenter.snapshot, presenter.findings, presenter.panel()
    advising, reviewing = found.coached and not snapshot.over, found.coached and snapshot.over
    aid = snapshot.help.aid if advising else None
    reading = presenter.viewing.row is not None or presenter.viewing.unfolded
    carded = presenter.has_method_card
    busy = aid is not None or carded or (reviewing and reading)
    noting = presenter.has_notebook and not (carded and aid)  # the list then takes its place
    # Above the notebook, the status and the legend are only for one's first games.
    basics = not noting or (newcomer and not cramped and not found.trial)
    room_is_taken = reviewing or busy or (contents.needed and found.scoring is None)
    explaining = snapshot.allows(intents.Explain) or snapshot.allows(intents.GiveUp)
    status = contents.shows_status and (basics or contents.needs_status)
    if status and not (snapshot.over or busy or (cramped and found.coached)):
        yield StatusCard
    if snapshot.over and not busy:
        yield ResultCard
    yield from contents.cards
    if carded:
        from mastermind_qt.ui.coach.method.card import MethodCard

        yield MethodCard
    if aid is Aid.BUILD:
        from mastermind_qt.ui.coach.build_card import BuildCard

        yield BuildCard
    elif aid is not None:
        from mastermind_qt.ui.coach.aids import AidCard

        yield AidCard
    if reviewing:
        from mastermind_qt.ui.coach.review_card import ReviewCard

        yield ReviewCard
    if noting:
        from mastermind_qt.ui.coach.notebook_card import NotebookCard

        yield NotebookCard
    elif explaining and not room_is_taken:
        yield RepliesCard
    if advising and not (cramped and carded):
        yield CoachCard
    yield from contents.last_cards


class SidePanel(Scroller):
    rearranged = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._scale = Scale(context.appearance, lambda metrics: metrics.panel_em)
        self._context = context._replace(scale=self._scale)
        self._built: dict[type[StateCard], StateCard] = {}
        self._newcomer: bool | None = None
        self.cards: list[StateCard] = []
        page = QWidget()
        self._column = vbox(STRETCH, on=page)
        self.show_page(page)
        self._scale.keep(self, self._column.setSpacing, 0.85)
        give_role(self, QAccessible.Role.Grouping)

    def show_state(self, presenter: Presenter) -> None:
        if Began() in presenter.update.events or self._newcomer is None:
            self._newcomer = self._context.session.services.repository.has_fewer_than(FIRST_GAMES)
        wanted = _wanted(presenter, self._scale.metrics.cramped, self._newcomer)
        cards = [self._card(kind) for kind in wanted]
        if cards != self.cards:
            self._arrange(cards)
        for index, card in enumerate(cards):
            card.show_state(presenter)
            card.show()
            self._column.setStretch(index, card.share)
        self._column.setStretch(len(cards), int(not any(card.share for card in cards)))

    def _card(self, kind: type[StateCard]) -> StateCard:
        if kind not in self._built:
            self._built[kind] = kind(self._context)
        return self._built[kind]

    def _arrange(self, cards: list[StateCard]) -> None:
        for card in self.cards:
            self._column.removeWidget(card)
            card.setVisible(card in cards)
        for index, card in enumerate(cards):
            self._column.insertWidget(index, card)
        self.cards = cards
        self.rearranged.emit()
