"""The dailies of one day, beside the calendar from which that day is chosen."""

import math
from datetime import date
from functools import partial

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.controllers.chosen_day import ChosenDay
from mastermind_qt.controllers.puzzles import play_puzzle
from mastermind_qt.controllers.words import chosen_words
from mastermind_qt.engine.alphabets import ENGLISH, WORD_LISTS, WordList
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.variants import WORD_GAMES, Variant
from mastermind_qt.modes import daily
from mastermind_qt.play.saved import Summary
from mastermind_qt.text.board import labelled
from mastermind_qt.text.numbers import day_name
from mastermind_qt.text.variants import short_name
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.emblems import VARIANT_EMBLEMS, cluster, word_emblem
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.daily.calendar import Calendar
from mastermind_qt.ui.screens.daily.results import DailyKind, Results, result_in_words, results_of
from mastermind_qt.ui.screens.daily.unplayed import SLACK_MS
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Card, Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, set_horizontal, vbox
from mastermind_qt.ui.widgets.picture import EmblemPicture

HOUR_MS = 3_600_000
SIDE_BY_SIDE = 46  # in ems
EMBLEMS = {
    DailyKind.CLASSIC: VARIANT_EMBLEMS[Variant.CLASSIC],
    DailyKind.WORD: VARIANT_EMBLEMS[Variant.WORD],
    DailyKind.PUZZLE: cluster(2, 0, HIDDEN, HIDDEN, 3),
}
LAST_EASY, LAST_MEDIUM = 2, 5  # days of the week, of which Monday is 1


class DailyCard(Card):
    slim, spacing = True, 0.4

    def __init__(self, which: DailyKind, appearance: Appearance) -> None:
        super().__init__(Scale(appearance))
        self._which, self._title = which, Text(which.label, "lead", identifier=f"title-{which}")
        self._state = Text(identifier=f"result-{which}")
        self._streak = Text(role="muted", identifier=f"streak-{which}")
        self.play = Button("", f"daily-{which}", "primary")
        self.play.setAccessibleDescription(which.label)
        self._emblem = EmblemPicture(EMBLEMS[which], appearance)
        self._top = QGridLayout()
        self._top.setVerticalSpacing(2)
        self._top.setColumnStretch(1, 1)
        for line, text in enumerate((self._title, self._state, self._streak)):
            self._top.addWidget(text, line, 1)
        self.add(STRETCH, self._top, STRETCH, self.play)
        self.scale.follow(self._fit)

    def _fit(self) -> None:
        """In a small window the picture stands beside the title alone, to leave the rest room."""
        metrics, top = self.scale.metrics, self._top
        small = metrics.small or metrics.width <= SIDE_BY_SIDE * self.scale.em
        self._emblem.setFixedSize(QSize(10, 10) * self.scale.em * (0.16 if small else 0.42))
        top.setHorizontalSpacing(self.scale.px(0.5 if small else 1))
        top.addWidget(self._emblem, 0, 0, 1 if small else 3, 1)
        for line, text in enumerate((self._state, self._streak), start=1):
            top.addWidget(text, line, int(not small), 1, 1 + small)

    def _hardness(self, day: date) -> str:
        #: These three say how hard the day's puzzle is.
        if day.isoweekday() <= LAST_EASY:
            return self.tr("easy")
        return self.tr("medium") if day.isoweekday() <= LAST_MEDIUM else self.tr("hard")

    def show_words(self, words: WordList) -> None:
        self._title.setText(short_name(WORD_GAMES[words.code]))
        self.play.setAccessibleDescription(self._title.text())
        self._emblem.show_emblem(word_emblem(words))

    def show_day(self, day: date, game: Summary | None, streak: daily.Streak, counts: bool) -> None:
        if self._which is DailyKind.PUZZLE:
            self._title.setText(labelled(self._which.label, self._hardness(day)))
        self._state.setText(result_in_words(self._which, game))
        run = self.tr("Win today’s to start a streak.")
        if self._which is DailyKind.PUZZLE:
            run = self.tr("Solve today’s to start a streak.")
        if streak.current:
            run = self.tr("Streak: %Ln day(s).", None, streak.current)
        elif streak.today:
            run = self.tr("Tomorrow is a fresh start.")
        best = self.tr("Your best: %Ln.", None, streak.best)
        self._streak.setText(f"{run} {best}" if streak.best > streak.current else run)
        over = game is not None and game.outcome is not Outcome.UNFINISHED
        fresh = self.tr("Play") if counts else self.tr("Play as practice")
        self.play.setText(self.tr("Look back") if over else self.tr("Go on") if game else fresh)
        self.play.take_role("plain" if over else "primary")


