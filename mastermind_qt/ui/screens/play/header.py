"""The title of the game, and the buttons that are always at hand."""

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.play import intents
from mastermind_qt.ui.modes.presenter import Presenter
from mastermind_qt.ui.paint.style import restyle
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.labels import Line, Text


class Header(QWidget):
    """In a cramped window, it also carries the side panel's one essential line."""

    def __init__(self, actions: Actions, clock: QWidget) -> None:
        super().__init__()
        self._title = Text(role="title", wrap=False)
        self._subtitle = Line(role="muted")
        self._status = Line(role="heading")
        identify(self._title, "title")
        identify(self._subtitle, "subtitle")
        identify(self._status, "status-line")
        back = self._back = ActionButton(actions["previous-game"])
        back.setAccessibleName(back.text())
        back.setHidden(True)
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
        self._give_up = ActionButton(actions["give-up"])
        self._history = ActionButton(actions["history"])
        self.panel_button = ActionButton(actions["panel"])
        for part in (clock, back, self._give_up, self._history, self.panel_button):
            self._row.addWidget(part)
        for name in ("rules", "new-game"):
            self._row.addWidget(ActionButton(actions[name]))
        self._choose = ActionButton(actions["choose-game"])
        self._choose.setAccessibleName(self.tr("More games"))
        self._choose.setToolTip(f"{self._choose.accessibleName()} ({self._choose.toolTip()})")
        self._row.addWidget(self._choose)
        self._title.setMinimumWidth(1)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def scale_to(self, em: float, cramped: bool, folded: bool) -> None:
        direction = QBoxLayout.Direction
        self._names.setDirection(direction.LeftToRight if cramped else direction.TopToBottom)
        self._names.setSpacing(round(em * (0.7 if cramped else 0.1)))
        self._row.setSpacing(round(em * (0.3 if cramped else 0.6)))
        sheet = f"QPushButton {{ padding: {em * 0.45:.0f}px {em * 0.6:.0f}px; }}"
        restyle(self, sheet if cramped else "")
        self._status.setVisible(cramped)
        self._history.setVisible(self.window().width() > em * 62)
        self._choose.setText("…" if folded else self.tr("More games"))
        self._back.setText(self.tr("Back") if folded else self._back.accessibleName())
        self.panel_button.setVisible(folded)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, coaching = presenter.snapshot, presenter.coaching
        self.panel_button.setText(self.tr("Coach") if coaching.shown else self.tr("Panel"))
        self._give_up.setVisible(snapshot.allows(intents.GiveUp) and self.panel_button.isHidden())
        self._title.setText(presenter.title())
        # During a game the row matters most, and after it the name of the game.
        self._subtitle.keeps_first_part = snapshot.over
        self._subtitle.setText(" · ".join(presenter.subtitle()))
        line = presenter.status().lead
        if snapshot.allows(intents.Explain) and presenter.plain and not coaching.shown:
            line = self.tr("{ending} – click a row to see its scoring").format(ending=line)
        self._status.setText(line)
