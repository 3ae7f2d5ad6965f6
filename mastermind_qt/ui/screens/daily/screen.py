"""The dailies of one day, beside the calendar from which that day is chosen."""

import math
from datetime import date
from functools import partial

from PySide6.QtCore import QEvent, QSize, QTimer
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.controllers.chosen_day import ChosenDay
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.modes import daily
from mastermind_qt.play.saved import Summary
from mastermind_qt.text.numbers import day_name
from mastermind_qt.text.variants import family_name
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Align
from mastermind_qt.ui.paint.emblems import VARIANT_EMBLEMS
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.daily.calendar import Calendar
from mastermind_qt.ui.screens.daily.results import Results, result_in_words, results_of
from mastermind_qt.ui.screens.daily.unplayed import SLACK_MS
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Card, Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.picture import EmblemPicture

HOUR_MS = 3_600_000
SIDE_BY_SIDE, TALL = 40, 42  # in ems


class DailyCard(Card):
    def __init__(self, variant: Variant, appearance: Appearance) -> None:
        super().__init__(Scale(appearance))
        self._state, self._streak = Text(), Text(role="muted")
        identify(self._state, f"result-{variant}")
        identify(self._streak, f"streak-{variant}")
        self.play = Button("", f"daily-{variant}", "primary")
        self.play.setAccessibleDescription(family_name(variant))
        self._emblem = EmblemPicture(VARIANT_EMBLEMS[variant], appearance)
        self._texts = (Text(family_name(variant), "lead"), self._state, self._streak)
        words, self._top = QVBoxLayout(), QBoxLayout(QBoxLayout.Direction.TopToBottom)
        words.setSpacing(2)
        for text in self._texts:
            words.addWidget(text)
        self._top.addWidget(self._emblem, alignment=Align.AlignCenter)
        self._top.addLayout(words, 1)
        self.column.addStretch()
        self.column.addLayout(self._top)
        self.column.addStretch()
        self.add(self.play)
        self.scale.follow(self._fit)

    def _fit(self) -> None:
        metrics, em = self.scale.metrics, self.scale.em
        self.slim = metrics.width <= SIDE_BY_SIDE * em or metrics.height < TALL * em
        self.pad()
        direction = QBoxLayout.Direction
        self._top.setDirection(direction.LeftToRight if self.slim else direction.TopToBottom)
        self._emblem.setFixedSize(QSize(10, 10) * em * (0.28 if self.slim else 0.55))
        for text in self._texts:
            text.setAlignment(Align.AlignLeft if self.slim else Align.AlignHCenter)

    def show_day(self, game: Summary | None, streak: daily.Streak, counts: bool) -> None:
        self._state.setText(result_in_words(game))
        run = self.tr("Win today’s to start a streak.")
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
        self._next, self._day = Text(role="muted"), Text(role="heading")
        identify(self._next, "next-daily")
        identify(self._day, "chosen-day")
        self._cards = {each: DailyCard(each, appearance) for each in daily.Daily.spec.variants}
        for variant, card in self._cards.items():
            card.play.clicked.connect(partial(self._play, variant))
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
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        self._pair.setDirection(direction.TopToBottom if beside else direction.LeftToRight)

    def _lay_out(self) -> None:
        heading, day, page = QVBoxLayout(), QVBoxLayout(), QWidget()
        heading.setSpacing(0)
        heading.addWidget(Text(self.tr("Daily"), "title"))
        heading.addWidget(self._next)
        self._pair = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        for card in self._cards.values():
            self._pair.addWidget(card, 1)
        day.addWidget(self._day)
        day.addLayout(self._pair, 1)
        self._halves = QBoxLayout(QBoxLayout.Direction.LeftToRight, page)
        self._halves.setContentsMargins(0, 0, 0, 0)
        self._halves.setSpacing(self.scale.px(0.8))
        self._halves.addLayout(day, 2)
        self._halves.addWidget(self._calendar, 3)
        page.setMaximumHeight(self.scale.px(46))
        scroller = Scroller(page, stop=False)
        self.column.addLayout(heading)
        self.column.addWidget(scroller, 1)

    def _refresh(self) -> None:
        self._session.play.autosave.flush()
        self._games = self._session.services.repository.listing(daily.Daily.spec.marker).games
        self._results = results_of(self._games)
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
        for variant, card in self._cards.items():
            games = (game for game in self._games if game.rules == NAMED[variant])
            streak = daily.streak(games, today)
            spent = self._session.services.repository.is_over(daily.daily_id(NAMED[variant], day))
            card.show_day(self._results[variant].get(day), streak, day == today and not spent)
        self._calendar.show_month(self._results, day, today)

    def _play(self, variant: Variant) -> None:
        play, day = self._session.play, self._chosen.day
        if (game := self._results[variant].get(day)) is None:
            play.take(daily.Daily.of(NAMED[variant], day, self._clock.today()))
        else:
            play.open(game.id)
        self.board_wanted.emit()
