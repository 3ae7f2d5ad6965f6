"""The title of the game, and the buttons that are always at hand."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.models.board import Snapshot
from mastermind_qt.models.coach import Coaching
from mastermind_qt.modes import intents
from mastermind_qt.ui import wording
from mastermind_qt.ui.access import identify
from mastermind_qt.ui.actions import Actions
from mastermind_qt.ui.widgets import ActionButton, Line, Text


class Header(QWidget):
    """When the side panel is folded away, it also carries that panel's one essential line."""

    def __init__(self, actions: Actions, clock: QWidget) -> None:
        super().__init__()
        self._title = Text(role="title", wrap=False)
        self._subtitle = Line(role="muted")
        self._status = Line(role="heading")
        identify(self._title, "title")
        identify(self._subtitle, "subtitle")
        identify(self._status, "status-line")
        back = ActionButton(actions["previous-game"])
        back.setVisible(False)
        actions["previous-game"].enabledChanged.connect(back.setVisible)

        self._names = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._names.addWidget(self._title)
        self._names.addWidget(self._subtitle, 1)
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addLayout(self._names)
        words.addWidget(self._status)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(2, 0, 0, 0)
        self._row.addLayout(words, 1)
        self._history = ActionButton(actions["history"])
        self.panel_button = ActionButton(actions["panel"], text=self.tr("Coach"))
        for part in (clock, back, self._history, self.panel_button):
            self._row.addWidget(part)
        for name in ("rules", "new-game"):
            self._row.addWidget(ActionButton(actions[name]))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def scale_to(self, em: float, folded: bool) -> None:
        direction = QBoxLayout.Direction
        self._names.setDirection(direction.LeftToRight if folded else direction.TopToBottom)
        self._names.setSpacing(round(em * (0.7 if folded else 0.1)))
        self._row.setSpacing(round(em * 0.6))
        self._status.setVisible(folded)
        self._history.setVisible(not folded)
        self.panel_button.setVisible(folded)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        self._title.setText(wording.title(snapshot))
        self._subtitle.setText(wording.subtitle(snapshot))
        line = wording.status(snapshot, coaching).lead
        if snapshot.allows(intents.Explain) and not coaching.shown:
            line = self.tr("{ending} · Click a row to see its scoring").format(ending=line)
        self._status.setText(line)
