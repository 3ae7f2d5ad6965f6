"""Words follow the game's language, and formats the system's region."""

import os
import re

from PySide6.QtCore import QLocale

from mastermind_qt.languages import ENGLISH

SHORT = QLocale.FormatType.ShortFormat
# In one of Qt's patterns: a quoted word, a letter that is no field, or a mark of direction.
WORD = re.compile(r"'[^']*'\.?|[^\W_dMyHhmsAaPp]|[\u200e\u200f]")
# Where the usual paper is US Letter. Everywhere else it is A4.
LETTER_PAPER = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def region_for(language: str) -> QLocale:
    """The system's locale. If it names none, the region where the language is most spoken."""
    system = QLocale.system()
    unnamed = system.dateTimeFormat(SHORT) == QLocale.c().dateTimeFormat(SHORT)
    return QLocale(language) if unnamed else system


def uses_letter_paper(language: str) -> bool:
    """Linux can name a region for paper alone, which Qt does not read."""
    named = QLocale(os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or "C")
    region = region_for(language) if named.language() is QLocale.Language.C else named
    return QLocale.territoryToCode(region.territory()) in LETTER_PAPER.split()


def numbers_for(language: str) -> QLocale:
    """Always with the digits 0 to 9, which are on the pegs and in the game codes."""
    region = region_for(language)
    if region.zeroDigit() == "0":
        return region
    return QLocale(QLocale.Language.English, region.territory())


def names_for(language: str) -> QLocale:
    """Names days and months, and writes out a date, as the language does in the region."""
    region = region_for(language)
    names = QLocale(QLocale(language).language(), region.territory())
    first = region.dateFormat(SHORT)[0]
    # English is written in either order, and Qt takes it to be American wherever it has no other.
    if language == ENGLISH and first in "dM" and names.dateFormat(SHORT)[0] != first:
        return QLocale("en_GB" if first == "d" else "en_US")
    return names


def moment_pattern_for(language: str) -> str:
    """The region's short date and time, without the words of the region's own language."""
    region = region_for(language)
    day, time = WORD.sub("", region.dateFormat(SHORT)).strip(), region.timeFormat(SHORT)
    if WORD.search(time):
        time = "h:mm AP" if "a" in WORD.sub("", time).lower() else "HH:mm"
    return f"{day} {time}"
