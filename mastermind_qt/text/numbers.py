"""Numbers, dates and times, in the player's own formats."""

from collections.abc import Iterable
from datetime import date
from typing import SupportsFloat

from PySide6.QtCore import QDate, QDateTime, QLocale

from mastermind_qt.text import translate
from mastermind_qt.text.language import language_in_use
from mastermind_qt.text.region import moment_pattern_for, names_for, region_for
from mastermind_qt.text.sentences import Sentence, Words, fill, joined


def number(value: int) -> str:
    return QLocale().toString(value)


def decimal(value: SupportsFloat, places: int = 2) -> str:
    return QLocale().toString(float(value), "f", places)


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def day_name(day: date) -> str:
    return names_for(language_in_use()).toString(QDate(day.year, day.month, day.day))


def month_name(month: int) -> str:
    return names_for(language_in_use()).standaloneMonthName(month)


def weekday_name(weekday: int) -> str:
    """The short name of a day of the week, of which Monday is 1."""
    return names_for(language_in_use()).dayName(weekday, QLocale.FormatType.ShortFormat)


def first_weekday() -> int:
    return int(region_for(language_in_use()).firstDayOfWeek().value)


def moment_name(milliseconds: int) -> str:
    moment, language = QDateTime.fromMSecsSinceEpoch(milliseconds), language_in_use()
    return names_for(language).toString(moment, moment_pattern_for(language))


def times(count: int) -> str:
    if count > 2:
        return translate("Fact", "%n time(s)", None, count)
    return translate("Fact", "once") if count == 1 else translate("Fact", "twice")


def all_of(parts: Iterable[Words]) -> Sentence:
    return _listed(list(parts), translate("Number", "{others} and {last}"))


def either_of(parts: Iterable[Words]) -> Sentence:
    return _listed(list(parts), translate("Number", "{others} or {last}"))


def numbers_from_one(places: Iterable[int]) -> str:
    return all_of(str(place + 1) for place in places).spoken


def _listed(parts: list[Words], text: str) -> Sentence:
    others = joined(parts[:-1], translate("Board", ", "))
    return fill(text, others=others, last=parts[-1]) if others else joined(parts)
