"""The notebook beside a game, and under it how the row in play fares against the others."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from mastermind_qt.play import intents
from mastermind_qt.text.misfits import trial_in_words
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.notebook.view import NotebookView
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.layouts import grow
from mastermind_qt.ui.widgets.sentence_text import SentenceText


class NotebookCard(StateCard):
    slim, spacing, share = True, 0.4, 2

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._notebook, self._trial = NotebookView(context), SentenceText(context.appearance)
        self._switch, self._action = QCheckBox(), context.actions[commands.TRY_ROW]
        self._switch.setText(self._action.iconText())
        self._switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # An assistive tool toggles a box without clicking it.
        self._switch.toggled.connect(self._toggle)
        self._trying = False
        identify(self._switch, "try-row")
        identify(self._trial, "trial")
        self.add(grow(self._notebook), self._trial, self._switch)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, found = presenter.snapshot, presenter.findings
        aiding = found.coached and snapshot.help.aid is not None
        terse = aiding or snapshot.help.trying or snapshot.help.card or presenter.panel().needed
        self._notebook.show_update(presenter.update, terse=terse)
        self._trial.setText(trial_in_words(snapshot, found))
        self._trial.setVisible(bool(self._trial.text()))
        self._trying = snapshot.help.trying
        self._switch.setChecked(self._trying)
        may_try = snapshot.allows(intents.TryRow) or snapshot.allows(intents.StopTrying)
        self._switch.setVisible(found.coached and may_try and not aiding)

    def _toggle(self, on: bool) -> None:
        """The game has the last word, since it may ask first."""
        if on != self._trying:
            self._action.trigger()
            self._switch.setChecked(self._trying)
