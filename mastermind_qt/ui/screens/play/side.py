"""The panel beside the board. Each card is built when it is first wanted, for a quick start."""

from enum import IntEnum, auto

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.models.coach import Coaching
from mastermind_qt.play import intents
from mastermind_qt.play.occasions import Standing
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.ui.coach.play_card import CoachCard
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.screens.play.cards import GameCard, StatusCard
from mastermind_qt.ui.screens.play.replies_card import RepliesCard
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.cards import Scroller, StateCard


class Kind(IntEnum):
    """From the top down."""

    STATUS = auto()
    MATCH = auto()
    SOLUTION = auto()
    COACH = auto()
    OPPONENT = auto()
    REVIEW = auto()
    REPLIES = auto()
    SHARE = auto()
    GAME = auto()


ELASTIC = (Kind.SOLUTION, Kind.COACH, Kind.OPPONENT, Kind.REVIEW, Kind.REPLIES)


def _wanted(snapshot: Snapshot, coaching: Coaching, cramped: bool) -> list[Kind]:
    """When the panel is `cramped`, the header has the status and the coach comes first."""
    advising, reviewing = coaching.shown and not snapshot.over, coaching.shown and snapshot.over
    guessing = snapshot.opponent is None and snapshot.task in (Task.GUESS, Task.NEXT_ROUND)
    room_is_taken = (
        reviewing
        or (advising and snapshot.aid not in (None, intents.Aid.FACT))
        or (snapshot.accounted_rows and snapshot.explanation is None)
    )
    when = {
        Kind.STATUS: not reviewing and not (cramped and advising),
        Kind.MATCH: isinstance(snapshot.occasion, Standing),
        Kind.SOLUTION: snapshot.accounted_rows,
        Kind.COACH: advising,
        Kind.OPPONENT: snapshot.opponent is not None,
        Kind.REVIEW: reviewing,
        Kind.REPLIES: guessing and not room_is_taken,
        Kind.SHARE: snapshot.allows(intents.Share),
        Kind.GAME: snapshot.allows(intents.GiveUp),
    }
    return [kind for kind, wanted in when.items() if wanted]


class SidePanel(Scroller):
    card_added = Signal()

    def __init__(self, controllers: Controllers, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._controllers, self._actions, self._appearance = controllers, actions, appearance
        self._em = float(appearance.em)
        self._cards: dict[Kind, StateCard] = {}
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addStretch()
        self.show_page(page)

    @property
    def cards(self) -> list[StateCard]:
        return [self._cards[kind] for kind in sorted(self._cards)]

    def scale_to(self, em: float) -> None:
        self._em = em
        self._column.setSpacing(round(em * 0.85))
        for card in self._cards.values():
            card.scale_to(em)

    def show_state(self, snapshot: Snapshot, coaching: Coaching, cramped: bool) -> None:
        wanted = _wanted(snapshot, coaching, cramped)
        new = [kind for kind in wanted if kind not in self._cards]
        for kind in new:
            card = self._cards[kind] = self._build(kind)
            card.scale_to(self._em)
            self._column.insertWidget(sorted(self._cards).index(kind), card)
        if new:
            self.card_added.emit()
        # One card takes up the spare height, if it has anything to fill it with.
        elastic = [kind for kind in wanted if kind in ELASTIC][-1:]
        for kind, card in self._cards.items():
            if kind in wanted:
                card.show_state(snapshot, coaching)
            card.setVisible(kind in wanted)
            self._column.setStretchFactor(card, int(kind in elastic))
        self._column.setStretch(len(self._cards), int(not elastic))

    def _build(self, kind: Kind) -> StateCard:
        coach, actions, appearance = self._controllers.coach.model, self._actions, self._appearance
        match kind:
            case Kind.STATUS:
                return StatusCard()
            case Kind.COACH:
                return CoachCard(coach, actions, appearance)
            case Kind.REPLIES:
                return RepliesCard(actions, appearance)
            case Kind.GAME:
                return GameCard(actions, appearance)
        from mastermind_qt.ui.coach.opponent_card import OpponentCard
        from mastermind_qt.ui.coach.review_card import ReviewCard
        from mastermind_qt.ui.modes.cards import MatchCard, ShareCard, SolutionCard

        match kind:
            case Kind.OPPONENT:
                return OpponentCard(coach, actions, appearance)
            case Kind.REVIEW:
                return ReviewCard(coach, actions, appearance)
            case Kind.MATCH:
                return MatchCard(actions)
            case Kind.SOLUTION:
                return SolutionCard(appearance)
        return ShareCard(self._controllers.sharing, actions)
