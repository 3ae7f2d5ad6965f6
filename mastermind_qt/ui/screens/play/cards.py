"""The two plain cards beside the board."""

from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.engine.variants import Face, face_of
from mastermind_qt.models.coach import Coaching
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui.modes.presenter import presenter_for
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Switch
from mastermind_qt.ui.widgets.cards import StateCard
from mastermind_qt.ui.widgets.labels import Text


class StatusCard(StateCard):
    def __init__(self) -> None:
        super().__init__()
        self._texts = (Text(role="caption"), Text(role="lead"), Text(role="muted"))
        identify(self._texts[1], "status")
        identify(self._texts[2], "status-detail")
        for text in self._texts:
            self.column.addWidget(text)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        for text, words in zip(
            self._texts, presenter_for(snapshot, coaching).status(), strict=True
        ):
            text.setText(words)


class GameCard(StateCard):
    slim = True

    def __init__(self, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        row = QHBoxLayout()
        self._repeats, self._actions = Switch(actions["repeats"], appearance), actions
        self._hard = Switch(actions["hard"], appearance)
        row.addWidget(self._repeats)
        row.addWidget(self._hard)
        row.addStretch()
        give_up = ActionButton(actions["give-up"])
        give_up.setProperty("snug", True)
        row.addWidget(give_up)
        self.column.addLayout(row)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        plain = snapshot.occasion is None and face_of(snapshot.rules) is Face.COLOURS
        repeats = plain and self._actions["repeats"].isEnabled()
        self._repeats.setVisible(repeats)
        self._hard.setVisible(snapshot.occasion is None and not repeats)
