"""The numbers of a review: skill and luck, the codes left, and how the computer would have done."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.game import Outcome
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text import advice, review
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.charts import CountChart
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox
from mastermind_qt.ui.widgets.picture import BoardPicture


class Numbers(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        _, actions, appearance, self._scale = context
        self._account = Text(role="muted", identifier="account")
        self._chart = CountChart(appearance)
        self._caption = Text(self.tr("How would the computer have done?"), "caption")
        self._rivals = {
            rival: ActionButton(actions[commands.RIVALS[rival]])
            for rival in (Strategy.KNUTH, Strategy.PERFECT)
        }
        self._rival_says = Text(role="heading", identifier="rival")
        self._rival = BoardPicture(appearance)
        identify(self._rival, "rival-rows")
        identify(self._chart, "codes-chart")
        rivals = (ButtonRow(*self._rivals.values()), self._rival_says, self._rival)
        vbox(self._caption, *rivals, self._account, self._chart, on=self)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, findings = presenter.snapshot, presenter.findings
        graded, comparing = list((findings.graded or {}).values()), findings.rival_rows is not None
        # They add up only over a whole game.
        whole = len(graded) == len(snapshot.clues)
        won = snapshot.outcome is Outcome.WON
        self._account.setText(review.account(graded, won, dodged=presenter.dodged) if whole else "")
        self._account.setVisible(whole and not comparing)
        counts = [snapshot.rules.secret_count, *(count for count in findings.counts if count)]
        said = self.tr("Codes left: {counts}").format(counts="; ".join(map(number, counts)))
        self._chart.show_counts(counts, self.tr("Codes left after each guess"), said)
        self._chart.setMinimumHeight(self._scale.px(6))
        self._chart.setMaximumHeight(self._scale.px(11))
        self._chart.setVisible(not comparing)
        self._caption.setVisible(snapshot.code is not None)
        names = advice.strategy_names()
        for strategy, button in self._rivals.items():
            button.setText(names[strategy])
            button.show_lit(strategy is presenter.viewing.rival)
            button.setVisible(snapshot.code is not None)
        for part in (self._rival_says, self._rival):
            part.setVisible(comparing)
        if (rival := presenter.viewing.rival) and (rows := findings.rival_rows):
            words = self.tr("{name} runs out of rows")
            if rows[-1].guess == snapshot.code:
                words = self.tr("{name} cracks it in %n", None, len(rows))
            self._rival_says.setText(words.format(name=names[rival]))
            self._rival.setFixedHeight(self._scale.px(2.2 * (len(rows) + 1.35)))
            self._rival.show_board(snapshot.code, rows, replace(snapshot.rules, rows=len(rows)))
