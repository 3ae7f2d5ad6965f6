"""How often each kind of poor guess happens, and whether that is falling or rising."""

from operator import attrgetter
from statistics import fmean

from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.play.saved import Summary
from mastermind_qt.protocol.answers import SLIPS
from mastermind_qt.storage.statistics import TREND_WINDOW, moving_average
from mastermind_qt.text.board import labelled
from mastermind_qt.text.numbers import decimal
from mastermind_qt.text.review import habit_name
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.charts import LineChart
from mastermind_qt.ui.widgets.labels import Text

RECENT_GAMES = 200
NOTABLE = 0.15  # slips a game


class HabitsPage(QWidget):
    def __init__(self, costs: Costs, appearance: Appearance) -> None:
        super().__init__()
        self._costs = costs
        self._habits = {cause: (Text(role="heading"), LineChart(appearance)) for cause in SLIPS}
        grid = QGridLayout(self)
        grid.setSpacing(appearance.em // 2)
        grid.setHorizontalSpacing(appearance.em * 2)
        grid.setContentsMargins(*[appearance.em] * 4)
        about = self.tr(
            "How often each slip comes in a game, averaged over %n game(s) at a time.",
            None,
            TREND_WINDOW,
        )
        grid.addWidget(Text(about, "muted"), 0, 0, 1, 2)
        for index, (heading, chart) in enumerate(self._habits.values()):
            row, column = divmod(index, 2)
            identify(heading, f"habit-{index + 1}")
            chart.setMinimumHeight(appearance.em * 7)
            grid.addWidget(heading, 1 + 2 * row, column)
            grid.addWidget(chart, 2 + 2 * row, column)
            grid.setColumnStretch(column, 1)
        costs.changed.connect(self._show_habits)

    def grade(self, games: list[Summary]) -> None:
        counted = sorted(
            (each for each in games if each.counted and each.guesses), key=attrgetter("updated")
        )
        self._costs.follow([game.id for game in counted[-RECENT_GAMES:]])

    def _show_habits(self) -> None:
        if not self.isVisible():
            return
        gradings = self._costs.graded.values()
        for cause, (heading, chart) in self._habits.items():
            counts = [sum(each is cause for _, each in grading.slips) for grading in gradings]
            trend = moving_average(counts)
            words = (
                self.tr("Grading your games…")
                if self._costs.ungraded
                else self.tr("This appears after two games.")
            )
            if len(trend) > 1:
                words = self.tr("{count} in a game, of late.").format(count=decimal(trend[-1], 1))
            heading.setText(
                labelled(habit_name(cause), self._direction(counts))
                if len(counts) > 1
                else habit_name(cause)
            )
            chart.show_values(trend, [], words)

    def _direction(self, counts: list[int]) -> str:
        """The later half of the games against the earlier."""
        change = fmean(counts[len(counts) // 2 :]) - fmean(counts[: len(counts) // 2])
        #: Of how often a slip is made, in these three.
        return (
            self.tr("steady")
            if abs(change) < NOTABLE
            else self.tr("falling")
            if change < 0
            else self.tr("rising")
        )
