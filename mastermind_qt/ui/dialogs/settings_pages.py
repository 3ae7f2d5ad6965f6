"""What the Settings dialog offers: each preference, with a line on what it does."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from mastermind_qt.controllers.setting_table import (
    CLOCK,
    COACH,
    CONTRAST,
    HINTS_FROM,
    KEYBOARD,
    LANGUAGE,
    MARKS,
    MOTION,
    REPLY_STYLE,
    TEXT_SIZE,
    THEME,
    TRY_ROWS,
    Contrast,
    Keyboard,
    Marks,
    Motion,
    ReplyStyle,
    ThemeChoice,
)
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.play.setting import Setting
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text import translate
from mastermind_qt.text.advice import strategy_names


class Entry(NamedTuple):
    """A list of `names`, or else a switch."""

    setting: Setting[Any]
    label: str
    line: str
    names: Mapping[Any, str] | None = None


def looks() -> list[Entry]:
    system = translate("Settings", "As the system")
    themes = {
        ThemeChoice.SYSTEM: system,
        ThemeChoice.LIGHT: translate("Settings", "Light"),
        ThemeChoice.DARK: translate("Settings", "Dark"),
    }
    marks = {
        Marks.SHAPES: translate("Settings", "Shapes"),
        Marks.DIGITS: translate("Settings", "Digits"),
        Marks.NONE: translate("Settings", "None"),
    }
    replies = {
        ReplyStyle.BLACK_WHITE: translate("Settings", "Black and white"),
        ReplyStyle.GREEN_SILVER: translate("Settings", "Green and silver"),
    }
    sizes = (
        system,
        translate("Settings", "Large"),
        translate("Settings", "Larger"),
        translate("Settings", "Largest"),
    )
    contrasts = {
        Contrast.SYSTEM: system,
        Contrast.NORMAL: translate("Settings", "Normal"),
        Contrast.HIGH: translate("Settings", "High"),
    }
    motions = {
        Motion.SYSTEM: system,
        Motion.ALWAYS: translate("Settings", "On"),
        Motion.NEVER: translate("Settings", "Off"),
    }
    return [
        Entry(
            LANGUAGE,
            translate("Settings", "Language"),
            translate("Settings", "The word game’s words are chosen under More games."),
            {LANGUAGE.default: system, **LANGUAGES},
        ),
        Entry(
            THEME,
            translate("Settings", "Theme"),
            translate("Settings", "A light window, or a dark one."),
            themes,
        ),
        Entry(
            MARKS,
            translate("Settings", "Marks on pegs"),
            translate("Settings", "They tell the pegs apart without their colours."),
            marks,
        ),
        Entry(
            REPLY_STYLE,
            translate("Settings", "Reply pegs"),
            translate("Settings", "The colours for right place and wrong place."),
            replies,
        ),
        Entry(
            TEXT_SIZE,
            translate("Settings", "Text size"),
            translate("Settings", "For the words and buttons around the board."),
            dict(zip(TEXT_SIZE.options, sizes, strict=True)),
        ),
        Entry(
            CONTRAST,
            translate("Settings", "Contrast"),
            translate("Settings", "High gives stronger text and outlines."),
            contrasts,
        ),
        Entry(
            MOTION,
            translate("Settings", "Animations"),
            translate("Settings", "Pegs settle, and a win is celebrated."),
            motions,
        ),
    ]


def playing() -> list[Entry]:
    sources = {each: strategy_names()[each] for each in (Strategy.PERFECT, Strategy.KNUTH)}
    keyboards = {each: each.upper() for each in Keyboard}
    #: The keyboard that is usual for the language in use.
    keyboards[Keyboard.USUAL] = translate("Settings", "As the language")
    return [
        Entry(
            CLOCK,
            translate("Settings", "Clock"),
            translate("Settings", "Shows how long a game has taken. There is no time limit."),
        ),
        Entry(
            COACH,
            translate("Settings", "Coach"),
            translate(
                "Settings", "Counts the codes that fit, gives hints, and reviews your games."
            ),
        ),
        Entry(
            TRY_ROWS,
            translate("Settings", "Try my row against the others"),
            translate(
                "Settings",
                "Each new game begins with this switched on, except a daily. It counts as help.",
            ),
        ),
        Entry(
            HINTS_FROM,
            translate("Settings", "Best guesses from"),
            translate(
                "Settings",
                "The coach aims at the fewest guesses on average. Knuth’s method makes the worst "
                "reply as good as it can be.",
            ),
            sources,
        ),
        Entry(
            KEYBOARD,
            translate("Settings", "Word keyboard"),
            translate(
                "Settings",
                "The order of the letters for English and French words. The others have their own.",
            ),
            keyboards,
        ),
    ]
