"""How the player is doing, variant by variant."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn.level import PERFECT
from mastermind_qt.storage.statistics import TREND_WINDOW, Statistics
from mastermind_qt.text.board import labelled, sentence
from mastermind_qt.text.numbers import decimal, duration, number
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.charts import Bar, BarChart, LineChart, Mark
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, grow, hbox, vbox


class Figure(QFrame):
    def __init__(self, caption: str, identifier: str) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self._caption = caption
        self._value = Text(role="title", wrap=False, centred=True, identifier=identifier)
        label = Text(caption, "small", wrap=False, stop=False, centred=True)
        vbox(self._value, label, on=self, spacing=0, margins=STYLE_MARGINS)

    def show_value(self, value: int | str | None) -> None:
        shown = number(value) if isinstance(value, int) else value
        self._value.setText(shown or "–")
        self._value.setAccessibleName(labelled(self._caption, shown or self.tr("none yet")))


class StatisticsPage(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._variants: dict[Rules, Statistics] = {}
        self._variant = Choice(self.tr("Variant"), "statistics-variant", {})
        self._in_play: Rules | None = None
        self._picked: Rules | None = None
        self._variant.activated.connect(self._pick)
        self._summary = Text(role="muted", identifier="statistics-summary")
        self._figures = [
            Figure(self.tr("Wins"), "won"),
            Figure(self.tr("Win rate"), "win-rate"),
            Figure(self.tr("Average guesses"), "average"),
            Figure(self.tr("Wins in a row"), "streak"),
            Figure(self.tr("Most in a row"), "best-streak"),
            Figure(self.tr("Best time"), "best-time"),
        ]
        self._histogram, self._trend = BarChart(appearance), LineChart(appearance)
        identify(self._histogram, "histogram")
        identify(self._trend, "trend")
        top = hbox(self._variant, grow(self._summary))
        self._tiles = QGridLayout()
        self._tiles.setSpacing(8)
        column = vbox(top, self._tiles, on=self, spacing=appearance.em, margins=STYLE_MARGINS)
        Scale(appearance).follow(self._fit)  # before the charts, which Tab is to reach later
        averaged = self.tr("Guesses to win, averaged over %n win(s)", None, TREND_WINDOW)
        for caption, chart in (
            (self.tr("Games by number of guesses"), self._histogram),
            (averaged, self._trend),
        ):
            column.addLayout(vbox(Text(caption, "caption"), grow(chart), spacing=4), 1)
        self.setMinimumWidth(1)

    def show_statistics(self, variants: dict[Rules, Statistics], in_play: Rules) -> None:
        """Another variant that the player picks stays only while the same one is in play."""
        if in_play != self._in_play:
            self._in_play, self._picked = in_play, None
        self._variants = variants
        self._variant.offer({rules: variant_name(rules) for rules in variants})
        self._variant.choose(self._picked or in_play)
        if variants:
            self._show_variant()

    def _fit(self) -> None:
        metrics = self._appearance.metrics
        columns = 6 if metrics.page_width > metrics.board_em * 55 else 3
        for index, figure in enumerate(self._figures):
            self._tiles.addWidget(figure, *divmod(index, columns))
            self._tiles.setColumnStretch(index, int(index < columns))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._picked = None

    def _pick(self) -> None:
        self._picked = self._variant.currentData()
        self._show_variant()

    def _show_variant(self) -> None:
        stats = self._variants[self._variant.currentData()]
        average = None if stats.average is None else decimal(stats.average)
        best_time = None if stats.best_time is None else duration(stats.best_time)
        won = stats.wins.total() + stats.assisted.total()
        values = (
            won,
            self.tr("{number}%").format(number=100 * won // stats.played),
            average,
            stats.streak,
            stats.best_streak,
            best_time,
        )
        for figure, value in zip(self._figures, values, strict=True):
            figure.show_value(value)
        played = self.tr("%Ln game(s) played.", None, stats.played)
        summary = self.tr("Practice games are not counted.")
        if helped := stats.assisted.total():
            summary = self.tr(
                "Wins with help: %Ln. These are drawn hollow and set no records.", None, helped
            )
        self._summary.setText(f"{played} {summary}")
        perfect = self.tr("Perfect play: {average}").format(average=decimal(PERFECT))
        marks = [Mark(PERFECT, perfect, False)] if stats.rules == Rules() else []
        self._show_histogram(stats, marks)
        self._trend.show_values(stats.trend, marks, self._trend_in_words(stats.trend))

    def _show_histogram(self, stats: Statistics, marks: list[Mark]) -> None:
        counts = range(1, stats.rules.rows + 1)
        bars = [Bar(str(count), stats.wins[count], stats.assisted[count]) for count in counts]
        plain = self.tr("Won in {label}: {value}.")
        helped = self.tr("Won in {label}: {value}, and {apart} with help.")
        said = [
            (helped if bar.apart else plain).format(**bar._asdict())
            for bar in bars
            if bar.value or bar.apart
        ]
        said += [self.tr("Lost: {count}.").format(count=stats.lost)]
        said += [sentence(mark.label) for mark in marks]
        bars.append(Bar(self.tr("Lost"), stats.lost, muted=True))
        self._histogram.show_bars(bars, marks, " ".join(said))

    def _trend_in_words(self, trend: list[float]) -> str:
        if len(trend) < 2:
            return self.tr("Your trend appears here after two wins without help.")
        words = self.tr("Your average began at {first} guesses and is now {last}.")
        return words.format(first=decimal(trend[0]), last=decimal(trend[-1]))
