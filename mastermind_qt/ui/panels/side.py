"""The cards beside the board. Each says for itself when it is wanted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.controllers.wiring import Controllers
from mastermind_qt.models.board import Face, Snapshot, face_of
from mastermind_qt.models.coach import Coaching
from mastermind_qt.modes import intents
from mastermind_qt.ui.access import identify
from mastermind_qt.ui.actions import Actions
from mastermind_qt.ui.coach.opponent_card import OpponentCard
from mastermind_qt.ui.coach.play_card import CoachCard
from mastermind_qt.ui.coach.review_card import ReviewCard
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.panels.replies_card import RepliesCard
from mastermind_qt.ui.style import size_sheet
from mastermind_qt.ui.ways.cards import MatchCard, ShareCard, SolutionCard
from mastermind_qt.ui.ways.voices import voice
from mastermind_qt.ui.widgets import ActionButton, Card, Scroller, Switch, Text


class StatusCard(Card):
    def __init__(self) -> None:
        super().__init__()
        self._texts = (Text(role="caption"), Text(role="lead"), Text(role="muted"))
        identify(self._texts[1], "status")
        identify(self._texts[2], "status-detail")
        for text in self._texts:
            self.column.addWidget(text)

    def wanted(self, snapshot: Snapshot, coaching: Coaching) -> bool:
        return not (snapshot.over and coaching.shown)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        for text, words in zip(self._texts, voice(snapshot, coaching).status(), strict=True):
            text.setText(words)


class GameCard(Card):
    def __init__(self, actions: Actions, look: Look) -> None:
        super().__init__()
        row = QHBoxLayout()
        self._repeats, self._actions = Switch(actions["repeats"], look), actions
        row.addWidget(self._repeats, 1)
        give_up = ActionButton(actions["give-up"])
        give_up.setProperty("snug", True)
        row.addWidget(give_up)
        self.column.addLayout(row)

    def scale_to(self, em: float) -> None:
        self.column.setContentsMargins(*(round(em * share) for share in (1.2, 0.7, 1.2, 0.7)))

    def wanted(self, snapshot: Snapshot, coaching: Coaching) -> bool:
        return snapshot.allows(intents.GiveUp)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        plain = snapshot.occasion is None and face_of(snapshot.rules) is Face.COLOURS
        self._repeats.setVisible(plain and self._actions["repeats"].isEnabled())


class SidePanel(Scroller):
    def __init__(self, controllers: Controllers, actions: Actions, look: Look) -> None:
        super().__init__()
        coach = controllers.coach.model
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._status, self._coach = StatusCard(), CoachCard(coach, actions, look)
        self._replies, self._game = RepliesCard(actions, look), GameCard(actions, look)
        others = (OpponentCard(coach, actions, look), ReviewCard(coach, actions, look))
        footers = (ShareCard(controllers.sharing, actions), self._game)
        ways = (MatchCard(actions), SolutionCard(look))
        self._cards = (self._status, *ways, self._coach, *others, self._replies, *footers)
        self._elastic = (ways[1], self._coach, *others, self._replies)
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 0, 0)
        for card in self._cards:
            self._column.addWidget(card)
        self._column.addStretch()
        self.show_page(page)

    def scale_to(self, em: float) -> None:
        self.setStyleSheet(size_sheet(em))
        self._column.setSpacing(round(em * 0.85))
        for card in self._cards:
            card.scale_to(em)

    def show_state(self, snapshot: Snapshot, coaching: Coaching, cramped: bool) -> None:
        """When it is `cramped`, the header has the status and the coach comes first."""
        shown = [card for card in self._cards if card.wanted(snapshot, coaching)]
        if cramped and self._coach in shown:
            shown.remove(self._status)
        for card in self._cards:
            if card in shown:
                card.show_state(snapshot, coaching)
            card.setVisible(card in shown)
        # One card takes up the spare height, if it has anything to fill it with.
        elastic = [card for card in shown if card in self._elastic][-1:]
        for card in self._cards:
            self._column.setStretchFactor(card, int(card in elastic))
        self._column.setStretch(len(self._cards), int(not elastic))
