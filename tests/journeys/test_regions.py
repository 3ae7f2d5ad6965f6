"""Words follow the language, and formats the region."""

import os
import re
import subprocess
import sys
from datetime import date, datetime

import pytest
from PySide6.QtCore import QLocale, Qt

from mastermind_qt.text import numbers
from mastermind_qt.text.language import use_language
from tests.conftest import speak_english

DAY = date(2026, 12, 23)
EVENING = round(datetime(2026, 12, 23, 18, 5).astimezone().timestamp() * 1000)
SAY_THE_FORMATS = """
from datetime import date
from PySide6.QtCore import QCoreApplication
from mastermind_qt.text import language, numbers
app = QCoreApplication()
language.use_language()
print(numbers.number(1296), numbers.first_weekday(), numbers.day_name(date(2026, 12, 23)))
"""


@pytest.fixture
def live_in(dressed_app, monkeypatch):
    def move(region, language):
        monkeypatch.setattr(QLocale, "system", lambda: QLocale(region))
        use_language("es" if language != "es" else "fr")  # a region is read as a language is set
        use_language(language)

    yield move
    speak_english()


@pytest.mark.parametrize(
    ("region", "language", "number", "first_weekday", "day", "moment"),
    [
        ("de_DE", "en", "1.296,50", "Mon", "Wednesday, 23 December 2026", "23.12.26 18:05"),
        ("ru_RU", "en", "1 296,50", "Mon", "Wednesday, 23 December 2026", "23.12.2026 18:05"),
        ("en_US", "en", "1,296.50", "Sun", "Wednesday, December 23, 2026", "12/23/26 6:05 PM"),
        ("en_US", "de", "1,296.50", "So.", "Mittwoch, 23. Dezember 2026", "12/23/26 6:05 PM"),
        ("ar_EG", "en", "1,296.50", "Sat", "Wednesday, 23 December 2026", "23/12/2026 6:05 pm"),
        ("bg_BG", "fr", "1296,50", "lun.", "mercredi 23 décembre 2026", "23.12.26 18:05"),
        ("ja_JP", "en", "1,296.50", "Sun", "Wednesday, December 23, 2026", "2026/12/23 18:05"),
    ],
)
def test_each_format(live_in, region, language, number, first_weekday, day, moment):
    live_in(region, language)
    written = (
        numbers.decimal(1296.5),
        numbers.weekday_name(numbers.first_weekday()),
        numbers.day_name(DAY),
        numbers.moment_name(EVENING),
    )
    assert [re.sub(r"\s", " ", each) for each in written] == [number, first_weekday, day, moment]


def test_no_region_brings_its_own_words_or_digits(live_in):
    anywhere = (QLocale.Language.AnyLanguage, QLocale.Script.AnyScript, QLocale.Country.AnyCountry)
    for region in QLocale.matchingLocales(*anywhere):
        live_in(region, "en")
        moment, name = numbers.moment_name(EVENING), region.name()
        assert re.findall(r"\d", numbers.decimal(1296.5)) == list("129650"), name
        assert re.fullmatch(r"([-0-9/.,:\s]|[Pp]\.?[Mm])+", moment), name
        assert {23, 12, 5} <= set(map(int, re.findall(r"\d+", moment))), name
        assert {"Wednesday", "23", "December"} <= set(re.findall(r"\w+", numbers.day_name(DAY)))


@pytest.mark.parametrize(
    ("region", "codes", "first_day", "date"),
    [("de_DE", "1.296", 7, "23.12.26"), ("ar_EG", "1,296", 5, "23/12/2026")],
)
def test_the_window_in_english_abroad(live_in, launch, region, codes, first_day, date):
    live_in(region, "en")
    player = launch("3632")
    assert player.window.layoutDirection() is Qt.LayoutDirection.LeftToRight
    assert player.find("codes-left").text() == codes
    player.guess("3632")
    player.open_history()
    assert player.find("games").model().index(0, 0).data().startswith(date)
    player.click("nav-daily")
    assert player.name("month") == "December 2026"
    week = [player.find(f"day-2026-12-{day:02}") for day in range(5, 12)]
    assert min(week, key=lambda day: day.x()).day.day == first_day
    assert [text for text in player.texts() if re.search(r"(?![0-9])\d", text)] == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the environment does not set it")
@pytest.mark.parametrize(
    "variables",
    [
        {"LANG": "en_US.UTF-8", "LC_TIME": "de_DE.UTF-8", "LC_NUMERIC": "de_DE.UTF-8"},
        {"LANG": "de_DE.UTF-8", "LANGUAGE": "en_US"},
    ],
)
def test_a_desktop_with_one_language_and_the_formats_of_another(variables):
    others = {k: v for k, v in os.environ.items() if not k.startswith(("LC_", "LANG"))}
    command = [sys.executable, "-c", SAY_THE_FORMATS]
    said = subprocess.check_output(command, env=others | variables, text=True)
    assert said == "1.296 1 Wednesday, 23 December 2026\n"
