"""The daily, and its streak."""

from datetime import date
from typing import Any

from PySide6.QtCore import QCoreApplication, QPointF, QRectF
from PySide6.QtGui import QPainter

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import VARIANT
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED, Face
from mastermind_qt.modes import daily
from mastermind_qt.play.setting import Choices
from mastermind_qt.text.numbers import day_name
from mastermind_qt.ui.modes.presenter import Option, Presenter, Tile
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import slab
from mastermind_qt.ui.paint.pegs import paint_peg

translate = QCoreApplication.translate


def _calendar(painter: QPainter, box: QRectF, appearance: Appearance) -> None:
    page, corner, theme = box.adjusted(2, 2, -2, -2), box.width() * 0.16, appearance.theme
    slab(painter, page, corner, theme.well, theme.border, 1.2)
    slab(painter, page.adjusted(0, 0, 0, -page.height() * 0.72), corner * 0.7, theme.accent)
    centre = page.center() + QPointF(0, page.height() * 0.13)
    paint_peg(painter, centre, page.width() * 0.26, 3, appearance, Face.COLOURS)


def _streak(rules: Rules, session: Session) -> daily.Streak:
    games = session.services.repository.listing(daily.Daily.spec.marker).games
    return daily.streak((g for g in games if g.rules == rules), session.services.clock.today())


def _streak_in_words(streak: daily.Streak) -> str:
    return translate("Daily", "Daily streak: {current} · best: {best}").format(**streak._asdict())


class DailyPresenter(Presenter):
    mode = daily.Daily

    @staticmethod
    def tile() -> Tile:
        line = translate("Daily", "The same code for everyone today")
        return Tile(translate("Daily", "Daily"), line, _calendar)

    @staticmethod
    def options(today: date) -> list[Option[Any]]:
        past = {day.isoformat(): day_name(day) for day in daily.days_before(today)}
        names = {"": translate("Daily", "Today"), **past}
        return [Option(daily.DAY, "day", translate("Daily", "Day"), names)]

    @staticmethod
    def summary(choices: Choices, session: Session) -> str:
        if choices[daily.DAY]:
            return translate("Daily", "A past day is played as practice.")
        streak = _streak(NAMED[choices[VARIANT]], session)
        played = [translate("Daily", "Played today.")] if streak.today else []
        return " ".join([*played, _streak_in_words(streak)])

    @staticmethod
    def kind_in_history() -> str:
        return translate("Daily", "{variant}, daily")

    def name(self) -> str:
        #: {name} is that of a variant, and {day} counts the dailies.
        text = translate("Daily", "Daily {name} {day}")
        if self.snapshot.help.practice:
            text = translate("Daily", "Daily {name} practice {day}")
        return text.format(name=self.family, day=self.snapshot.detail_as(daily.DailyDetail).number)

    def before_giving_up(self) -> str:
        if self.snapshot.help.practice:
            return super().before_giving_up()
        return translate("Daily", "Give up? A daily has one try, and a streak would end here.")

    def price_of_help(self) -> str:
        if self.snapshot.help.assisted or self.snapshot.help.practice:
            return super().price_of_help()
        return translate("Daily", "A win with help does not add to your streak.")

    def streak(self, session: Session) -> str:
        if self.snapshot.help.practice:
            return ""
        return _streak_in_words(_streak(self.snapshot.rules, session))
