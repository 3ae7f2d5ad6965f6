"""What the player is to do, or what the last reply meant."""

from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.labels import Text


class StatusCard(StateCard):
    elastic = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lead = Text(role="lead", identifier="status")
        self._texts = (Text(role="caption"), lead, Text(role="muted", identifier="status-detail"))
        self.add(*self._texts)

    def show_state(self, presenter: Presenter) -> None:
        for text, words in zip(self._texts, presenter.status(), strict=True):
            text.setText(words)
