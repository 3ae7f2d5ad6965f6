"""The level and the next step, as in Learn, and under them the level over time."""

from PySide6.QtWidgets import QFrame, QWidget

from mastermind_qt.controllers.level import LevelController
from mastermind_qt.learn.level import FEWEST_GAMES, NOT_WON, PERFECT
from mastermind_qt.text.level import level_figure
from mastermind_qt.text.numbers import decimal
from mastermind_qt.ui.coach.level_view import LevelView
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import SCROLL_BAR
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.charts import LineChart, Mark
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, vbox


class OverviewPage(QWidget):
    def __init__(self, level: LevelController, appearance: Appearance) -> None:
        super().__init__()
        self._level, self._scale = level, Scale(appearance)
        self.level_view, self._chart = LevelView(self._scale), LineChart(appearance)
        identify(self._chart, "level-trend")
        caption = Text(self.tr("Your level, game by game: lower is better"), "caption")
        about = self.tr(
            "Your level is the guesses that your choices take on average, with good and bad luck "
            "taken out. A game that you lose or give up counts as {guesses} or more. Practice, "
            "hard mode, games without repeats and unfinished games do not count."
        ).format(guesses=NOT_WON)
        em, trend = appearance.em, QFrame()
        trend.setProperty("role", "tile")
        vbox(
            caption,
            grow(self._chart),
            on=trend,
            spacing=4,
            margins=(em, self._scale.px(0.7), em, 0),
        )
        parts = self.level_view, grow(trend), Text(about, "muted")
        vbox(*parts, on=self, spacing=self._scale.px(0.7), margins=(em, em, em, em))
        self._scale.follow(self._fit)
        level.changed.connect(self._show_overview)

    def _fit(self) -> None:
        self.level_view.arrange(self._scale.metrics.page_width - self._scale.px(2) - SCROLL_BAR)

    def _show_overview(self) -> None:
        overview, levels = self._level.overview(), self._level.over_time()
        self.level_view.show_overview(overview)
        if len(levels) > 1:
            words = self.tr("Here it lies between {best} and {worst}, and ends at {level}.").format(
                best=level_figure(min(levels)),
                worst=level_figure(max(levels)),
                level=level_figure(levels[-1]),
            )
        elif overview.games > FEWEST_GAMES:
            words = self.tr("This appears once your games are graded.")
        else:
            words = self.tr("This appears after %n game(s).", None, FEWEST_GAMES + 1)
        perfect = self.tr("Perfect play: {average}").format(average=decimal(PERFECT))
        self._chart.show_values(levels, [Mark(PERFECT, perfect, False)], words)
