"""The cards beside the board. Each says for itself when it is wanted."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.models.board import Snapshot
from mastermind_qt.models.coach import Coaching, CoachModel
from mastermind_qt.modes import intents
from mastermind_qt.ui import wording
from mastermind_qt.ui.access import identify
from mastermind_qt.ui.actions import Actions
from mastermind_qt.ui.coach.opponent_card import OpponentCard
from mastermind_qt.ui.coach.play_card import CoachCard
from mastermind_qt.ui.coach.review_card import ReviewCard
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.panels.replies_card import RepliesCard
from mastermind_qt.ui.style import size_sheet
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
        for text, words in zip(self._texts, wording.status(snapshot, coaching), strict=True):
            text.setText(words)


class GameCard(Card):
    def __init__(self, actions: Actions, look: Look) -> None:
        super().__init__()
        row = QHBoxLayout()
        row.addWidget(Switch(actions["repeats"], look))
        row.addStretch()
        give_up = ActionButton(actions["give-up"])
        give_up.setProperty("snug", True)
        row.addWidget(give_up)
        self.column.addLayout(row)

    def scale_to(self, em: float) -> None:
        self.column.setContentsMargins(*(round(em * share) for share in (1.2, 0.7, 1.2, 0.7)))

    def wanted(self, snapshot: Snapshot, coaching: Coaching) -> bool:
        return snapshot.allows(intents.GiveUp)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        """Its controls follow their actions."""


class SidePanel(Scroller):
    def __init__(self, coach: CoachModel, actions: Actions, look: Look) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._status, self._coach = StatusCard(), CoachCard(coach, actions, look)
        self._replies, self._game = RepliesCard(actions, look), GameCard(actions, look)
        others = (OpponentCard(coach, actions, look), ReviewCard(coach, actions, look))
        self._cards = (self._status, self._coach, *others, self._replies, self._game)
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._column.setContentsMargins(0, 0, 0, 0)
        for card in self._cards:
            self._column.addWidget(card)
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
        last = [card for card in shown if card is not self._game][-1]
        for card in self._cards:
            self._column.setStretchFactor(card, int(card is last))
