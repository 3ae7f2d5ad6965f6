"""The player's choices, kept in an INI file."""

import re
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QCoreApplication, QObject, QSettings, Signal

from mastermind_qt.controllers.notices import Notice, Notices, Topic
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import LENGTHS, NAMED, ROWS, SYMBOLS, Variant
from mastermind_qt.modes.catalogue import GameSetup, Way
from mastermind_qt.play.occasions import LONGEST_NAME, ROUNDS
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Difficulty
from mastermind_qt.storage.files import set_aside

LARGEST_FILE = 100_000
INI_LINE = re.compile(r"|[;#].*|\[.*\]|[^=]+=.*")


class ThemeChoice(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Marks(StrEnum):
    SHAPES = "shapes"
    DIGITS = "digits"
    NONE = "none"


class ReplyStyle(StrEnum):
    BLACK_WHITE = "black-white"
    GREEN_SILVER = "green-silver"


def default_name(number: int) -> str:
    return QCoreApplication.translate("Match", "Player {number}").format(number=number)


class Choices(NamedTuple):
    """The field names and enum values are the file's format: add to them, never rename."""

    repeats: bool = True
    theme: ThemeChoice = ThemeChoice.SYSTEM
    marks: Marks = Marks.SHAPES
    reply_style: ReplyStyle = ReplyStyle.BLACK_WHITE
    motion: bool = True
    clock: bool = False
    coach: bool = True
    hints: Strategy = Strategy.PERFECT
    vet: bool = False
    hard: bool = False
    way: Way = Way.BREAKING
    opponent: Strategy = Strategy.PERFECT
    variant: Variant = Variant.CLASSIC
    pegs: int = 4
    colours: int = 8
    rows: int = 10
    difficulty: Difficulty = Difficulty.MEDIUM
    rounds: int = 2
    first_player: str = ""
    second_player: str = ""

    @property
    def may_forbid_repeats(self) -> bool:
        if self.variant is Variant.CUSTOM:
            return self.colours >= self.pegs
        return self.variant in (Variant.CLASSIC, Variant.SUPER)

    @property
    def order(self) -> GameSetup:
        rules = NAMED.get(self.variant) or Rules(self.pegs, self.colours, self.rows)
        repeats = self.repeats if self.may_forbid_repeats else rules.repeats
        return GameSetup(
            way=self.way if self.variant in self.way.variants else Way.BREAKING,
            rules=replace(rules, repeats=repeats, hard=self.hard),
            opponent=self.opponent,
            difficulty=self.difficulty,
            names=(self.first_player or default_name(1), self.second_player or default_name(2)),
            rounds=self.rounds,
        )


RANGES = {"pegs": LENGTHS, "colours": SYMBOLS, "rows": ROWS, "rounds": ROUNDS}


def _spell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _read(name: str, stored: object, default: object) -> Any:  # noqa: ANN401
    """A value that makes no sense falls back to its default, and spoils no other."""
    if isinstance(stored, list):  # QSettings splits at any comma that is not in quotes
        stored = ", ".join(map(str, stored))
    if not isinstance(stored, str):
        return default
    if type(default) is str:
        return stored[:LONGEST_NAME]
    options: Iterable[object] = RANGES.get(name, (True, False))
    if isinstance(default, StrEnum):
        options = type(default)
    return next((option for option in options if _spell(option) == stored.lower()), default)


def _open(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)


def _is_damaged(path: Path) -> bool:
    """QSettings would read what it could of such a file, and then write over the rest."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            return True
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError:
        return False
    except UnicodeDecodeError:
        return True
    return not all(INI_LINE.fullmatch(line.strip()) and "\0" not in line for line in lines)


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__()
        self._path, self._notices = path, notices
        self._usable = not _is_damaged(path) or self._set_aside()
        stored = self._load()
        geometry = stored.get("geometry")
        self.geometry = geometry if isinstance(geometry, QByteArray) else QByteArray()
        self._choices = Choices(
            *(
                _read(name, stored.get(name), default)
                for name, default in Choices()._asdict().items()
            )
        )

    @property
    def choices(self) -> Choices:
        return self._choices

    def choose(self, name: str, value: Any) -> None:  # noqa: ANN401
        self.choose_all({name: value})

    def choose_all(self, choices: dict[str, Any]) -> None:
        new = {
            name: value for name, value in choices.items() if getattr(self._choices, name) != value
        }
        if new:
            self._choices = self._choices._replace(**new)
            self._store({name: _spell(value) for name, value in new.items()})
            self.changed.emit()

    def remember_geometry(self, geometry: QByteArray) -> None:
        self._store({"geometry": geometry})

    def _store(self, values: dict[str, str | QByteArray]) -> None:
        if self._usable:
            settings = _open(self._path)
            for key, value in values.items():
                settings.setValue(key, value)
            settings.sync()
            if settings.status() is not QSettings.Status.AccessError:
                self._notices.withdraw(Topic.PREFERENCES_NOT_SAVED)
                return
        self._notices.post(Notice(Topic.PREFERENCES_NOT_SAVED, self._path))

    def _load(self) -> dict[str, object]:
        if not self._usable:
            return {}
        settings = _open(self._path)
        return {key: settings.value(key) for key in settings.childKeys()}

    def _set_aside(self) -> bool:
        try:
            self._notices.post(Notice(Topic.PREFERENCES_SET_ASIDE, set_aside(self._path)))
        except OSError:
            self._notices.post(Notice(Topic.PREFERENCES_NOT_SAVED, self._path))
            return False
        return True
