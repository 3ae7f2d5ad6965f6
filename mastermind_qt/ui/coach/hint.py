"""A hint, as a ladder: where to look, then the fact, then the steps to it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mastermind_qt.play import intents
from mastermind_qt.text.hints import hint_in_words, where_to_look
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, vbox
from mastermind_qt.ui.widgets.sentence_text import SentenceText


class HintView(QWidget):
    """Its buttons stand above its fact, so that a long fact does not move them."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        actions = context.actions
        self._where = SentenceText(context.appearance)
        self._fact = SentenceText(context.appearance, "heading")
        identify(self._where, "where-to-look")
        identify(self._fact, "fact")
        self._tell = ActionButton(actions[commands.TELL])
        self._why = ActionButton(actions[commands.WHY])
        self._next = ActionButton(actions[commands.HINT], text=self.tr("Next hint"))
        identify(self._next, "next-hint")
        self._buttons = ButtonRow(self._tell, self._next, self._why)
        self._steps = StepsView(context, with_grid=False)
        parts = (self._where, self._buttons, self._fact, grow(self._steps))
        vbox(*parts, STRETCH, on=self, spacing=6)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, hint = presenter.snapshot, presenter.findings.hint
        self.setVisible(hint is not None)
        if hint is None:
            return
        can_build, news = snapshot.allows(intents.BuildAGuess), bool(hint.facts or hint.wrong)
        self._where.setText(where_to_look(hint, snapshot, can_build=can_build))
        told = news and snapshot.help.told
        self._fact.setText(hint_in_words(hint, snapshot) if told else "")
        self._fact.setVisible(told)
        had_focus = self._tell.hasFocus()
        self._next.setVisible(told)
        if told and had_focus:
            self._why.setFocus(Qt.FocusReason.TabFocusReason)
        self._tell.setVisible(not told)
        self._why.show_lit(presenter.viewing.unfolded)
        self._buttons.setVisible(news)
        self._steps.show_steps(presenter)
