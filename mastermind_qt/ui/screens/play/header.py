"""The title of the game, and the buttons that are always at hand."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.play import intents
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.drawing import Align
from mastermind_qt.ui.paint.style import restyle
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.screens.play.clock import ClockFace
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.labels import Line
from mastermind_qt.ui.widgets.layouts import fill, grow, hbox, vbox


class Header(QWidget):
    """In a cramped window, it also carries the side panel's one essential line."""

    def __init__(self, context: Context, way_out: QWidget | None) -> None:
        """A `way_out` takes the place of the buttons that deal other games."""
        super().__init__()
        session, actions, _, self._scale = context
        self._title = Line(role="title", identifier="title")
        self._subtitle = Line(role="muted", identifier="subtitle")
        self._status = Line(role="heading", identifier="status-line")
        back = self._back = ActionButton(actions[commands.PREVIOUS_GAME])
        back.setAccessibleName(back.text())
        if way_out is not None or not back.isEnabled():
            back.hide()
        if way_out is None:
            actions[commands.PREVIOUS_GAME].enabledChanged.connect(back.setVisible)

        self._names = vbox(self._title, self._subtitle, spacing=0)
        self._row, self._under = hbox(grow(self._names)), hbox(self._status)
        vbox(self._row, self._under, on=self, spacing=0, margins=(2, 0, 0, 0))
        self._give_up = ActionButton(actions[commands.GIVE_UP], "link")
        self.panel_button = ActionButton(actions[commands.PANEL])
        fill(self._row, back, self._give_up, self.panel_button)
        self._choose = ActionButton(actions[commands.CHOOSE_GAME])
        self._choose.setAccessibleName(self.tr("More games"))
        self._choose.setToolTip(f"{self._choose.accessibleName()} ({self._choose.toolTip()})")
        fill(self._row, self._choose, way_out or ActionButton(actions[commands.NEW_GAME]))
        self._choose.setVisible(way_out is None)
        if way_out is None:
            clock = ClockFace(session.play.autosave, session.services.settings)
            self._row.insertWidget(1, clock)
            clock.show_time()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._scale.follow(self._fit)

    def _fit(self) -> None:
        em, metrics = self._scale.em, self._scale.metrics
        cramped, folded = metrics.cramped, metrics.folded
        (self._under if cramped else self._names).addWidget(self._subtitle)
        self._subtitle.setAlignment(
            Align.AlignVCenter | (Align.AlignRight if cramped else Align.AlignLeft)
        )
        self._row.setSpacing(round(em * (0.3 if cramped else 0.6)))
        sheet = f"QPushButton {{ padding: {em * 0.45:.0f}px {em * 0.6:.0f}px; }}"
        restyle(self, sheet if cramped else "")
        self._status.setVisible(cramped)
        self._choose.setText(self.tr("More") if folded else self.tr("More games"))
        self._back.setText(self.tr("Back") if folded else self._back.accessibleName())
        self._share_the_line()

    def show_state(self, presenter: Presenter) -> None:
        snapshot, findings = presenter.snapshot, presenter.findings
        self.panel_button.setText(self.tr("Coach") if findings.coached else self.tr("Panel"))
        self._give_up.setVisible(snapshot.allows(intents.GiveUp))
        self._title.setText(presenter.name())
        self._subtitle.setText(" · ".join(presenter.subtitle()))
        self._status.setText(presenter.headline())
        self._share_the_line()

    def _share_the_line(self) -> None:
        for place in range(self._under.count()):
            self._under.setStretch(place, (self._status, self._subtitle)[place].least_width())
