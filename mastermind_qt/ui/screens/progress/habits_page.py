"""How often each kind of poor guess happens, and whether that is falling or rising."""

from collections import Counter
from math import sqrt
from operator import attrgetter
from statistics import fmean, variance

from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.play.saved import Summary
from mastermind_qt.protocol.answers import SLIPS
from mastermind_qt.storage.statistics import TREND_WINDOW, moving_average
from mastermind_qt.text.board import labelled
from mastermind_qt.text.numbers import decimal
from mastermind_qt.text.review import habit_name
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.charts import LineChart
from mastermind_qt.ui.widgets.labels import Text

RECENT_GAMES = 200
GAMES_FOR_A_TREND = 2 * TREND_WINDOW
COLUMNS = 3
NOTABLE = 0.15  # slips a game


class HabitsPage(QWidget):
    def __init__(self, costs: Costs, appearance: Appearance) -> None:
        super().__init__()
        self._costs = costs
        self._compared: list[str] = []
        self._basis = Text(role="muted", identifier="trend-basis")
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
        grid.addWidget(Text(about, "muted"), 0, 0, 1, COLUMNS)
        grid.addWidget(self._basis, 1, 0, 1, COLUMNS)
        for index, (heading, chart) in enumerate(self._habits.values()):
            row, column = divmod(index, COLUMNS)
            identify(heading, f"habit-{index + 1}")
            chart.setMinimumHeight(appearance.em * 7)
            grid.addWidget(heading, 2 + 2 * row, column)
            grid.addWidget(chart, 3 + 2 * row, column)
            grid.setColumnStretch(column, 1)
        costs.changed.connect(self._show_habits)

    def grade(self, games: list[Summary]) -> None:
        counted = sorted(
            (each for each in games if each.counted and each.guesses), key=attrgetter("updated")
        )[-RECENT_GAMES:]
        self._choose_comparable(counted)
        self._costs.follow([game.id for game in counted])

    def _choose_comparable(self, games: list[Summary]) -> None:
        """Another variant, or a hint, changes how many slips there are, whatever the skill."""
        unaided = [game for game in games if not game.assisted]
        most_played = Counter(game.rules for game in unaided).most_common(1)
        self._compared = [game.id for game in unaided if game.rules == most_played[0][0]]
        if len(self._compared) < GAMES_FOR_A_TREND:
            text = self.tr(
                "A trend needs %n game(s) of one variant, played without help.",
                None,
                GAMES_FOR_A_TREND,
            )
        else:
            text = self.tr(
                "A trend is named when it is clear in your games without help in {variant}."
            )
            text = text.format(variant=variant_name(most_played[0][0]))
        self._basis.setText(text)

    def _show_habits(self) -> None:
        if not self.isVisible():
            return
        graded = self._costs.graded
        compared = (
            [] if self._costs.ungraded else [game for game in self._compared if game in graded]
        )
        for cause, (heading, chart) in self._habits.items():
            counts = {
                game: sum(each is cause for _, each in grading.slips)
                for game, grading in graded.items()
            }
            trend = moving_average([*counts.values()])
            words = (
                self.tr("Grading your games…")
                if self._costs.ungraded
                else self.tr("This appears after two games.")
            )
            if len(trend) > 1:
                words = self.tr("{count} in a game, of late.").format(count=decimal(trend[-1], 1))
            name = habit_name(cause)
            direction = self._direction([counts[game] for game in compared])
            heading.setText(labelled(name, direction) if direction else name)
            chart.show_values(trend, [], words)

    def _direction(self, counts: list[int]) -> str | None:
        """The later half of the games against the earlier. None if chance could explain the
        change, or if the first and the last games do not bear it out."""
        if len(counts) < GAMES_FOR_A_TREND:
            return None
        halves = counts[: len(counts) // 2], counts[len(counts) // 2 :]
        change = fmean(halves[1]) - fmean(halves[0])
        if abs(change) < NOTABLE:
            #: Of how often a slip is made, in these three.
            return self.tr("steady")
        by_chance = 2 * sqrt(sum(variance(half) / len(half) for half in halves))
        end_to_end = fmean(counts[-TREND_WINDOW:]) - fmean(counts[:TREND_WINDOW])
        if abs(change) < by_chance or change * end_to_end <= 0:
            return None
        return self.tr("falling") if change < 0 else self.tr("rising")
