"""What the player is to do, or what the last reply meant."""

from mastermind_qt.play.intents import Mark
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.legend import Legend


class StatusCard(StateCard):
    """Once the notebook has taken the legend's place, this card has the legend."""

    slim, share, spacing = True, 0, 0.4

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        lead = Text(role="lead", identifier="status")
        self._texts = (Text(role="caption"), lead, Text(role="muted", identifier="status-detail"))
        self._legend = Legend(self.scale * 0.8)
        self.add(*self._texts, self._legend)

    def show_state(self, presenter: Presenter) -> None:
        for text, words in zip(self._texts, presenter.status(), strict=True):
            text.setText(words)
        snapshot = presenter.snapshot
        noting = (
            bool(snapshot.clues) and snapshot.allows(Mark) and not presenter.panel().needs_status
        )
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(noting)
