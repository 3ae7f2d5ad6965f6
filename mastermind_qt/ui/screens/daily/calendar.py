"""A month of days, each with the results of its dailies."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mastermind_qt.engine.alphabets import COLOURS, ENGLISH
from mastermind_qt.engine.daily import FIRST_DAY
from mastermind_qt.engine.game import Outcome
from mastermind_qt.play.saved import HelpLevel, Summary
from mastermind_qt.text.board import labelled, sentence
from mastermind_qt.text.numbers import day_name, first_weekday, month_name, number, weekday_name
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Colour, painting, slab, write
from mastermind_qt.ui.paint.pegs import paint_empty_place
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.daily.results import DailyKind, Results, result_in_words
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox

WEEK, WEEKS = 7, 6
STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -WEEK, Qt.Key.Key_Down: WEEK}


class DayButton(BoardButton):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self.day, self._chosen, self._today = FIRST_DAY, False, False
        self._games: dict[DailyKind, Summary | None] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(round(appearance.em * 2.1))

    def show_day(self, day: date, results: Results, chosen: date, today: date) -> None:
        self.day, self._chosen, self._today = day, day == chosen, day == today
        self._games = {which: days.get(day) for which, days in results.items()}
        self.setEnabled(FIRST_DAY <= day <= today)
        self.setVisible(day.month == chosen.month)
        # One Tab stop serves the month.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if self._chosen else Qt.FocusPolicy.NoFocus)
        said = [labelled(w.label, result_in_words(w, game)) for w, game in self._games.items()]
        identify(self, f"day-{day.isoformat()}", " ".join(map(sentence, [day_name(day), *said])))
        self.setToolTip("\n".join(said) if self.isEnabled() else "")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self.appearance.theme, self.appearance.metrics.board_em
        ring = theme.text if self.shows_focus else theme.accent if self._chosen else None
        fill = theme.active if self._chosen else theme.raised if self.hovered else theme.well
        ink = theme.accent if self._today else theme.text if self.isEnabled() else theme.border
        radius = min(em * 0.72, self.width() / 7.6, self.height() / 4.6)
        top = QRectF(0, 2, self.width(), self.height() - 2.3 * radius - 4)
        with painting(self) as painter:
            slab(painter, self.rect(), em * 0.55, fill if self.isEnabled() else None, ring, 2)
            size = min(em, top.height() * 0.9)
            write(painter, top, number(self.day.day), ink, size, bold=self._today)
            if self.isEnabled():
                for place, (which, game) in enumerate(self._games.items()):
                    across = self.width() / 2 + (place - 1) * 2.15 * radius
                    centre = QPointF(across, top.bottom() + radius)
                    paint_result(painter, centre, radius, which, game, self.appearance)


def paint_result(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    which: DailyKind,
    game: Summary | None,
    appearance: Appearance,
) -> None:
    """The mark is shaped like the game's pegs, and filled if it counts for the streak. A puzzle's
    is the square of Word, stood on its corner."""
    theme, puzzle = appearance.theme, which is DailyKind.PUZZLE

    def mark(size: float, fill: Colour | None, edge: Colour | None = None) -> None:
        alphabet = COLOURS if which is DailyKind.CLASSIC else ENGLISH
        painter.save()
        painter.translate(centre)
        painter.rotate(45 * puzzle)
        paint_empty_place(
            painter, QPointF(), size * (0.9 if puzzle else 1), fill, alphabet, edge, 1.2
        )
        painter.restore()

    if game is None:
        mark(radius * 0.35, theme.socket)
        return
    won = game.outcome is Outcome.WON
    counts, ink = won and game.help_level is HelpLevel.UNAIDED, theme.good if won else theme.muted
    sign = "…" if game.outcome is Outcome.UNFINISHED else "×"
    if won:
        sign = "✓" if puzzle else str(game.guesses)
    mark(radius * 0.95, ink if counts else None, ink)
    sign_ink = theme.card if counts else ink
    write(painter, QRectF(centre, centre), sign, sign_ink, radius * 1.2, bold=True)


class Calendar(Card):
    chosen = Signal(object)
    """Carries a date, which may lie outside the days that have a daily."""

    slim = True

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(Scale(appearance))
        self._chosen = FIRST_DAY
        self._first_weekday = first_weekday()
        self._month = Text(role="lead", wrap=False, identifier="month")
        self._back = Button("‹", "month-before", "arrow")
        self._forward = Button("›", "month-after", "arrow")
        self._back.setAccessibleName(self.tr("The month before"))
        self._forward.setAccessibleName(self.tr("The month after"))
        grid = self._grid = QGridLayout()
        for months, button in ((-1, self._back), (1, self._forward)):
            button.clicked.connect(partial(self._turn, months))
        self.add(hbox(grow(self._month), self._back, self._forward))
        grid.setSpacing(3)
        for column in range(WEEK):
            weekday = (self._first_weekday + column - 1) % WEEK + 1
            heading = Text(weekday_name(weekday), "caption", wrap=False, stop=False, centred=True)
            heading.setMinimumWidth(1)
            grid.addWidget(heading, 0, column)
            grid.setColumnStretch(column, 1)
        self._days = [DayButton(appearance, self) for _ in range(WEEK * WEEKS)]
        for index, cell in enumerate(self._days):
            grid.addWidget(cell, 1 + index // WEEK, index % WEEK)
            cell.clicked.connect(lambda _=False, cell=cell: self.chosen.emit(cell.day))
        key = self.tr(
            "Round marks are Classic and square ones are Word, with the guesses that you "
            "took. Diamonds are puzzles. Filled marks count for a streak."
        )
        self.add(grow(grid), Text(key, "small"))

    def show_month(self, results: Results, chosen: date, today: date) -> None:
        self._chosen, first = chosen, chosen.replace(day=1)
        in_the_grid = isinstance(self.window().focusWidget(), DayButton)
        month = month_name(chosen.month)
        self._month.setText(self.tr("{month} {year}").format(month=month, year=chosen.year))
        self._back.setEnabled(first > FIRST_DAY)
        self._forward.setEnabled(first < today.replace(day=1))
        start = first - timedelta((first.isoweekday() - self._first_weekday) % WEEK)
        for index, button in enumerate(self._days):
            button.show_day(start + timedelta(index), results, chosen, today)
        for week in range(WEEKS):
            self._grid.setRowStretch(
                1 + week, int(not week or self._days[week * WEEK].day.month == chosen.month)
            )
        if in_the_grid:
            self._days[(chosen - start).days].setFocus(Qt.FocusReason.TabFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in STEPS:
            self.chosen.emit(self._chosen + timedelta(STEPS[Qt.Key(event.key())]))
        else:
            event.ignore()

    def _turn(self, months: int) -> None:
        day = self._chosen
        self.chosen.emit(QDate(day.year, day.month, day.day).addMonths(months).toPython())