class DailyScreen(PageScreen):
    def __init__(self, context: Context, chosen: ChosenDay) -> None:
        session, appearance = context.session, context.appearance
        super().__init__(appearance)
        self._session, self._clock = session, session.services.clock
        self._chosen = chosen
        self._games: list[Summary] = []
        self._results: Results = {}
        self._words = ENGLISH
        self._next = Text(role="muted", identifier="next-daily")
        self._day = Text(role="heading", identifier="chosen-day")
        self._cards = {each: DailyCard(each, appearance) for each in DailyKind}
        for which, card in self._cards.items():
            card.play.clicked.connect(partial(self._play, which))
        self._calendar = Calendar(appearance)
        self._calendar.chosen.connect(self._choose)
        self._midnight = QTimer(self, singleShot=True)
        self._midnight.timeout.connect(self._refresh)
        self._lay_out()
        self.scale.follow(self._fit)

    def enter(self) -> None:
        self._refresh()
        next(iter(self._cards.values())).play.setFocus()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isVisible():
            self._refresh()
        super().changeEvent(event)

    def _fit(self) -> None:
        beside = self.scale.metrics.width > SIDE_BY_SIDE * self.scale.em
        set_horizontal(self._halves, beside)
        set_horizontal(self._three, not beside)

    def _lay_out(self) -> None:
        self._three = vbox(*map(grow, self._cards.values()))
        day, page = vbox(self._day, grow(self._three)), QWidget()
        gap = self.scale.px(0.8)
        self._halves = hbox(grow(day, 2), grow(self._calendar, 3), on=page, spacing=gap)
        self.scale.keep(page, page.setMaximumHeight, 46)
        heading = vbox(Text(self.tr("Daily"), "title"), self._next, spacing=0)
        fill(self.column, heading, grow(Scroller(page)))

    def _refresh(self) -> None:
        self._session.play.autosave.flush()
        self._games = self._session.services.repository.listing(daily.Daily.spec.marker).games
        self._words = chosen_words(self._session.services)
        self._cards[DailyKind.WORD].show_words(WORD_LISTS[self._words.language])
        self._results = results_of(self._games, self._words)
        wait = self._clock.until_midnight()
        self._midnight.start(wait + SLACK_MS)
        # It stays true as time passes, so no clock need tick.
        soon = self.tr(
            "The next ones come at midnight, in under %n hour(s).", None, math.ceil(wait / HOUR_MS)
        )
        self._next.setText(self.tr("The same codes for everyone.") + " " + soon)
        self._chosen.follow_clock()
        self._choose(self._chosen.day)

    def _choose(self, wanted: date) -> None:
        self._chosen.choose(wanted)
        day, today = self._chosen.day, self._chosen.today
        named_today = self.tr("Today, {date}").format(date=day_name(day))
        self._day.setText(named_today if day == today else day_name(day))
        for which, card in self._cards.items():
            streak = daily.streak(which.among(self._games, self._words), today)
            spent = self._session.services.repository.is_over(which.game_id(day, self._words))
            card.show_day(day, self._results[which].get(day), streak, day == today and not spent)
        self._calendar.show_month(self._results, day, today)

    def _play(self, which: DailyKind) -> None:
        play, day = self._session.play, self._chosen.day
        if (game := self._results[which].get(day)) is not None:
            play.open(game.id)
        elif which is DailyKind.PUZZLE:
            play_puzzle(self._session, lambda known: known.daily(day))
        else:
            play.take(daily.Daily.of(which.rules(self._words), day, self._clock.today()))
        self.board_wanted.emit()
